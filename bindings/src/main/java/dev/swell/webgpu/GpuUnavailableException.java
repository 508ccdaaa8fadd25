package dev.swell.webgpu;

/** No device could be opened: the native library, an adapter, a feature or a limit is missing. */
public final class GpuUnavailableException extends GpuException {
    private static final long serialVersionUID = 1;

    GpuUnavailableException(String message) {
        super(message);
    }
}
