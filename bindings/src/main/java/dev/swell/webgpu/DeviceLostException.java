package dev.swell.webgpu;

/** The device no longer works. Close it and open another. */
public final class DeviceLostException extends GpuException {
    private static final long serialVersionUID = 1;

    DeviceLostException(String message) {
        super(message);
    }
}
