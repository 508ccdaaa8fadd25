package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.WGPUSType_PipelineLayoutExtras;
import static dev.swell.webgpu.ffi.Wgpu.wgpuDeviceCreatePipelineLayout;

import dev.swell.webgpu.ffi.WGPUPipelineLayoutDescriptor;
import dev.swell.webgpu.ffi.WGPUPipelineLayoutExtras;
import dev.swell.webgpu.ffi.WGPUPushConstantRange;
import dev.swell.webgpu.internal.guards.Rules;
import dev.swell.webgpu.internal.interop.Structs;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Describes a {@link PipelineLayout}. */
public final class PipelineLayoutDescriptor extends Descriptor<PipelineLayoutDescriptor> {
    private final List<BindGroupLayout> groups;
    private PipelineLayout.PushConstants pushConstants = PipelineLayout.PushConstants.NONE;

    /** Starts from the layouts of groups 0, 1, 2 and so on. */
    public PipelineLayoutDescriptor(BindGroupLayout... groups) {
        this.groups = List.of(groups);
    }

    /**
     * Reserves {@code size} bytes, a multiple of 4, for {@code var<push_constant>} in the compute stage, or in one or
     * both of the others. It needs {@link Feature#PUSH_CONSTANTS}.
     */
    public PipelineLayoutDescriptor pushConstants(int size, ShaderStage stage, ShaderStage... moreStages) {
        Rules.atLeast("pipeline layout", "push constant size", size, 4);
        Set<ShaderStage> seeing = EnumSet.of(stage, moreStages);
        if (seeing.contains(ShaderStage.COMPUTE) && seeing.size() > 1) {
            throw new ValidationException("pipeline layout", "COMPUTE cannot share push constants with other stages");
        }
        pushConstants = new PipelineLayout.PushConstants(size, Structs.bits(seeing, one -> one.code));
        return this;
    }

    PipelineLayout create(Call call) {
        groups.forEach(call::use);
        return create(call, labelOrNumber(), groups, pushConstants);
    }

    /** The caller has retained the groups. */
    static PipelineLayout create(
            Call call, String name, List<BindGroupLayout> groups, PipelineLayout.PushConstants pushConstants) {
        MemorySegment handles = call.allocate(ValueLayout.ADDRESS, groups.size());
        for (int i = 0; i < groups.size(); i++) {
            handles.setAtIndex(ValueLayout.ADDRESS, i, groups.get(i).handle);
        }
        MemorySegment descriptor = call.descriptor(WGPUPipelineLayoutDescriptor.layout(), name);
        WGPUPipelineLayoutDescriptor.bindGroupLayoutCount(descriptor, groups.size());
        WGPUPipelineLayoutDescriptor.bindGroupLayouts(descriptor, handles);
        if (pushConstants.size() > 0) {
            MemorySegment range = WGPUPushConstantRange.allocate(call);
            WGPUPushConstantRange.stages(range, pushConstants.stages());
            WGPUPushConstantRange.end(range, pushConstants.size());
            MemorySegment extras =
                    Structs.extension(call, WGPUPipelineLayoutExtras.layout(), WGPUSType_PipelineLayoutExtras());
            WGPUPipelineLayoutExtras.pushConstantRangeCount(extras, 1);
            WGPUPipelineLayoutExtras.pushConstantRanges(extras, range);
            WGPUPipelineLayoutDescriptor.nextInChain(descriptor, extras);
        }
        MemorySegment handle = wgpuDeviceCreatePipelineLayout(call.gpu.handle, descriptor);
        return new PipelineLayout(call.gpu, name, handle, pushConstants, groups);
    }
}
