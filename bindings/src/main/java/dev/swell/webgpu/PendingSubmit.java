package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.wgpuCommandBufferRelease;
import static dev.swell.webgpu.ffi.Wgpu.wgpuCommandEncoderFinish;
import static dev.swell.webgpu.ffi.Wgpu.wgpuCommandEncoderRelease;
import static dev.swell.webgpu.ffi.Wgpu.wgpuDeviceCreateCommandEncoder;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.util.Objects.requireNonNull;

import dev.swell.webgpu.internal.interop.NativeErrors;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The commands of one submit, until they are sent or dropped. They are in one native encoder, unless a write or another
 * submit has had to go between them, or they have too many passes for Metal: then they are in several parts.
 */
final class PendingSubmit implements AutoCloseable {
    /** Where wgpu-native 27.0.4.0 keeps a command buffer's "still mine to free" flag: after a pointer and an id. */
    private static final long OWNED_FLAG_OFFSET = 16;

    final Call call;
    final List<Runnable> ifDropped = new ArrayList<>();
    final List<Runnable> whenEnded = new ArrayList<>();

    /** The native encoder of the last part. */
    MemorySegment handle;

    /** Counts the draws, dispatches and passes so far. */
    long work;

    /** Whether they run a pipeline that prints or is checked. */
    boolean logs;

    /** The textures that the open pass draws on, if it is a render pass. */
    List<Texture> attachments = List.of();

    /** What is noted of the open pass, if a {@link PassTimer} times it. */
    @Nullable
    TimedPass timedPass;

    private final List<MemorySegment> parts = new ArrayList<>(1);
    private int partsSent;
    private int passes;
    private @Nullable BoundValues values;
    private @Nullable CommandEncoder encoder;
    private @Nullable Map<QuerySet, BitSet> queries;
    private @Nullable GpuException failure;

    PendingSubmit(Call call) {
        this.call = call;
        handle = newPart();
    }

    private MemorySegment newPart() {
        try (var _ = call.gpu.queue.lock()) { // See forgetEndTimestamp.
            MemorySegment part = wgpuDeviceCreateCommandEncoder(call.gpu.handle, MemorySegment.NULL);
            NativeErrors.Report report = NativeErrors.take();
            if (report != null) {
                wgpuCommandEncoderRelease(part);
                throw report.toException("command encoder");
            }
            parts.add(part);
            return part;
        }
    }

    void record(Consumer<CommandEncoder> commands) {
        encoder = new CommandEncoder(this);
        try {
            commands.accept(encoder);
        } finally {
            encoder.end();
        }
        if (failure != null) {
            throw failure;
        }
        if (call.writes != null) {
            call.writes.settle();
        }
    }

    WritesInSubmit writes() {
        if (call.writes == null) {
            call.writes = new WritesInSubmit(this);
        }
        return call.writes;
    }

    BoundValues values() {
        if (values == null) {
            values = BoundValues.borrow(call.gpu);
        }
        return values;
    }

    /** Queues the values that the commands have bound. The caller holds the queue's lock. */
    void sendValues() {
        if (values != null) {
            values.send();
        }
    }

    boolean isInPass() {
        return encoder != null && encoder.isSuspended();
    }

    /** Returns the frame that these commands' passes are timed in. Those of a trial, which never run, are in none. */
    @Nullable
    TimedFrame timedFrame() {
        return isSubmit() ? call.gpu.queue.timedFrame.get() : null;
    }

    private boolean isSubmit() {
        return equals(call.pending);
    }

    /** Notes that a pass has ended, and starts another part if the last has as many as the device can hold. */
    void countPass() {
        if (++passes % call.gpu.queue.mostUnsentPasses == 0 && isSubmit()) {
            moveToNewPart();
        }
    }

    /** Tells whether the device can hold all the parts finished at once. A part takes about what a pass does. */
    boolean fitsAtOnce() {
        return passes + parts.size() <= call.gpu.queue.mostUnsentPasses;
    }

    /** Starts another part, unless a pass is open or the last has used nothing, and returns its place among those unsent. */
    int cut() {
        if (!isInPass() && call.markUses()) {
            moveToNewPart();
        }
        return parts.size() - 1 - partsSent;
    }

    private void moveToNewPart() {
        handle = newPart();
        requireNonNull(encoder).moveTo(handle);
    }

    /** Keeps the order of the source when {@code inner}, a submit inside this one's lambda, uses the same memory. */
    void goBefore(PendingSubmit inner) {
        List<GpuObject> shared =
                inner.call.reachedMemory().stream().filter(call::reaches).toList();
        if (isInPass()) {
            for (Texture attachment : attachments) {
                if (shared.contains(attachment)) {
                    throw new ValidationException(
                            attachment,
                            "an open pass draws on it, and a submit inside that pass would run first; move the submit"
                                    + " before or after the pass");
                }
            }
        } else if (!shared.isEmpty()) {
            moveToNewPart();
            try {
                call.gpu.queue.submit(this, parts.size() - 1 - partsSent);
            } catch (GpuException e) {
                failure = e; // The commands are lost, even if the lambda catches this.
                throw e;
            }
            call.forgetUses();
        }
    }

    int unsentParts() {
        return parts.size() - partsSent;
    }

    /** Returns valid command buffers for the next parts, which the caller, who holds the lock, must submit or discard. */
    List<MemorySegment> finish(String subject, int count) {
        List<MemorySegment> finished = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            finished.add(wgpuCommandEncoderFinish(parts.get(partsSent++), MemorySegment.NULL));
            NativeErrors.Report report = NativeErrors.take();
            if (report != null) {
                discard(finished.removeLast());
                if (queries != null) {
                    forgetEndTimestamp();
                }
                finished.forEach(PendingSubmit::discard);
                throw report.toException(subject);
            }
        }
        return finished;
    }

    /** Has wgpu validate commands that will never run. The caller holds the lock. */
    void validate(String subject) {
        finish(subject, unsentParts()).forEach(PendingSubmit::discard);
    }

    /**
     * When a pass with an end timestamp fails, wgpu recycles its driver encoder with that write still pending, and the
     * next pass to get it would write to a query set that may be freed by then. So an empty pass that never runs takes
     * it first. Encoders are recycled last in, first out, and only under the queue's lock, which the caller holds.
     */
    private void forgetEndTimestamp() {
        try (var own = new Call(call.gpu);
                var empty = new PendingSubmit(own)) {
            empty.record(commands -> commands.computePass(pass -> {}));
            empty.validate("an empty pass");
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

    /** Returns the queries of a set that the unsent commands write. */
    BitSet written(QuerySet set) {
        return queries == null ? new BitSet() : queries.getOrDefault(set, new BitSet());
    }

    void submitted() {
        ifDropped.clear();
        if (queries != null) {
            queries.forEach(QuerySet::markWritten);
            queries = null;
        }
    }

    @Override
    public void close() {
        try (var _ = call.gpu.queue.lock()) {
            for (int i = 0; i < parts.size(); i++) {
                wgpuCommandEncoderRelease(parts.get(i));
            }
            if (call.writes != null) {
                call.writes.sendWhatIsLeft();
            }
        }
        if (values != null) {
            values.giveBack();
        }
        try {
            ifDropped.forEach(Runnable::run);
        } finally {
            whenEnded.forEach(Runnable::run);
        }
    }
}
