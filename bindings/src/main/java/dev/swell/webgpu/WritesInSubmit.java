package dev.swell.webgpu;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * The writes to buffers and textures that are made inside one submit's lambda.
 *
 * <p>wgpu carries out every write before the next submit's commands. So a write to memory that the commands already use
 * is held back, and the commands are cut there. If a later command uses the same bytes, the write is sent at its cut.
 * If none does, it is sent first, as in WebGPU, where a program may record a draw and then fill in its uniforms.
 */
final class WritesInSubmit {
    /** Larger writes are not remembered, and count as different from one another. */
    private static final int MOST_COMPARED = 64 << 10;

    /**
     * Where a write goes.
     *
     * @param offset for a buffer, its first byte; a texture counts as one byte at 0
     * @param region for a texture, a value that is equal for the same texels
     */
    record Place(GpuObject memory, long offset, long size, Object region) {
        boolean overlaps(GpuObject other, long start, long length) {
            return memory.equals(other) && start < offset + size && offset < start + length;
        }

        boolean isWholeBuffer() {
            return memory instanceof GpuBuffer buffer && size == buffer.size();
        }
    }

    private record Earlier(ByteBuffer bytes, long work) {}

    private static final class Held {
        final Place place;
        final Runnable write;
        int beforePart;

        Held(Place place, int beforePart, Runnable write) {
            this.place = place;
            this.beforePart = beforePart;
            this.write = write;
        }
    }

    private final PendingSubmit pending;
    private final Map<Place, Earlier> earlier = new HashMap<>();
    private final Deque<Held> held = new ArrayDeque<>();

    /** Those of the held writes whose bytes no command has used since. */
    private final List<Held> unused = new ArrayList<>();

    WritesInSubmit(PendingSubmit pending) {
        this.pending = pending;
    }

    /** Passes {@code data} to {@code write} now, or a copy of it later. The caller holds the queue's lock. */
    void write(Place place, MemorySegment data, Consumer<MemorySegment> write) {
        ByteBuffer bytes = ByteBuffer.wrap(data.byteSize() <= MOST_COMPARED ? data.toArray(JAVA_BYTE) : new byte[0]);
        Earlier last = earlier.get(place);
        boolean replaces = last != null && (!bytes.hasRemaining() || !bytes.equals(last.bytes()));
        if (pending.isInPass()) {
            boolean loses = place.isWholeBuffer() || (last != null && replaces && last.work() != pending.work);
            if (loses && pending.call.reaches(place.memory())) {
                throw new ValidationException(
                        place.memory(),
                        "this submit's commands already use it, and a write inside a pass would happen before all of"
                                + " them; write between two passes, or give each draw its own part of a buffer");
            }
        }
        earlier.put(place, new Earlier(bytes, pending.work));
        boolean followsHeld =
                held.stream().anyMatch(other -> other.place.overlaps(place.memory(), place.offset(), place.size()));
        if (!followsHeld && (pending.isInPass() || !pending.call.reaches(place.memory()))) {
            write.accept(data);
            return;
        }
        MemorySegment copy = pending.call.allocate(data.byteSize()).copyFrom(data);
        if (followsHeld) {
            used(place.memory(), place.offset(), place.size());
        }
        var late = new Held(place, pending.cut(), () -> write.accept(copy));
        held.add(late);
        if (!followsHeld && !replaces) {
            unused.add(late);
        }
    }

    /** Notes that a command uses these bytes. */
    void used(GpuObject memory, long offset, long size) {
        unused.removeIf(write -> write.place.overlaps(memory, offset, size));
    }

    /** Notes that a command uses the ranges of a group, of which the first are moved by dynamic offsets. */
    void used(BindGroup group, int offsetCount, MemorySegment offsets) {
        for (int i = 0; i < group.ranges.size() && !unused.isEmpty(); i++) {
            BufferRange range = group.ranges.get(i);
            long moved = i < offsetCount ? offsets.getAtIndex(JAVA_INT, i) : 0;
            used(range.buffer, range.offset + moved, range.size);
        }
    }

    /** Notes the use of what has no ranges to tell of: any texture, and the buffers of a bundle. */
    void used(GpuObject object) {
        if (unused.isEmpty()) {
            return;
        }
        if (object instanceof Texture) {
            used(object, 0, 1);
        }
        for (GpuObject memory : object.reached) {
            if (memory instanceof Texture || object instanceof RenderBundle) {
                used(memory, 0, Long.MAX_VALUE);
            }
        }
    }

    /** Once the lambda has returned, puts the writes that no later command has used ahead of all the commands. */
    void settle() {
        for (Held write : unused) {
            if (write.place.isWholeBuffer()) {
                held.remove(write);
                throw new ValidationException(
                        write.place.memory(),
                        "was written after the last of this submit's commands that use it; write it before them if it"
                                + " is for them, and otherwise after the submit");
            }
            write.beforePart = 0;
        }
    }

    /** Sends the writes that belong before a part of the commands. The caller holds the queue's lock. */
    void sendBefore(int part) {
        if (part == 0) {
            unused.stream().filter(write -> write.beforePart == 0).forEach(write -> {
                held.remove(write);
                write.write.run();
            });
        }
        while (!held.isEmpty() && held.getFirst().beforePart <= part) {
            held.removeFirst().write.run();
        }
    }

    /** A write is no command, so it takes effect even if the submit has failed. The caller holds the queue's lock. */
    void sendWhatIsLeft() {
        for (Held write : held) {
            try {
                pending.call.gpu.requireUsable();
                write.place.memory().requireSubmittable();
                write.write.run();
            } catch (GpuException _) {
                // The submit is already failing, and with the first cause.
            }
        }
        held.clear();
    }
}
