package dev.swell.webgpu.internal.wgsl;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Cuts WGSL into tokens, and tells the brackets of a template list from comparisons. */
public final class Lexer {
    enum Kind {
        WORD,
        NUMBER,
        STRING,
        SYMBOL,
        TEMPLATE_START,
        TEMPLATE_END,
        END
    }

    record Token(Kind kind, String text, int start, int end) {}

    /** A {@code <} that may yet turn out to start a template list. */
    private record Candidate(int token, int depth) {}

    /** Longest first. {@code ++} and {@code --} stay two tokens, since {@code a--b} is a subtraction. */
    private static final String[] OPERATORS = {
        "<<=", ">>=", "&&", "||", "->", "==", "!=", "<=", ">=", "<<", ">>", "+=", "-=", "*=", "/=", "%=", "&=", "|=",
        "^="
    };

    private final String text;
    private final List<Token> tokens = new ArrayList<>();
    private final Deque<Candidate> candidates = new ArrayDeque<>();
    private int at;
    private int depth;

    private Lexer(String text) {
        this.text = text;
    }

    static List<Token> tokens(String text) {
        var lexer = new Lexer(text);
        while (lexer.skipBlanks()) {
            lexer.token();
        }
        lexer.tokens.add(new Token(Kind.END, "", text.length(), text.length()));
        return lexer.tokens;
    }

    /** Replaces comments by spaces, so that every other character keeps its line and column. */
    public static String withoutComments(String text) {
        char[] bare = text.toCharArray();
        for (int at = 0; at < bare.length; ) {
            int end = bare[at] == '/' ? commentEnd(text, at) : at;
            for (int i = at; i < (end < 0 ? bare.length : end); i++) {
                bare[i] = bare[i] == '\n' ? '\n' : ' ';
            }
            at = end < 0 ? bare.length : Math.max(bare[at] == '"' ? stringEnd(text, at) : end, at + 1);
        }
        return new String(bare);
    }

    /** Returns the end of the comment at {@code start}: that same index if there is none, or -1 if it never ends. */
    private static int commentEnd(String text, int start) {
        int i = start;
        if (text.startsWith("//", i)) {
            while (i < text.length() && !isLineBreak(text.charAt(i))) {
                i++;
            }
        } else if (text.startsWith("/*", i)) {
            int open = 0;
            do {
                int change = text.startsWith("/*", i) ? 1 : text.startsWith("*/", i) ? -1 : 0;
                open += change;
                i += change == 0 ? 1 : 2;
            } while (open > 0 && i < text.length());
            return open > 0 ? -1 : i;
        }
        return i;
    }

    /** Returns the end of the text in quotes at {@code start}, or -1 if its line ends first. */
    private static int stringEnd(String text, int start) {
        boolean escaped = false;
        for (int i = start + 1; i < text.length() && !isLineBreak(text.charAt(i)); i++) {
            if (text.charAt(i) == '"' && !escaped) {
                return i + 1;
            }
            escaped = text.charAt(i) == '\\' && !escaped;
        }
        return -1;
    }

    private static boolean isLineBreak(char c) {
        return (c >= '\n' && c <= '\r') || c == 0x85 || c == 0x2028 || c == 0x2029;
    }

    private boolean skipBlanks() {
        while (at < text.length()) {
            char c = text.charAt(at);
            int end = c == '/' ? commentEnd(text, at) : at;
            if (end < 0) {
                throw new SourceException(at, at + 2, "this comment is never closed; WGSL's block comments nest");
            } else if (end > at) {
                at = end;
            } else if (c == ' ' || c == '\t' || isLineBreak(c) || c == 0x200E || c == 0x200F) {
                at++;
            } else {
                return true;
            }
        }
        return false;
    }

