package dev.swell.webgpu.internal.glsl;

import java.math.BigInteger;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A word, number or symbol, and where its author would look for it.
 *
 * @param expandable false for a macro's name that was met inside that macro, and so stays as it is
 */
public record Token(Kind kind, String text, SourceLine line, int column, boolean expandable) {
    /** The kinds of token. */
    public enum Kind {
        WORD,
        NUMBER,
        STRING,
        SYMBOL,
        END
    }

    private static final Pattern INTEGER =
            Pattern.compile("(?:0[xX](\\p{XDigit}{1,20})|(0[0-7]{0,20})|([1-9]\\d{0,20}))[uU]?");

    public boolean is(String other) {
        return kind != Kind.END && text.equals(other);
    }

    public boolean isWord() {
        return kind == Kind.WORD;
    }

    /** Returns the 32 bits of a whole number, if this is one. */
    public OptionalLong integer() {
        Matcher parts = INTEGER.matcher(text);
        if (!parts.matches()) {
            return OptionalLong.empty();
        }
        BigInteger value = parts.group(1) != null
                ? new BigInteger(parts.group(1), 16)
                : parts.group(2) != null ? new BigInteger(parts.group(2), 8) : new BigInteger(parts.group(3));
        if (value.bitLength() > Integer.SIZE) {
            throw error(text + " does not fit in 32 bits");
        }
        return OptionalLong.of(value.longValue());
    }

    public boolean isUnsigned() {
        return text.endsWith("u") || text.endsWith("U");
    }

    /** Returns another token in this one's place. */
    public Token replacedBy(Kind otherKind, String otherText) {
        return new Token(otherKind, otherText, line, column, true);
    }

    /** Reports a fault here. */
    public RuntimeException error(String reason) {
        return line.error(column, reason);
    }

    public RuntimeException unexpected(String wanted) {
        return error("expected " + wanted + ", found " + (kind == Kind.END ? "the end" : "'" + text + "'"));
    }
}
