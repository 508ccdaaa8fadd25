package dev.swell.webgpu;

/** A shader did not compile. The message reads {@code label:line:column: reason}, then the excerpt. */
public final class ShaderException extends ValidationException {
    private static final long serialVersionUID = 1;

    private final int line;
    private final int column;
    private final String reason;
    private final String excerpt;

    ShaderException(String label, int line, int column, String reason, String excerpt) {
        super(label + (line > 0 ? ":" + line + ":" + column : "") + ": " + reason
                + (excerpt.isEmpty() ? "" : "\n" + excerpt));
        this.line = line;
        this.column = column;
        this.reason = reason;
        this.excerpt = excerpt;
    }

    /** {@return the line of the mistake, from 1, or 0 if the compiler named none} */
    public int line() {
        return line;
    }

    /** {@return the column of the mistake, from 1, or 0 if the compiler named none} */
    public int column() {
        return column;
    }

    /** {@return what is wrong, on one line, with no label or position} */
    public String reason() {
        return reason;
    }

    /** {@return the source line and, under it, carets at the mistake; empty if there is no position} */
    public String excerpt() {
        return excerpt;
    }
}
