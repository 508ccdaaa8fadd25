package dev.swell.benchmarks.library;

import static dev.swell.webgpu.ffi.Wgpu.WGPUMapMode_Read;
import static dev.swell.webgpu.ffi.Wgpu.wgpuBufferGetConstMappedRange;
import static dev.swell.webgpu.ffi.Wgpu.wgpuBufferMapAsync;
import static dev.swell.webgpu.ffi.Wgpu.wgpuBufferUnmap;
import static dev.swell.webgpu.ffi.Wgpu.wgpuCommandBufferRelease;
import static dev.swell.webgpu.ffi.Wgpu.wgpuCommandEncoderFinish;
import static dev.swell.webgpu.ffi.Wgpu.wgpuCommandEncoderRelease;
import static dev.swell.webgpu.ffi.Wgpu.wgpuDeviceCreateCommandEncoder;
import static dev.swell.webgpu.ffi.Wgpu.wgpuDevicePoll;
import static dev.swell.webgpu.ffi.Wgpu.wgpuQueueSubmit;
import static dev.swell.webgpu.ffi.Wgpu.wgpuQueueWriteBuffer;
import static java.lang.foreign.MemorySegment.NULL;
import static java.lang.foreign.ValueLayout.ADDRESS;

import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.ffi.WGPUBufferMapCallback;
import dev.swell.webgpu.ffi.WGPUBufferMapCallbackInfo;
import dev.swell.webgpu.ffi.WGPUFuture;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;

/** A device's queue through raw {@code ffi}. */
final class RawQueue {
    private final Arena memory = Arena.ofAuto();
    private final MemorySegment commandList = memory.allocate(ADDRESS);
    private final MemorySegment onMapped = WGPUBufferMapCallbackInfo.allocate(memory);
    private final SegmentAllocator future = SegmentAllocator.prefixAllocator(WGPUFuture.allocate(memory));
    private final MemorySegment device;
    private final MemorySegment queue;

    RawQueue(Gpu gpu) {
        device = gpu.handle();
        queue = gpu.queueHandle();
        WGPUBufferMapCallbackInfo.callback(onMapped, WGPUBufferMapCallback.allocate((_, _, _, _) -> {}, memory));
    }

    MemorySegment newEncoder() {
        return wgpuDeviceCreateCommandEncoder(device, NULL);
    }

    void submit(MemorySegment encoder) {
        MemorySegment commands = wgpuCommandEncoderFinish(encoder, NULL);
        commandList.set(ADDRESS, 0, commands);
        wgpuQueueSubmit(queue, 1, commandList);
        wgpuCommandBufferRelease(commands);
        wgpuCommandEncoderRelease(encoder);
    }

    void write(MemorySegment buffer, MemorySegment data) {
        wgpuQueueWriteBuffer(queue, buffer, 0, data, data.byteSize());
    }

    /** Sends the writes, and waits for them. */
    void flush() {
        wgpuQueueSubmit(queue, 0, NULL);
        wgpuDevicePoll(device, 1, NULL);
    }

    void read(MemorySegment mappable, MemorySegment destination) {
        long size = destination.byteSize();
        wgpuBufferMapAsync(future, mappable, WGPUMapMode_Read(), 0, size, onMapped);
        wgpuDevicePoll(device, 1, NULL);
        destination.copyFrom(wgpuBufferGetConstMappedRange(mappable, 0, size).asSlice(0, size));
        wgpuBufferUnmap(mappable);
    }
}
