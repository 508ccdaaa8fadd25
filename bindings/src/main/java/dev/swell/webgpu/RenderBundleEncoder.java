package dev.swell.webgpu;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;

/**
 * Records the draws of a {@link RenderBundle}. It starts with no pipeline and no bindings.
 *
 * <p>wgpu ends the process if a bundle is invalid. So each command also goes to a trial pass, which wgpu validates and
 * which never runs, and the bundle is finished only if that pass is valid.
 */
public final class RenderBundleEncoder extends RenderCommands<RenderBundleEncoder> {
    private final MemorySegment bundle;
    private final List<GpuBuffer> values = new ArrayList<>();

    RenderBundleEncoder(RenderPassEncoder trial, MemorySegment bundle) {
        super(trial.pending, trial.handle, bundle, trial.label);
        this.bundle = bundle;
    }

    /** {@return the native bundle encoder, valid inside the lambda} Calls made with it bypass every check. */
    @Override
    public MemorySegment handle() {
        requireActive();
        return bundle;
    }

    /** A bundle outlives any submit, so each of its values gets a buffer, which the bundle keeps alive. */
    @Override
    BufferRange hold(byte[] bytes) {
        values.add(call.gpu.createBuffer(bytes, BufferUsage.UNIFORM, BufferUsage.STORAGE));
        return values.getLast().range(0, values.getLast().size());
    }

    @Override
    void end() {
        super.end();
        values.forEach(GpuBuffer::close);
    }
}
