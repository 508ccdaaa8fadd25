package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.wgpuComputePipelineGetBindGroupLayout;

import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** A compute shader, ready to dispatch. */
public final class ComputePipeline extends Pipeline {
    ComputePipeline(Gpu gpu, String label, MemorySegment handle, @Nullable PipelineLayout layout) {
        super(gpu, ObjectKind.COMPUTE_PIPELINE, label, handle, layout);
    }

    @Override
    MemorySegment groupLayout(MemorySegment pipeline, int index) {
        return wgpuComputePipelineGetBindGroupLayout(pipeline, index);
    }
}
