package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.wgpuCommandEncoderBeginComputePass;

import dev.swell.webgpu.ffi.WGPUComputePassDescriptor;
import java.lang.foreign.MemorySegment;

/** Describes a compute pass. */
public final class ComputePassDescriptor extends PassDescriptor<ComputePassDescriptor> {
    /** Starts with no label and no timestamps. */
    public ComputePassDescriptor() {}

    ComputePassEncoder begin(PendingSubmit pending) {
        MemorySegment descriptor = pending.call.descriptor(WGPUComputePassDescriptor.layout(), label);
        WGPUComputePassDescriptor.timestampWrites(descriptor, timestampStruct(pending, PassTimes.Kind.COMPUTE));
        MemorySegment pass = wgpuCommandEncoderBeginComputePass(pending.handle, descriptor);
        return new ComputePassEncoder(pending, pass, label);
    }
}
