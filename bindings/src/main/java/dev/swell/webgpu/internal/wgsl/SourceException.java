package dev.swell.webgpu.internal.wgsl;

/** A fault at a place in a shader's text. The message is the reason alone. */
public final class SourceException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int start;
    private final int end;

    public SourceException(int start, int end, String reason) {
        super(reason);
        this.start = start;
        this.end = end;
    }

    public SourceException(Node node, String reason) {
        this(node.start, node.end, reason);
    }

    /** Words the refusal of code that is valid, so that nobody looks for a mistake in it. */
    public static String limit(String what, String cure) {
        return what + " is beyond Swell's shader compiler (our limit, not your mistake); " + cure;
    }

    /** Returns the index of the first character at fault. */
    public int start() {
        return start;
    }

    /** Returns the index after the last. */
    public int end() {
        return end;
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
