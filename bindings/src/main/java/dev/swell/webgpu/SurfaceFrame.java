package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.WGPUStatus_Success;
import static dev.swell.webgpu.ffi.Wgpu.wgpuSurfacePresent;

import dev.swell.webgpu.internal.interop.ObjectKind;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;

/** One image of a {@link Surface}, held until it is presented or closed. Its texture and views end with it. */
public final class SurfaceFrame implements AutoCloseable {
    private enum State {
        HELD,
        PRESENTED,
        ABANDONED,
        REFUSED
    }

    private final Surface surface;
    private final Queue queue;
    private final Texture texture;
    private final boolean suboptimal;

    // All three are guarded by the queue's lock.
    private final List<TextureView> views = new ArrayList<>();
    private State state = State.HELD;
    boolean drawn;

    SurfaceFrame(Surface surface, MemorySegment handle, TextureDescriptor shape, boolean suboptimal) {
        this.surface = surface;
        this.queue = surface.gpu.queue;
        this.suboptimal = suboptimal;
        texture = new Texture(surface.gpu, surface.label() + " frame", handle, shape, this);
    }

    /** {@return the texture to draw on, of the configured size and format} */
    public Texture texture() {
        return texture;
    }

    /** {@return whether the window has changed, so that the surface should be configured again after this frame} */
    public boolean isSuboptimal() {
        return suboptimal;
    }

    /**
     * Shows this frame once the work submitted so far is done, and ends it. A frame that nothing has drawn on is black.
     *
     * @throws SurfaceLostException if the window system refuses it
     */
    public void present() {
        try (var _ = new Call(surface.gpu);
                var _ = queue.lock()) {
            texture.requireIntact();
            if (!drawn) {
                surface.gpu.submit(commands -> commands.renderPass(texture, pass -> {}), List.of());
            }
            queue.flush();
            boolean shown = wgpuSurfacePresent(surface.handle) == WGPUStatus_Success();
            end(shown ? State.PRESENTED : State.REFUSED);
            if (!shown) {
                throw new SurfaceLostException(surface);
            }
        }
    }

    /** Ends this frame without showing it, unless it has been presented. The next frame draws as usual. */
    @Override
    public void close() {
        try (var _ = queue.lock()) {
            if (state == State.HELD) {
                queue.waitIdle();
                end(State.ABANDONED);
            }
        }
    }

    private void end(State outcome) {
        state = outcome;
        views.forEach(TextureView::close);
        texture.expire();
    }

    TextureView own(TextureView view) {
        try (var _ = queue.lock()) {
            if (state == State.HELD) {
                views.add(view);
            } else {
                view.close();
            }
            return view;
        }
    }

    /** Runs when no call uses the texture any more. Until then the surface counts this frame as held. */
    void free(MemorySegment textureHandle) {
        try (var _ = queue.lock()) {
            if (state != State.REFUSED) { // Releasing a texture whose present failed aborts, so that one is leaked.
                ObjectKind.TEXTURE.release(textureHandle);
            }
            surface.frameFreed(state == State.PRESENTED);
        }
    }
}
