package dev.swell.webgpu.internal.glsl;

import java.util.List;
import java.util.function.Supplier;

/** A parser's place in a list of tokens. */
public final class Cursor {
    /** Far past what people write, and well within a thread's stack. */
    public static final int MAX_NESTING = 256;

    private final List<Token> tokens;
    private final Token end;
    private int at;
    private int depth;

    /** The list must not be empty. */
    public Cursor(List<Token> tokens) {
        this.tokens = tokens;
        end = tokens.getLast().replacedBy(Token.Kind.END, "");
    }

    public Token peek() {
        return peek(0);
    }

    public Token peek(int ahead) {
        return at + ahead < tokens.size() ? tokens.get(at + ahead) : end;
    }

    public boolean atEnd() {
        return at >= tokens.size();
    }

    public Token next() {
        Token token = peek();
        at++;
        return token;
    }

    public boolean accept(String text) {
        boolean found = peek().is(text);
        at += found ? 1 : 0;
        return found;
    }

    public void expect(String text) {
        if (accept(text)) {
            return;
        }
        // What is missing from the end of a line belongs there, and not at the start of the next.
        Token last = peek(at == 0 ? 0 : -1);
        if (!last.line().equals(peek().line())) {
            throw last.line().error(last.column() + last.text().length(), "expected '" + text + "'");
        }
        throw peek().unexpected("'" + text + "'");
    }

    public Token word() {
        if (!peek().isWord()) {
            throw peek().unexpected("a name");
        }
        return next();
    }

    /** Parses something that may contain its own kind. */
    public <T> T nested(Supplier<T> part) {
        if (++depth > MAX_NESTING) {
            throw peek().error("this is nested deeper than the limit of " + MAX_NESTING);
        }
        T result = part.get();
        depth--;
        return result;
    }
}
