package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderPipelineGetBindGroupLayout;

import dev.swell.webgpu.internal.interop.ObjectKind;
import java.lang.foreign.MemorySegment;

/** Vertex and fragment shaders with their fixed state, ready to draw. */
public final class RenderPipeline extends Pipeline {
    RenderPipeline(
            Gpu gpu,
            String label,
            MemorySegment handle,
            RenderPipelineDescriptor descriptor,
            PipelineDescriptor.Attempt attempt) {
        super(gpu, ObjectKind.RENDER_PIPELINE, label, handle, descriptor, attempt.probe());
    }

    @Override
    MemorySegment groupLayout(MemorySegment pipeline, int index) {
        return wgpuRenderPipelineGetBindGroupLayout(pipeline, index);
    }
}
