package dev.swell.webgpu.internal.data;

/** A Java value or class does not fit a WGSL type. */
public final class MismatchException extends RuntimeException {
    private static final long serialVersionUID = 1;

    MismatchException(String field, String reason) {
        super(field + ": " + reason);
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
