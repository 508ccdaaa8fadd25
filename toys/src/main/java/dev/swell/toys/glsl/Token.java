package dev.swell.toys.glsl;

import dev.swell.SwellException;
import dev.swell.host.internal.text.Line;

/**
 * A word, number or symbol, and where its author would look for it.
 *
 * @param expandable false for a macro's name that was met inside that macro, and so stays as it is
 */
public record Token(Kind kind, String text, Line line, int column, boolean expandable) {
    /** The kinds of token. */
    public enum Kind {
        WORD,
        NUMBER,
        STRING,
        SYMBOL,
        END
    }

    boolean is(String other) {
        return kind != Kind.END && text.equals(other);
    }

    boolean isWord() {
        return kind == Kind.WORD;
    }

    /** Returns another token in this one's place. */
    Token replacedBy(Kind otherKind, String otherText) {
        return new Token(otherKind, otherText, line, column, true);
    }

    /** Reports a fault here. */
    public SwellException error(String reason) {
        return line.error(column, reason);
    }

    SwellException unexpected(String wanted) {
        return error("expected " + wanted + ", found " + (kind == Kind.END ? "the end" : "'" + text + "'"));
    }
}
