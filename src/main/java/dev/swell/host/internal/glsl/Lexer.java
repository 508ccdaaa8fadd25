package dev.swell.host.internal.glsl;

import dev.swell.host.internal.text.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits text into tokens, and drops its comments. */
final class Lexer {
    /** What each group of {@link #TOKEN} matches. */
    private static final List<Token.Kind> KINDS =
            List.of(Token.Kind.WORD, Token.Kind.NUMBER, Token.Kind.STRING, Token.Kind.SYMBOL);

    private static final Pattern TOKEN = Pattern.compile(
            "([A-Za-z_]\\w*+)|(0[xX]\\w*+|(?=\\.?\\d)[\\d.]++(?:[eE][-+]\\d)?\\w*+)|(\"[^\"]*+\")"
                    + "|(<<=?|>>=?|\\+\\+|--|&&|\\|\\||\\^\\^|##|[-+*/%&|^<>=!]=|.)",
            Pattern.DOTALL);

    private Lexer() {}

    /** Returns the tokens of each line that has any. A backslash or a block comment joins lines. */
    static List<List<Token>> lines(List<Line> lines) {
        List<List<Token>> all = new ArrayList<>();
        List<Token> current = new ArrayList<>();
        Token comment = null;
        boolean inLineComment = false;
        for (Line line : lines) {
            String text = inLineComment ? "" : line.text().stripTrailing();
            Matcher matcher = TOKEN.matcher(text);
            boolean joined = false;
            int at = 0;
            while (at < text.length()) {
                if (comment != null) {
                    int end = text.indexOf("*/", at);
                    at = end < 0 ? text.length() : end + 2;
                    comment = end < 0 ? comment : null;
                } else if (text.startsWith("/*", at)) {
                    comment = new Token(Token.Kind.SYMBOL, "/*", line, at + 1, false);
                    at += 2;
                } else if (text.startsWith("//", at)) {
                    inLineComment = true;
                    break;
                } else if (at == text.length() - 1 && text.charAt(at) == '\\') {
                    joined = true;
                    break;
                } else if (Character.isWhitespace(text.charAt(at)) || Character.isSpaceChar(text.charAt(at))) {
                    at++;
                } else if (matcher.find(at)) {
                    current.add(new Token(kind(matcher), matcher.group(), line, at + 1, true));
                    at = matcher.end();
                }
            }
            inLineComment &= line.text().endsWith("\\");
            if (!joined && comment == null && !current.isEmpty()) {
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
