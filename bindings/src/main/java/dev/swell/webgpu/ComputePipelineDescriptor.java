package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.wgpuDeviceCreateComputePipeline;
import static java.util.Objects.requireNonNull;

import dev.swell.webgpu.ffi.WGPUComputePipelineDescriptor;
import dev.swell.webgpu.internal.guards.QuietExit;
import dev.swell.webgpu.internal.interop.ObjectKind;
import java.lang.foreign.MemorySegment;
import java.util.List;

/** Describes a {@link ComputePipeline}. */
public final class ComputePipelineDescriptor extends PipelineDescriptor<ComputePipelineDescriptor> {
    private static final List<Limit> AXES = List.of(
            Limit.MAX_COMPUTE_WORKGROUP_SIZE_X, Limit.MAX_COMPUTE_WORKGROUP_SIZE_Y, Limit.MAX_COMPUTE_WORKGROUP_SIZE_Z);

    private final Stage stage;

    /** Runs the module's only compute entry point. */
    public ComputePipelineDescriptor(ShaderModule module) {
        stage = new Stage(ShaderStage.COMPUTE, module, null);
    }

    /** Runs the named entry point. */
    public ComputePipelineDescriptor(ShaderModule module, String entryPoint) {
        stage = new Stage(ShaderStage.COMPUTE, module, requireNonNull(entryPoint));
    }

    @Override
    List<Stage> stages() {
        return List.of(stage);
    }

    ComputePipeline create(Call call, Attempt attempt) {
        String name = labelOrNumber();
        String subject = ObjectKind.COMPUTE_PIPELINE.describe(name);
        requireKnownConstants(subject);
        List<Long> size = workgroupSize(subject, call.gpu);
        MemorySegment descriptor = call.descriptor(WGPUComputePipelineDescriptor.layout(), name);

        write(call, WGPUComputePipelineDescriptor.compute(descriptor), stage, attempt);
        WGPUComputePipelineDescriptor.layout(descriptor, layoutHandle(call, attempt));
        MemorySegment handle = QuietExit.compiling(() -> wgpuDeviceCreateComputePipeline(call.gpu.handle, descriptor));
        return new ComputePipeline(call.gpu, name, handle, this, attempt, size);
    }

    private List<Long> workgroupSize(String subject, Gpu gpu) {
        List<Long> size = stage.function()
                .map(function -> stage.module().reflection().workgroupSize(function, constants(stage)))
                .orElse(List.of());
        long invocations = 1;
        for (int axis = 0; axis < size.size(); axis++) {
            gpu.capabilities.requireWithin(subject, "workgroup size", size.get(axis), AXES.get(axis));
            invocations *= size.get(axis);
        }
        gpu.capabilities.requireWithin(
                subject, "workgroup size", invocations, Limit.MAX_COMPUTE_INVOCATIONS_PER_WORKGROUP);
        return size;
    }
}
