package dev.swell.webgpu;

/** A surface's window is gone, or this adapter cannot draw to it. Close the surface; the device still works. */
public final class SurfaceLostException extends GpuException {
    private static final long serialVersionUID = 1;

    SurfaceLostException(Surface surface) {
        super(surface + ": its window is gone, or " + surface.gpu.adapter().name() + " cannot present to it");
    }
}
