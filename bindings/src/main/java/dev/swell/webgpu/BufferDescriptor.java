package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.wgpuDeviceCreateBuffer;

import dev.swell.webgpu.ffi.WGPUBufferDescriptor;
import dev.swell.webgpu.internal.guards.Rules;
import dev.swell.webgpu.internal.interop.ObjectKind;
import dev.swell.webgpu.internal.interop.Structs;
import java.lang.foreign.MemorySegment;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Describes a {@link GpuBuffer}. Its size is rounded up to a multiple of 4, the unit of every copy. */
public final class BufferDescriptor extends Descriptor<BufferDescriptor> {
    private final long size;
    private @Nullable MemorySegment contents;
    private List<BufferUsage> usage = List.of();
    private boolean mappedAtCreation;

    /** Describes a buffer of {@code size} zero bytes. */
    public BufferDescriptor(long size) {
        this.size = size;
    }

    /** Describes a buffer that starts as a copy of {@code contents}, read when the buffer is created. */
    public BufferDescriptor(MemorySegment contents) {
        this(contents.byteSize());
        this.contents = contents;
    }

    /**
     * Sets what the buffer is for. With none it is {@code STORAGE}. {@code COPY_SRC} and {@code COPY_DST} are added,
     * since they cost nothing, except that {@code MAP_READ} gets only {@code COPY_DST} and {@code MAP_WRITE} only
     * {@code COPY_SRC}, as WebGPU demands.
     */
    public BufferDescriptor usage(BufferUsage... usage) {
        this.usage = List.of(usage);
        return this;
    }

    /** Leaves the new buffer mapped for writing, whatever its usage. See {@link GpuBuffer#mapping()}. */
    public BufferDescriptor mappedAtCreation() {
        mappedAtCreation = true;
        return this;
    }

    GpuBuffer create(Call call) {
        String name = labelOrNumber();
        call.gpu.capabilities.requireWithin(ObjectKind.BUFFER.describe(name), "size", size, Limit.MAX_BUFFER_SIZE);
        Set<BufferUsage> flags = EnumSet.copyOf(usage.isEmpty() ? List.of(BufferUsage.STORAGE) : usage);
        if (!flags.contains(BufferUsage.MAP_READ)) {
            flags.add(BufferUsage.COPY_SRC);
        }
        if (!flags.contains(BufferUsage.MAP_WRITE)) {
            flags.add(BufferUsage.COPY_DST);
        }
        long padded = Rules.roundUp(size, 4);
        // GpuBuffer.initialize could not copy from such a buffer, and mapping it at creation does as well.
        boolean mappableBinding = (flags.contains(BufferUsage.MAP_READ) || flags.contains(BufferUsage.MAP_WRITE))
                && (flags.contains(BufferUsage.STORAGE) || flags.contains(BufferUsage.UNIFORM));
        boolean mapped = mappedAtCreation || contents != null || mappableBinding;

        MemorySegment descriptor = call.descriptor(WGPUBufferDescriptor.layout(), name);
        WGPUBufferDescriptor.size(descriptor, padded);
        WGPUBufferDescriptor.usage(descriptor, Structs.bits(flags, flag -> flag.code));
        WGPUBufferDescriptor.mappedAtCreation(descriptor, Structs.bool(mapped));
        var buffer = new GpuBuffer(call.gpu, name, wgpuDeviceCreateBuffer(call.gpu.handle, descriptor), size, flags);
        return mapped ? GpuObject.prepared(buffer, fresh -> fresh.startMapped(contents, mappedAtCreation)) : buffer;
    }
}
