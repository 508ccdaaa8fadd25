package dev.swell.webgpu;

import dev.swell.webgpu.internal.guards.Rules;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The buffers that hold the Java values which one submit binds, each value in a place of its own. A submit borrows them
 * from its device, and hands out the places in the same order each time, so a steady frame meets the same bind groups.
 *
 * <p>A runtime-sized array may have another length in each frame. So it gets a place with room to spare, and is bound
 * with that room unless the shader asks for its length. Then each length needs a bind group, and a short array goes to
 * a place that is kept for its length, so that all draws share that group.
 */
final class BoundValues {
    private static final long BLOCK_BYTES = 256 << 10;

    /** Arrays up to this size share one series of places. Each larger power of two has a series of its own. */
    private static final long SHARED_ROOM_BYTES = 16 << 10;

    /** These two bound the memory that is kept for single lengths, to about 9 MiB. */
    private static final long SHORT_ARRAY_BYTES = 4 << 10;

    private static final int PLACES_FOR_A_LENGTH = 4;

    /** Sending the bytes between two values costs less than another write, if they are no more than this. */
    private static final long BRIDGED_GAP_BYTES = 8 << 10;

    /** Where a value is: alone, and with the zeros that follow it. */
    record Held(BufferRange exact, BufferRange roomy) {}

    private static final class Block {
        final GpuBuffer buffer;
        final MemorySegment bytes;
        long used;

        Block(Gpu gpu, long size) {
            buffer = GpuObject.keptByDevice(gpu.createBuffer(new BufferDescriptor(size)
                    .usage(BufferUsage.UNIFORM, BufferUsage.STORAGE)
                    .label("bound values")));
            bytes = Arena.ofAuto().allocate(size, Long.BYTES);
        }
    }

    private static final class Place {
        final Block block;
        final BufferRange range;

        /** Only zeros follow this many bytes. */
        long filled;

        Place(Block block, long offset, long size) {
            this.block = block;
            range = block.buffer.range(offset, size);
            filled = size;
        }
    }

    /** Places that a submit takes in turn. */
    private static final class Series {
        final List<Place> places = new ArrayList<>();
        int taken;
    }

    /** Cuts places from blocks, one after another. */
    private final class Heap {
        final List<Block> blocks = new ArrayList<>();
        int current;

        Place allocate(long size) {
            while (current < blocks.size()
                    && blocks.get(current).used + size
                            > blocks.get(current).buffer.size()) {
                current++;
            }
            if (current == blocks.size()) {
                blocks.add(new Block(gpu, Math.max(BLOCK_BYTES, size)));
            }
            Block block = blocks.get(current);
            var place = new Place(block, block.used, size);
            block.used += Rules.roundUp(size, alignment);
            return place;
        }
    }

    private record Span(Block block, long start, long end) {}

    private final Gpu gpu;
    private final long alignment;

    /** For values of a fixed size. Each submit fills it from the start. */
    private final Heap values = new Heap();

    /** For arrays. Its places stay where they are. */
    private final Heap arrays = new Heap();

    private final Map<Long, Series> byRoom = new HashMap<>();
    private final Map<Long, Series> byLength = new HashMap<>();
    private final List<Series> inUse = new ArrayList<>();
    private final List<Span> unsent = new ArrayList<>();

    private BoundValues(Gpu gpu) {
        this.gpu = gpu;
        alignment = Math.max(
                gpu.limit(Limit.MIN_UNIFORM_BUFFER_OFFSET_ALIGNMENT),
                gpu.limit(Limit.MIN_STORAGE_BUFFER_OFFSET_ALIGNMENT));
    }

    static BoundValues borrow(Gpu gpu) {
        BoundValues idle = gpu.idleValues.pollFirst();
        return idle != null ? idle : new BoundValues(gpu);
    }

    /** The next borrower's writes are queued after this submit, so it need not wait for the GPU. */
    void giveBack() {
        for (Block block : values.blocks) {
            block.used = 0;
        }
        values.current = 0;
        for (Series series : inUse) {
            series.taken = 0;
            if (!unsent.isEmpty()) { // The submit has failed, so the zeros never arrived.
                series.places.forEach(place -> place.filled = place.range.size);
            }
        }
        unsent.clear();
        inUse.clear();
        gpu.idleValues.addFirst(this);
    }

    /** Holds a value of a fixed size. */
    BufferRange add(byte[] value) {
        return fill(values.allocate(Rules.roundUp(value.length, Integer.BYTES)), value);
    }

    /** Holds a value that is or ends with a runtime-sized array. It is {@code measured} if the shader asks its length. */
    Held addArray(byte[] value, boolean measured) {
        long size = Rules.roundUp(value.length, Integer.BYTES);
        Series own = measured && size <= SHORT_ARRAY_BYTES ? byLength.computeIfAbsent(size, _ -> new Series()) : null;
        long most = Math.min(gpu.limit(Limit.MAX_BUFFER_SIZE), gpu.limit(Limit.MAX_STORAGE_BUFFER_BINDING_SIZE));
        long room = Math.max(size, Math.min(Math.max(alignment, Long.highestOneBit(2 * size - 1)), most & -4));
        Place place = own != null && own.taken < PLACES_FOR_A_LENGTH
                ? take(own, size)
                : take(byRoom.computeIfAbsent(Math.max(room, SHARED_ROOM_BYTES), _ -> new Series()), room);
        return new Held(fill(place, value), place.range);
    }

    private Place take(Series series, long room) {
        int index = series.taken;
        if (index == series.places.size()) {
            series.places.add(arrays.allocate(room));
        } else if (series.places.get(index).range.size < room) {
            series.places.set(index, arrays.allocate(room));
        }
        if (series.taken++ == 0) {
            inUse.add(series);
        }
        return series.places.get(index);
    }

    private BufferRange fill(Place place, byte[] value) {
        Block block = place.block;
        long offset = place.range.offset;
        long size = Rules.roundUp(value.length, Integer.BYTES);
        long changed = Math.max(size, place.filled);
        MemorySegment.copy(value, 0, block.bytes, ValueLayout.JAVA_BYTE, offset, value.length);
        if (changed > value.length) {
            block.bytes.asSlice(offset + value.length, changed - value.length).fill((byte) 0);
        }
        place.filled = size;
        markUnsent(block, offset, offset + changed);
        return size == place.range.size ? place.range : block.buffer.range(offset, size);
    }

    private void markUnsent(Block block, long start, long end) {
        // Values and arrays alternate, so the span to lengthen is one of the last two.
        for (int i = unsent.size() - 1; i >= Math.max(0, unsent.size() - 2); i--) {
            Span span = unsent.get(i);
            if (span.block().equals(block) && start >= span.start() && start <= span.end() + BRIDGED_GAP_BYTES) {
                unsent.set(i, new Span(block, span.start(), Math.max(end, span.end())));
                return;
            }
        }
        unsent.add(new Span(block, start, end));
    }

    /** Queues what has changed since the last time. The caller holds the queue's lock. */
    void send() {
        for (int i = 0; i < unsent.size(); i++) {
            Span span = unsent.get(i);
            MemorySegment bytes = span.block().bytes.asSlice(span.start(), span.end() - span.start());
            gpu.queue.writeBuffer(span.block().buffer, span.start(), bytes);
        }
        unsent.clear();
    }
}
