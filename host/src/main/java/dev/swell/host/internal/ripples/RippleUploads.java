package dev.swell.host.internal.ripples;

import dev.swell.host.input.Ripple;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.function.BiConsumer;

/** Keeps the ring buffer that {@code <ripples>} reads up to date. A ripple's slot is its number modulo the length. */
public final class RippleUploads {
    static final int BYTES_PER_RIPPLE = 16;

    /** Births reach the GPU as f32 seconds from a multiple of this, which keeps them good to 4 microseconds. */
    private static final double EPOCH_SECONDS = 64;

    private final LiveRipples ripples;
    private int slots;
    private double epoch;
    private long uploadedFrom;
    private long uploadedTo;

    /** Starts with a buffer that holds none of these ripples. */
    public RippleUploads(LiveRipples ripples) {
        this.ripples = ripples;
    }

    /** Returns a time as the uploaded births count it. */
    public static double clock(double time) {
        return time % EPOCH_SECONDS;
    }

    /** Returns the bytes that the buffer must have for this frame. A buffer of a new size is taken to be empty. */
    public long reserve() {
        // A power of two, so that it seldom changes.
        int needed = Integer.highestOneBit(Math.max(ripples.live().size(), 256) - 1) << 1;
        if (needed > slots) {
            slots = needed;
            uploadedTo = 0;
        }
        return (long) slots * BYTES_PER_RIPPLE;
    }

    /** Writes the live ripples that the buffer lacks. */
    public void upload(BiConsumer<Long, ByteBuffer> buffer) {
        List<Ripple> live = ripples.live();
        long first = ripples.firstNumber();
        double now = ripples.time() - clock(ripples.time());
        uploadedTo = now != epoch || first < uploadedFrom ? first : Math.max(uploadedTo, first);
        uploadedFrom = first;
        epoch = now;
        while (uploadedTo < first + live.size()) {
            int slot = (int) (uploadedTo % slots);
            int from = (int) (uploadedTo - first);
            int count = Math.min(live.size() - from, slots - slot);
            ByteBuffer bytes = ByteBuffer.allocate(count * BYTES_PER_RIPPLE).order(ByteOrder.LITTLE_ENDIAN);
            for (Ripple ripple : live.subList(from, from + count)) {
                bytes.putFloat((float) ripple.x()).putFloat((float) (1 - ripple.y()));
                bytes.putFloat((float) (ripple.birth() - epoch)).putFloat((float) ripple.amplitude());
            }
            buffer.accept((long) slot * BYTES_PER_RIPPLE, bytes.flip());
            uploadedTo += count;
        }
    }
}
