package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.wgpuBufferDestroy;

import dev.swell.webgpu.internal.guards.Rules;
import dev.swell.webgpu.internal.interop.ObjectKind;
import dev.swell.webgpu.internal.interop.ParallelCopy;
import dev.swell.webgpu.internal.interop.Structs;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodType;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A block of GPU memory.
 *
 * <p>A write is copied at once and takes effect before the next submission. A read waits for everything submitted or
 * written before it. Inside {@link Gpu#submit}, a write between two commands that use its bytes takes effect between
 * them. A buffer that the commands already use cannot be read there.
 */
public final class GpuBuffer extends GpuObject implements BindingResource {
    private static final long INITIALIZING_STEP = 16L << 20;

    /** The size that was asked for. Up to three bytes of padding follow. */
    final long contentSize;

    private final long size;
    private final Set<BufferUsage> usage;
    private final long usageBits;
    private volatile boolean initialized;

    // Both are guarded by the queue's lock.
    private @Nullable Mapping mapping;
    private @Nullable Submission lastUse;

    GpuBuffer(Gpu gpu, String label, MemorySegment handle, long contentSize, Set<BufferUsage> usage) {
        super(gpu, ObjectKind.BUFFER, label, handle);
        this.contentSize = contentSize;
        size = Rules.roundUp(contentSize, Integer.BYTES);
        this.usage = Collections.unmodifiableSet(usage);
        usageBits = Structs.bits(usage, flag -> flag.code);
        watched = usage.contains(BufferUsage.MAP_READ) || usage.contains(BufferUsage.MAP_WRITE);
    }

    /** {@return the size in bytes, a multiple of 4} */
    public long size() {
        return size;
    }

    /** {@return what this buffer may be used for} */
    public Set<BufferUsage> usage() {
        return usage;
    }

    /** {@return part of this buffer, to bind or to draw from} */
    public BufferRange range(long offset, long size) {
        return new BufferRange(this, offset, size);
    }

    /** Writes {@code data} at {@code offset}. The offset and the data's size in bytes are multiples of 4. */
    public void write(long offset, MemorySegment data) {
        try (var call = new Call(gpu);
                var _ = gpu.queue.lock()) {
            call.use(this);
            requireCopyable(BufferUsage.COPY_DST, offset, data.byteSize());
            requireSubmittable();
            gpu.openSubmits.write(
                    new WritesInSubmit.Place(this, offset, data.byteSize(), this),
                    data,
                    bytes -> gpu.queue.writeBuffer(this, offset, bytes));
        }
    }

    /** Writes {@code data} at a byte offset that is a multiple of 4. */
    public void write(long offset, float[] data) {
        write(offset, MemorySegment.ofArray(data));
    }

    /** Writes {@code data} at a byte offset that is a multiple of 4. */
    public void write(long offset, int[] data) {
        write(offset, MemorySegment.ofArray(data));
    }

    /** Writes an even number of shorts at a byte offset that is a multiple of 4. */
    public void write(long offset, short[] data) {
        write(offset, MemorySegment.ofArray(data));
    }

    /** Writes {@code data} at {@code offset}. The offset and the length are multiples of 4. */
    public void write(long offset, byte[] data) {
        write(offset, MemorySegment.ofArray(data));
    }

    /** Writes {@code f64} values at a byte offset that is a multiple of 4. */
    public void write(long offset, double[] data) {
        write(offset, MemorySegment.ofArray(data));
    }

    /** Writes 64-bit integers at a byte offset that is a multiple of 4. */
    public void write(long offset, long[] data) {
        write(offset, MemorySegment.ofArray(data));
    }

    /** Writes a record, a list or any other value from the start, as the shader lays it out. A fixed array must be whole. */
    public void write(DataLayout layout, Object value) {
        byte[] bytes = layout.pack(value);
        if (layout.sizeGiven(value) < bytes.length) {
            throw new ValidationException(
                    this,
                    layout + " was given too few elements; call write(0, layout, value) to keep the rest, or"
                            + " write(0, layout.pack(value)) to zero it");
        }
        writeExactly(0, MemorySegment.ofArray(bytes));
    }

    /**
     * Writes a value at a byte offset, such as {@code layout.size(first)} for an array's elements from {@code first}.
     * Elements that are not given keep their values. The GPU takes four bytes at a time, so a write that begins or ends
     * between two {@code f16} first reads the other of them, which blocks.
     */
    public void write(long offset, DataLayout layout, Object value) {
        Rules.multiple(this, "offset", offset, Math.min(layout.alignment(), Integer.BYTES));
        writeExactly(offset, MemorySegment.ofArray(layout.pack(value)).asSlice(0, layout.sizeGiven(value)));
    }

    private void writeExactly(long offset, MemorySegment data) {
        long end = offset + data.byteSize();
        if ((offset | end) % Integer.BYTES == 0) {
            write(offset, data);
            return;
        }
        requireRange(offset, data.byteSize());
        long start = offset & -Integer.BYTES;
        var words = MemorySegment.ofArray(new int[(int) Math.ceilDiv(end - start, Integer.BYTES)]);
        MemorySegment before = words.asSlice(0, offset - start);
        MemorySegment after = words.asSlice(end - start);
        words.asSlice(offset - start).copyFrom(data);
        try (var _ = gpu.queue.lock()) { // No other thread's work may come between the read and the write.
            readNeighbour(start, before);
            if (end < contentSize) {
                readNeighbour(end, after);
            }
            write(start, words);
        }
    }

    private void readNeighbour(long offset, MemorySegment neighbour) {
        if (neighbour.byteSize() == 0) {
            return;
        }
        if (gpu.openSubmits.onThisThread().stream().anyMatch(pending -> pending.call.reaches(this))) {
            throw new ValidationException(
                    this,
                    "this submit's commands already use it, so a write must begin and end at a multiple of 4 bytes;"
                            + " write f16 values in pairs, or before the submit");
        }
        read(offset, neighbour);
    }

    /** Writes what remains in {@code data}, whose position does not move. Its order must be the native one. */
    public void write(long offset, java.nio.Buffer data) {
        write(offset, Structs.bytes(data));
    }

    /**
     * Fills {@code destination} with the bytes from {@code offset}, which need no alignment. It blocks.
     */
    public void read(long offset, MemorySegment destination) {
        Span span = span(offset, destination);
        if (usage.contains(BufferUsage.MAP_READ)) {
            readMapped(span.start(), span.size(), span::extract);
        } else if (span.size() > ReadbackBuffers.partBytes(gpu)) {
            gpu.readbacks.readInParts(this, span.start(), span.size(), span::extractPart);
        } else {
            gpu.readbacks.read(span.size(), span::copy, span::extract);
        }
    }

    /**
     * Fills {@code destination} with the bytes that are at {@code offset} after the work submitted so far, without
     * blocking. Later work may change the buffer at once, unless it has {@code MAP_READ}. Another thread does the filling,
     * so the destination must not be of a confined arena.
     */
    public CompletableFuture<MemorySegment> readAsync(long offset, MemorySegment destination) {
        Span span = span(offset, destination);
        return usage.contains(BufferUsage.MAP_READ)
                ? requestMap(MapMode.READ, span.start(), span.size()).readAsync(span::extract, destination, () -> {})
                : gpu.readbacks.readAsync(span.size(), span::copy, span::extract, destination);
    }

    /** The aligned range that holds the bytes of a read. */
    private record Span(GpuBuffer buffer, long start, long size, long offset, MemorySegment destination) {
        void copy(CommandEncoder commands, GpuBuffer staging) {
            commands.copyBufferToBuffer(buffer, start, staging, 0, size);
        }

        void extract(MemorySegment bytes) {
            extractPart(bytes, start);
        }

        void extractPart(MemorySegment bytes, long partStart) {
            long from = Math.max(offset, partStart);
            long to = Math.min(offset + destination.byteSize(), partStart + bytes.byteSize());
            ParallelCopy.copy(bytes.asSlice(from - partStart, to - from), destination.asSlice(from - offset));
        }
    }

    private Span span(long offset, MemorySegment destination) {
        requireRange(offset, destination.byteSize());
        requireOpen();
        gpu.openSubmits.requireReadable(this);
        long start = offset & -Mapping.OFFSET_UNIT;
        return new Span(this, start, Rules.roundUp(offset + destination.byteSize() - start, 4), offset, destination);
    }

    /** Fills what remains of {@code destination}, whose position does not move. It blocks. */
    public void read(long offset, java.nio.Buffer destination) {
        read(offset, Structs.bytes(destination));
    }

    /** {@return the value at the start of this buffer, such as a record or a {@code Particle[]}} It blocks. */
    public <T> T read(DataLayout layout, Class<T> javaType) {
        return layout.unpack(
                MemorySegment.ofArray(readBytes()).asSlice(0, layout.isRuntimeSized() ? contentSize : size), javaType);
    }

    /** {@return the elements of the array that this buffer holds, in a list that cannot be changed} It blocks. */
    public <T> List<T> readList(DataLayout layout, Class<T> elementType) {
        @SuppressWarnings("unchecked") // It is an array of T, or of the boxes that T stands for.
        T[] elements = (T[]) read(
                layout, MethodType.methodType(elementType).wrap().returnType().arrayType());
        return List.of(elements);
    }

    /** {@return the whole buffer as {@code f64} values} It blocks. */
    public double[] readDoubles() {
        var values = new double[Rules.arrayLength(this, size / Double.BYTES)];
        read(0, MemorySegment.ofArray(values));
        return values;
    }

    /** {@return the whole buffer as floats} It blocks. */
    public float[] readFloats() {
        var values = new float[Rules.arrayLength(this, size / Float.BYTES)];
        read(0, MemorySegment.ofArray(values));
        return values;
    }

    /** {@return the whole buffer as ints} It blocks. */
    public int[] readInts() {
        var values = new int[Rules.arrayLength(this, size / Integer.BYTES)];
        read(0, MemorySegment.ofArray(values));
        return values;
    }

    /** {@return the whole buffer as longs, such as resolved queries} It blocks. */
    public long[] readLongs() {
        var values = new long[Rules.arrayLength(this, size / Long.BYTES)];
        read(0, MemorySegment.ofArray(values));
        return values;
    }

    /** {@return the whole buffer as bytes} It blocks. */
    public byte[] readBytes() {
        var values = new byte[Rules.arrayLength(this, size)];
        read(0, MemorySegment.ofArray(values));
        return values;
    }

    /** Maps the whole buffer, blocking until the GPU has finished with it. */
    public Mapping map(MapMode mode) {
        return map(mode, 0, size);
    }

    /** Maps a range, blocking until the GPU has finished with the buffer. The offset is a multiple of 8, the size of 4. */
    public Mapping map(MapMode mode, long offset, long size) {
        if (mode == MapMode.READ) {
            gpu.openSubmits.requireReadable(this);
        }
        try (var _ = gpu.queue.lock()) {
            return requestMap(mode, offset, size).await();
        }
    }

    /** Maps the whole buffer without blocking. See {@link #mapAsync(MapMode, long, long)}. */
    public CompletableFuture<Mapping> mapAsync(MapMode mode) {
        return mapAsync(mode, 0, size);
    }

    /**
     * Maps a range without blocking. A mistake in the request is thrown here. The future completes on another thread,
     * with no need to poll, and fails if the buffer is unmapped or closed first. Cancelling it unmaps the buffer.
     */
    public CompletableFuture<Mapping> mapAsync(MapMode mode, long offset, long size) {
        Mapping requested = requestMap(mode, offset, size);
        return requested.whenReady(() -> requested);
    }

    /** {@return the mapping, if this buffer is mapped now, as it is after {@link BufferDescriptor#mappedAtCreation}} */
    public Optional<Mapping> mapping() {
        try (var _ = gpu.queue.lock()) {
            return Optional.ofNullable(mapping).filter(Mapping::isReady);
        }
    }

    /** Closes the current mapping, or abandons a pending one. With neither it does nothing. */
    public void unmap() {
        try (var _ = gpu.queue.lock()) {
            if (mapping != null) {
                mapping.end();
                mapping = null;
            }
        }
    }

    /**
     * Closes this buffer and frees its memory as soon as submitted work is done with it. Unlike after {@link #close},
     * bind groups, bundles and unsubmitted commands that hold it are refused from now on.
     */
    public void destroy() {
        try (var _ = gpu.queue.lock()) {
            if (!isClosed()) {
                unmap();
                gpu.queue.destroyWhenUnused(this, () -> wgpuBufferDestroy(handle));
                close();
            }
        }
    }

    /** Unmaps this buffer, then closes it as {@link GpuObject#close()} describes. */
    @Override
    public void close() {
        try (var _ = gpu.queue.lock()) {
            unmap();
            super.close();
        }
    }

    /** Lends a range's bytes to {@code reader}. Holding the lock throughout spares the cost of a shared arena. */
    void readMapped(long offset, long length, Consumer<MemorySegment> reader) {
        try (var _ = gpu.queue.lock();
                Mapping mapped = map(MapMode.READ, offset, length)) {
            reader.accept(mapped.unguarded());
        }
    }

    void startMapped(@Nullable MemorySegment contents, boolean stayMapped) {
        // No other thread can see this buffer yet, so the copy needs no lock.
        mapping = Mapping.atCreation(this);
        initialized = true;
        if (contents != null) {
            ParallelCopy.copy(contents, mapping.unguarded());
        }
        if (stayMapped) {
            watched = true;
        } else {
            unmap();
        }
    }

    /**
     * wgpu zeroes each range of a buffer when it first sees it used, but overlooks dynamic offsets: a shader would read
     * stale memory there, and what it wrote would be zeroed later. And it aborts if a range to zero starts off a
     * multiple of 4. Copying or mapping all of the buffer once leaves nothing to zero.
     */
    void initialize() {
        if (initialized) {
            return;
        }
        if (usage.contains(BufferUsage.MAP_READ)) {
            try (var _ = gpu.queue.lock()) {
                requestMap(MapMode.READ, 0, size).await().close();
            }
        } else {
            try (GpuBuffer sink = gpu.createBuffer(Math.min(size, INITIALIZING_STEP), BufferUsage.COPY_DST)) {
                Consumer<CommandEncoder> copyAll = commands -> {
                    for (long done = 0; done < size; done += INITIALIZING_STEP) {
                        commands.copyBufferToBuffer(this, done, sink, 0, Math.min(size - done, INITIALIZING_STEP));
                    }
                };
                gpu.submit(copyAll, List.of());
            }
        }
        initialized = true;
    }

    Mapping requestMap(MapMode mode, long offset, long length) {
        try (var call = new Call(gpu);
                var _ = gpu.queue.lock()) {
            call.use(this);
            requireUsage(
                    switch (mode) {
                        case READ -> BufferUsage.MAP_READ;
                        case WRITE -> BufferUsage.MAP_WRITE;
                    });
            requireRange(offset, length);
            Rules.multiple(this, "map offset", offset, Mapping.OFFSET_UNIT);
            Rules.multiple(this, "map size", length, 4);
            requireSubmittable();
            if (lastUse != null && lastUse.index == 0) {
                gpu.queue.flush(); // Otherwise the map would show what was there before the staged write.
            }
            mapping = Mapping.request(call, this, mode, offset, length, lastUse);
            return mapping;
        }
    }

    void requireUsage(BufferUsage needed) {
        if ((usageBits & needed.code) == 0) {
            throw new ValidationException(this, "needs the usage " + needed + " but has " + usage);
        }
    }

    void requireRange(long offset, long length) {
        Rules.range(this, "bytes", offset, length, size);
    }

    void requireCopyable(BufferUsage needed, long offset, long length) {
        requireUsage(needed);
        requireRange(offset, length);
        Rules.multiple(this, "offset", offset, 4);
        Rules.multiple(this, "size", length, 4);
    }

    @Override
    void requireSubmittable() {
        requireIntact();
        if (mapping != null) {
            throw new ValidationException(this, "is mapped or waiting for a map; unmap it first");
        }
    }

    @Override
    void usedBy(Submission submission) {
        lastUse = submission;
    }
}
