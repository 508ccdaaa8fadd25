package dev.swell.webgpu.internal.interop;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** Zeroed memory for the structs of one call. Blocks are reused, so that a frame's few structs cost no malloc. */
public final class ScratchMemory {
    private static final int BLOCK_SIZE = 2048;
    private static final int BLOCK_ALIGNMENT = 64;

    /** It holds as many blocks as calls have ever run at once. */
    private static final ConcurrentLinkedQueue<ScratchMemory> SPARE = new ConcurrentLinkedQueue<>();

    private final MemorySegment block = Arena.ofAuto().allocate(BLOCK_SIZE, BLOCK_ALIGNMENT);
    private long top;
    private @Nullable Arena overflow;

    private ScratchMemory() {}

    public static ScratchMemory borrow() {
        ScratchMemory spare = SPARE.poll();
        return spare != null ? spare : new ScratchMemory();
    }

    /** The alignment is a power of two, and no more than a block's. */
    public MemorySegment allocate(long size, long alignment) {
        long start = (top + alignment - 1) & -alignment;
        if (size <= BLOCK_SIZE - start) {
            top = start + size;
            return block.asSlice(start, size);
        }
        if (overflow == null) {
            overflow = Arena.ofConfined();
        }
        return overflow.allocate(size, alignment);
    }

    public void giveBack() {
        if (overflow != null) {
            overflow.close();
            overflow = null;
        }
        block.asSlice(0, top).fill((byte) 0);
        top = 0;
        SPARE.add(this);
    }
}
