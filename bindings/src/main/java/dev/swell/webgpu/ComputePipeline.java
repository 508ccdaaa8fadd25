package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.wgpuComputePipelineGetBindGroupLayout;

import dev.swell.webgpu.internal.interop.ObjectKind;
import java.lang.foreign.MemorySegment;
import java.util.List;

/** A compute shader, ready to dispatch. */
public final class ComputePipeline extends Pipeline {
    /** The three sides, with this pipeline's overrides; none for GLSL and SPIR-V. */
    final List<Long> workgroupSize;

    ComputePipeline(
            Gpu gpu,
            String label,
            MemorySegment handle,
            ComputePipelineDescriptor descriptor,
            PipelineDescriptor.Attempt attempt,
            List<Long> workgroupSize) {
        super(gpu, ObjectKind.COMPUTE_PIPELINE, label, handle, descriptor, attempt.probe());
        this.workgroupSize = workgroupSize;
    }

    @Override
    MemorySegment groupLayout(MemorySegment pipeline, int index) {
        return wgpuComputePipelineGetBindGroupLayout(pipeline, index);
    }
}
