package dev.swell.webgpu;

import dev.swell.webgpu.internal.wgsl.SourceException;

/** A shader did not compile. The message reads {@code label:line:column: reason}, then the excerpt. */
public final class ShaderException extends ValidationException {
    private static final long serialVersionUID = 1;

    private static final int EXCERPT_REACH = 100;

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

    /** Reports a fault in {@code text}. One that starts before the text has no position. */
    static ShaderException of(String label, String text, SourceException fault) {
        if (fault.start() < 0) {
            return new ShaderException(label, 0, 0, fault.reason(), "");
        }
        int start = Math.min(fault.start(), text.length());
        int lineStart = text.lastIndexOf('\n', start - 1) + 1;
        String before = text.substring(Math.max(lineStart, start - EXCERPT_REACH), start);
        String after = text.substring(start, Math.min(text.length(), start + EXCERPT_REACH))
                .replaceFirst("(?s)\r?\n.*", "");
        int marked = after.codePointCount(0, Math.clamp(fault.end() - start, 0, after.length()));
        return new ShaderException(
                label,
                1 + (int) text.chars().limit(start).filter(c -> c == '\n').count(),
                1 + text.codePointCount(lineStart, start),
                fault.reason(),
                before + after + "\n" + before.replaceAll("[^\t]", " ") + "^".repeat(Math.max(1, marked)));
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
