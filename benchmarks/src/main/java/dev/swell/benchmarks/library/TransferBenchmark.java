package dev.swell.benchmarks.library;

import static dev.swell.webgpu.ffi.Wgpu.wgpuCommandEncoderCopyBufferToBuffer;

import dev.swell.webgpu.BufferUsage;
import dev.swell.webgpu.GpuBuffer;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/**
 * Moving 64 MiB between native memory and a storage buffer, until the last byte has arrived. The raw calls copy on one
 * thread, and leave an upload to wgpu, so the safe API can be the faster.
 */
@SuppressWarnings("NullAway.Init")
public class TransferBenchmark extends LibraryBenchmark {
    private static final long SIZE = 64L << 20;

    final MemorySegment data = Arena.ofAuto().allocate(SIZE, 64);

    private RawQueue queue;
    private GpuBuffer storage;
    private GpuBuffer staging;

    @Setup
    public void open() {
        queue = new RawQueue(openGpu());
        storage = gpu.createBuffer(data.fill((byte) 1));
        staging = gpu.createBuffer(SIZE, BufferUsage.MAP_READ);
    }

    @Benchmark
    public void upload() {
        timeBoth(this::write);
    }

    @Benchmark
    public void readback() {
        timeBoth(this::read);
    }

    void write(Api api) {
        if (api == Api.RAW) {
            queue.write(storage.handle(), data);
            queue.flush();
        } else {
            storage.write(0, data);
            gpu.waitIdle();
        }
    }

    /** Both keep their staging buffer from one read to the next. */
    void read(Api api) {
        if (api == Api.RAW) {
            MemorySegment encoder = queue.newEncoder();
            wgpuCommandEncoderCopyBufferToBuffer(encoder, storage.handle(), 0, staging.handle(), 0, SIZE);
            queue.submit(encoder);
            queue.read(staging.handle(), data);
        } else {
            gpu.submit(commands -> commands.copyBufferToBuffer(storage, staging));
            staging.read(0, data);
        }
    }
}