    private void token() {
        int first = text.codePointAt(at);
        if (isDigit(at, 10) || (first == '.' && isDigit(at + 1, 10))) {
            add(Kind.NUMBER, wordEnd(numberEnd()));
        } else if (first == '_' || Character.isUnicodeIdentifierStart(first)) {
            add(Kind.WORD, wordEnd(at));
        } else if (first == '"' && startsFormat()) {
            int end = stringEnd(text, at);
            if (end < 0) {
                throw new SourceException(at, at + 1, "this format needs a closing \" on its line");
            }
            add(Kind.STRING, end);
        } else if (first == '>' && !candidates.isEmpty() && candidates.peek().depth() == depth) {
            int index = candidates.pop().token();
            Token open = tokens.get(index);
            tokens.set(index, new Token(Kind.TEMPLATE_START, "<", open.start(), open.end()));
            add(Kind.TEMPLATE_END, at + 1);
        } else {
            add(Kind.SYMBOL, symbolEnd(first));
            follow(tokens.getLast().text());
        }
    }

    /** WGSL has no strings, but for the first argument of {@code debugPrintf}. */
    private boolean startsFormat() {
        return tokens.size() > 1
                && tokens.getLast().text().equals("(")
                && tokens.get(tokens.size() - 2).text().equals("debugPrintf");
    }

    private int symbolEnd(int first) {
        if ("=&|<>".indexOf(charAt(at + 1)) >= 0) {
            for (String operator : OPERATORS) {
                if (text.startsWith(operator, at)) {
                    return at + operator.length();
                }
            }
        }
        return at + Character.charCount(first);
    }

    /** The specification's template list discovery, but only after words that can take a list, as in wgpu. */
    private void follow(String symbol) {
        switch (symbol) {
            case "<" -> {
                int last = tokens.size() - 1;
                boolean member = last > 1 && tokens.get(last - 2).text().equals(".");
                if (last > 0
                        && !member
                        && TypeNames.takesTemplate(tokens.get(last - 1).text())) {
                    candidates.push(new Candidate(last, depth));
                }
            }
            case "(", "[" -> depth++;
            case ")", "]", "&&", "||" -> {
                while (!candidates.isEmpty() && candidates.peek().depth() >= depth) {
                    candidates.pop();
                }
                depth -= symbol.length() == 1 ? 1 : 0;
            }
            case ";", "{", ":", "=" -> candidates.clear();
            default -> {}
        }
    }

    private int numberEnd() {
        int radix = text.regionMatches(true, at, "0x", 0, 2) ? 16 : 10;
        int i = digitsEnd(radix == 16 ? at + 2 : at, radix);
        i = charAt(i) == '.' ? digitsEnd(i + 1, radix) : i;
        if (Character.toLowerCase(charAt(i)) == (radix == 16 ? 'p' : 'e')) {
            int digits = charAt(i + 1) == '+' || charAt(i + 1) == '-' ? i + 2 : i + 1;
            i = isDigit(digits, 10) ? digitsEnd(digits, 10) : i;
        }
        return i;
    }

    private int digitsEnd(int start, int radix) {
        int i = start;
        while (isDigit(i, radix)) {
            i++;
        }
        return i;
    }

    private int wordEnd(int start) {
        int i = start;
        while (i < text.length()) {
            int c = text.codePointAt(i);
            boolean plain = (c >= 'a' && c <= 'z') || c == '_';
            if (!plain && (!Character.isUnicodeIdentifierPart(c) || Character.isIdentifierIgnorable(c))) {
                break;
            }
            i += Character.charCount(c);
        }
        return i;
    }

    private boolean isDigit(int index, int radix) {
        char c = charAt(index);
        return (c >= '0' && c <= '9') || (radix == 16 && c < 128 && Character.digit(c, radix) >= 0);
    }

    private char charAt(int index) {
        return index < text.length() ? text.charAt(index) : ' ';
    }

    private void add(Kind kind, int end) {
        tokens.add(new Token(kind, text.substring(at, end), at, end));
        at = end;
    }
}
