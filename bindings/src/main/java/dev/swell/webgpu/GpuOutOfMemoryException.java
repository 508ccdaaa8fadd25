package dev.swell.webgpu;

/** The device had no memory for an object. It still works, and may succeed once others are closed. */
public final class GpuOutOfMemoryException extends GpuException {
    private static final long serialVersionUID = 1;

    GpuOutOfMemoryException(String message) {
        super(message);
    }
}
