package dev.swell.webgpu.internal.glsl;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits text into tokens, and drops its comments. */
public final class Lexer {
    /** What each group of {@link #TOKEN} matches. */
    private static final List<Token.Kind> KINDS =
            List.of(Token.Kind.WORD, Token.Kind.NUMBER, Token.Kind.STRING, Token.Kind.SYMBOL);

    private static final Pattern TOKEN = Pattern.compile(
            "([A-Za-z_]\\w*+)|(0[xX]\\w*+|(?=\\.?\\d)[\\d.]++(?:[eE][-+]\\d)?\\w*+)|(\"[^\"]*+\")"
                    + "|(<<=?|>>=?|\\+\\+|--|&&|\\|\\||\\^\\^|##|[-+*/%&|^<>=!]=|.)",
            Pattern.DOTALL);

    /** Lines that backslashes have made one, even in the middle of a word, by where each starts in the text. */
    private record Spliced(String text, NavigableMap<Integer, SourceLine> starts) {
        static List<Spliced> all(List<? extends SourceLine> lines) {
            List<Spliced> all = new ArrayList<>();
            for (Iterator<? extends SourceLine> rest = lines.iterator(); rest.hasNext(); ) {
                StringBuilder text = new StringBuilder();
                NavigableMap<Integer, SourceLine> starts = new TreeMap<>();
                for (boolean joins = true; joins && rest.hasNext(); ) {
                    SourceLine line = rest.next();
                    // Spaces after the backslash are forgiven, except in a comment.
                    String part = line.text().contains("//")
                            ? line.text()
                            : line.text().stripTrailing();
                    joins = part.endsWith("\\");
                    starts.put(text.length(), line);
                    text.append(part, 0, part.length() - (joins ? 1 : 0));
                }
                all.add(new Spliced(text.toString(), starts));
            }
            return all;
        }

        Token token(Token.Kind kind, String word, int at) {
            Map.Entry<Integer, SourceLine> start = Objects.requireNonNull(starts.floorEntry(at));
            return new Token(kind, word, start.getValue(), at - start.getKey() + 1, true);
        }
    }

    private Lexer() {}

    /** Returns the tokens of each line that has any. A backslash or a block comment joins lines. */
    public static List<List<Token>> lines(List<? extends SourceLine> lines) {
        List<List<Token>> all = new ArrayList<>();
        List<Token> current = new ArrayList<>();
        Token comment = null;
        for (Spliced line : Spliced.all(lines)) {
            String text = line.text();
            Matcher matcher = TOKEN.matcher(text);
            int at = 0;
            while (at < text.length()) {
                if (comment != null) {
                    int end = text.indexOf("*/", at);
                    at = end < 0 ? text.length() : end + 2;
                    comment = end < 0 ? comment : null;
                } else if (text.startsWith("/*", at)) {
                    comment = line.token(Token.Kind.SYMBOL, "/*", at);
                    at += 2;
                } else if (text.startsWith("//", at)) {
                    break;
                } else if (Character.isWhitespace(text.charAt(at)) || Character.isSpaceChar(text.charAt(at))) {
                    at++;
                } else if (matcher.find(at)) {
                    current.add(line.token(kind(matcher), matcher.group(), at));
                    at = matcher.end();
                }
            }
            if (comment == null && !current.isEmpty()) {
                all.add(current);
                current = new ArrayList<>();
            }
        }
        if (comment != null) {
            throw comment.error("this comment is never closed; add */");
        }
        if (!current.isEmpty()) {
            all.add(current);
        }
        return all;
    }

    /** Joins two tokens, as {@code ##} does. */
    static Token paste(Token left, Token right) {
        Matcher joined = TOKEN.matcher(left.text() + right.text());
        if (!joined.matches()) {
            throw left.error("## cannot join '" + left.text() + "' and '" + right.text() + "'");
        }
        return left.replacedBy(kind(joined), joined.group());
    }

    private static Token.Kind kind(Matcher token) {
        return KINDS.stream()
                .filter(kind -> token.start(KINDS.indexOf(kind) + 1) >= 0)
                .findFirst()
                .orElseThrow();
    }
}
