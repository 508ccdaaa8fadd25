package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.wgpuCommandBufferRelease;
import static dev.swell.webgpu.ffi.Wgpu.wgpuCommandEncoderFinish;
import static dev.swell.webgpu.ffi.Wgpu.wgpuCommandEncoderRelease;
import static dev.swell.webgpu.ffi.Wgpu.wgpuDeviceCreateCommandEncoder;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import java.lang.foreign.MemorySegment;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One native command encoder, from its creation until it is submitted or dropped. */
final class Recording implements AutoCloseable {
    /** Where wgpu-native 27.0.4.0 keeps a command buffer's "still mine to free" flag: after a pointer and an id. */
    private static final long OWNED_FLAG_OFFSET = 16;

    final Call call;
    final MemorySegment handle;
    private @Nullable Map<QuerySet, BitSet> queries;

    Recording(Call call) {
        this.call = call;
        try (var _ = call.gpu.queue.lock()) { // See forgetEndTimestamp.
            handle = wgpuDeviceCreateCommandEncoder(call.gpu.handle, MemorySegment.NULL);
        }
        Errors.Report report = Errors.take();
        if (report != null) {
            close();
            throw report.toException("command encoder");
        }
    }

    void record(Consumer<CommandEncoder> commands) {
        var encoder = new CommandEncoder(this);
        try {
            commands.accept(encoder);
        } finally {
            encoder.end();
        }
    }

    /** Returns a valid command buffer, which the caller, who holds the lock, must submit or {@link #discard}. */
    MemorySegment finish(String subject) {
        MemorySegment commands = wgpuCommandEncoderFinish(handle, MemorySegment.NULL);
        Errors.Report report = Errors.take();
        if (report != null) {
            discard(commands);
            if (queries != null) {
                forgetEndTimestamp();
            }
            throw report.toException(subject);
        }
        return commands;
    }

    /**
     * When a pass with an end timestamp fails, wgpu recycles its driver encoder with that write still pending, and the
     * next pass to get it would write to a query set that may be freed by then. So an empty pass that never runs takes
     * it first. Encoders are recycled last in, first out, and only under the queue's lock, which the caller holds.
     */
    private void forgetEndTimestamp() {
        try (var empty = new Recording(call)) {
            empty.record(commands -> commands.computePass(pass -> {}));
            discard(empty.finish("an empty pass"));
        }
    }

    /**
     * Frees a command buffer that will never be submitted.
     *
     * <p>wgpu-native 27.0.4.0 creates command buffers with the flag already cleared that submitting is meant to clear,
     * so releasing one frees nothing, and it keeps its device alive for good. No function sets the flag, so this does.
     * The loader refuses every other version.
     */
    static void discard(MemorySegment commands) {
        commands.set(JAVA_BYTE, OWNED_FLAG_OFFSET, (byte) 1);
        wgpuCommandBufferRelease(commands);
    }

    /** Returns the set's handle, and notes that these commands write one of its queries. */
    MemorySegment writeQuery(QuerySet set, QueryType type, int index) {
        MemorySegment setHandle = call.use(set);
        set.requireQuery(type, index);
        if (queries == null) {
            queries = new HashMap<>();
        }
        queries.computeIfAbsent(set, unused -> new BitSet()).set(index);
        return setHandle;
    }

    void requireWritten(QuerySet set, int first, int count) {
        BitSet written = set.written();
        if (queries != null) {
            written.or(queries.getOrDefault(set, written));
        }
        int missing = written.nextClearBit(first);
        if (missing < first + count) {
            throw new ValidationException(set, "query " + missing + " cannot be resolved before it is written");
        }
    }

    void submitted() {
        if (queries != null) {
            queries.forEach(QuerySet::markWritten);
        }
    }

    @Override
    public void close() {
        try (var _ = call.gpu.queue.lock()) {
            wgpuCommandEncoderRelease(handle);
        }
    }
}
