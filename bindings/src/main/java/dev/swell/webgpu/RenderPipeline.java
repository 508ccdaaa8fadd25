package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderPipelineGetBindGroupLayout;

import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** Vertex and fragment shaders with their fixed state, ready to draw. */
public final class RenderPipeline extends Pipeline {
    RenderPipeline(Gpu gpu, String label, MemorySegment handle, @Nullable PipelineLayout layout) {
        super(gpu, ObjectKind.RENDER_PIPELINE, label, handle, layout);
    }

    @Override
    MemorySegment groupLayout(MemorySegment pipeline, int index) {
        return wgpuRenderPipelineGetBindGroupLayout(pipeline, index);
    }
}
