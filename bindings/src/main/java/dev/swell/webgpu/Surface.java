package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.WGPUSurfaceGetCurrentTextureStatus_Lost;
import static dev.swell.webgpu.ffi.Wgpu.WGPUSurfaceGetCurrentTextureStatus_SuccessSuboptimal;
import static dev.swell.webgpu.ffi.Wgpu.WGPUSurfaceGetCurrentTextureStatus_Timeout;
import static dev.swell.webgpu.ffi.Wgpu.wgpuSurfaceGetCurrentTexture;

import dev.swell.webgpu.ffi.WGPUSurfaceTexture;
import dev.swell.webgpu.internal.interop.ObjectKind;
import java.lang.foreign.MemorySegment;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A window to draw on. Close it before destroying the window.
 *
 * {@snippet :
 * surface.configure(new SurfaceConfiguration(width, height)); // again after each resize
 * surface.acquire().ifPresent(frame -> {
 *     try (frame) {
 *         gpu.submit(commands -> commands.renderPass(frame.texture(), pass -> pass.setPipeline(pipeline).draw(3)));
 *         frame.present();
 *     }
 * });
 * }
 */
public final class Surface extends GpuObject {
    private record Configured(SurfaceConfiguration settings, TextureDescriptor frames) {}

    private final Runnable freeWindow;

    // All three are guarded by the queue's lock.
    private @Nullable Configured configured;
    private @Nullable SurfaceFrame held;
    private boolean stale;

    Surface(Gpu gpu, String label, MemorySegment handle, Runnable freeWindow) {
        super(gpu, ObjectKind.SURFACE, label, handle);
        ofWindow = true;
        this.freeWindow = freeWindow;
    }

    /** {@return what this surface supports now} */
    public SurfaceCapabilities capabilities() {
        try (var call = new Call(gpu);
                var _ = gpu.queue.lock()) {
            return new SurfaceCapabilities(call, call.use(this), gpu.adapterHandle);
        }
    }

    /**
     * Sets the size and kind of the frames, after waiting for the GPU. No frame may be held.
     *
     * @return the frames' format, which pipelines that draw on them need
     * @throws SurfaceLostException if the window is gone
     */
    public TextureFormat configure(SurfaceConfiguration configuration) {
        try (var call = new Call(gpu);
                var _ = gpu.queue.lock()) {
            call.use(this);
            requireNoFrame("configure");
            return apply(call, configuration.copy()).frames().format;
        }
    }

    /**
     * Takes the next frame, waiting for the display if need be. Present or close it before taking another.
     *
     * @return the frame, or nothing if the window has none to give now; try again next time round
     * @throws SurfaceLostException if the window is gone
     */
    public Optional<SurfaceFrame> acquire() {
        try (var call = new Call(gpu);
                var _ = gpu.queue.lock()) {
            call.use(this);
            requireNoFrame("acquire");
            if (configured == null) {
                throw new ValidationException(this, "acquire needs configure first");
            }
            Optional<SurfaceFrame> frame = tryAcquire(call, configured);
            return frame.isEmpty() && stale ? tryAcquire(call, configured) : frame;
        }
    }

    private Optional<SurfaceFrame> tryAcquire(Call call, Configured current) {
        TextureDescriptor frames = (stale ? apply(call, current.settings()) : current).frames();
        MemorySegment result = WGPUSurfaceTexture.allocate(call);
        wgpuSurfaceGetCurrentTexture(handle, result);
        int status = WGPUSurfaceTexture.status(result);
        MemorySegment texture = WGPUSurfaceTexture.texture(result);
        if (texture.address() != 0) {
            retain(); // Until the frame's texture is freed, which must come first.
            boolean suboptimal = status == WGPUSurfaceGetCurrentTextureStatus_SuccessSuboptimal();
            held = new SurfaceFrame(this, texture, frames, suboptimal);
            return Optional.of(held);
        }
        stale = status != WGPUSurfaceGetCurrentTextureStatus_Timeout();
        if (status == WGPUSurfaceGetCurrentTextureStatus_Lost()) {
            throw new SurfaceLostException(this);
        }
        return Optional.empty();
    }

    private Configured apply(Call call, SurfaceConfiguration settings) {
        gpu.queue.waitIdle();
        configured = new Configured(settings, settings.apply(call, this));
        stale = false;
        return configured;
    }

    private void requireNoFrame(String action) {
        if (held != null) {
            throw new ValidationException(
                    this, "cannot " + action + " while a frame is held; present or close it first");
        }
    }

    /** Closes any frame that is held, waits for the GPU, and closes this surface. */
    @Override
    public void close() {
        try (var _ = gpu.queue.lock()) {
            if (held != null) {
                held.close();
            }
            super.close();
        }
    }

    /** The caller holds the queue's lock. The swap chain never gets an unpresented image back, so it is made anew. */
    void frameFreed(boolean presented) {
        held = null;
        stale |= !presented;
        release();
    }

    @Override
    void free() {
        gpu.queue.waitIdle();
        super.free();
        freeWindow.run();
    }
}
