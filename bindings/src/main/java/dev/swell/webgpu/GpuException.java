package dev.swell.webgpu;

/** The root of every failure that this library reports. */
public sealed class GpuException extends RuntimeException
        permits DeviceLostException,
                GpuOutOfMemoryException,
                GpuUnavailableException,
                SurfaceLostException,
                ValidationException {
    private static final long serialVersionUID = 1;

    GpuException(String message) {
        super(message);
    }
}
