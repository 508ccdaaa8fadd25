package dev.swell.webgpu;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.List;

/**
 * The buffers that hold the Java values which one submit binds, each value in a place of its own. A submit borrows them
 * from its device and fills them from the start, so a steady frame meets the same places, and the same bind groups.
 */
final class BoundValues {
    private static final long BLOCK_BYTES = 256 << 10;

    private static final class Block {
        final GpuBuffer buffer;
        final MemorySegment bytes;
        long used;
        long sent;

        Block(Gpu gpu, long size) {
            buffer = GpuObject.keptByDevice(gpu.createBuffer(new BufferDescriptor(size)
                    .usage(BufferUsage.UNIFORM, BufferUsage.STORAGE)
                    .label("bound values")));
            bytes = Arena.ofAuto().allocate(size, Long.BYTES);
        }
    }

    private final Gpu gpu;
    private final long alignment;
    private final List<Block> blocks = new ArrayList<>();
    private int current;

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
        for (Block block : blocks) {
            block.used = 0;
            block.sent = 0;
        }
        current = 0;
        gpu.idleValues.addFirst(this);
    }

    BufferRange add(byte[] value) {
        long size = Rules.roundUp(value.length, Integer.BYTES);
        while (current < blocks.size()
                && Rules.roundUp(blocks.get(current).used, alignment) + size
                        > blocks.get(current).buffer.size()) {
            current++;
        }
        if (current == blocks.size()) {
            blocks.add(new Block(
                    gpu,
                    Math.max(BLOCK_BYTES, Math.min(2 * Long.highestOneBit(size), gpu.limit(Limit.MAX_BUFFER_SIZE)))));
        }
        Block block = blocks.get(current);
        long offset = Rules.roundUp(block.used, alignment);
        MemorySegment.copy(value, 0, block.bytes, ValueLayout.JAVA_BYTE, offset, value.length);
        block.used = offset + size;
        return new BufferRange(block.buffer, offset, size);
    }

    /** Queues the values added since the last time. The caller holds the queue's lock. */
    void send() {
        for (Block block : blocks) {
            if (block.sent < block.used) {
                gpu.queue.writeBuffer(
                        block.buffer, block.sent, block.bytes.asSlice(block.sent, block.used - block.sent));
                block.sent = block.used;
            }
        }
    }
}
