package dev.swell.webgpu;

import dev.swell.webgpu.internal.guards.Lifetime;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * A device's submits in progress. Retaining every object that a frame uses would be most of the safe API's cost, so a
 * submit only checks that each is open, and an object that closes meanwhile is kept until those submits end.
 */
final class OpenSubmits {
    private final List<Call> calls = new ArrayList<>();

    synchronized void add(Call call) {
        calls.add(call);
    }

    synchronized void remove(Call call) {
        calls.remove(call);
    }

    /** Returns the submits whose lambdas this thread is inside, the outermost first. */
    synchronized List<PendingSubmit> onThisThread() {
        List<PendingSubmit> open = List.of();
        for (int i = 0; i < calls.size(); i++) {
            PendingSubmit pending = calls.get(i).isOnThisThread() ? calls.get(i).pending : null;
            if (pending != null) {
                open = new ArrayList<>(open);
                open.add(pending);
            }
        }
        return open;
    }

    /** Passes {@code data} to {@code write}: at once, or in its place among the commands of this thread's submit. */
    void write(WritesInSubmit.Place place, MemorySegment data, Consumer<MemorySegment> write) {
        List<PendingSubmit> open = onThisThread();
        if (open.isEmpty()) {
            write.accept(data);
            return;
        }
        int user = open.size() - 1;
        while (user > 0 && !open.get(user).call.reaches(place.memory())) {
            user--;
        }
        open.get(user).writes().write(place, data, write);
    }

    /** Inside a submit's lambda a read looks like one of its commands, but it runs ahead of them all. */
    void requireReadable(GpuObject object) {
        for (PendingSubmit pending : onThisThread()) {
            if (pending.call.reaches(object)) {
                throw readTooSoon(object);
            }
        }
    }

    static ValidationException readTooSoon(GpuObject object) {
        return new ValidationException(
                object,
                "this submit's commands already use it, and a read here would happen before all of them; read it"
                        + " after the submit");
    }

    /** {@code object} is already marked as closed, so a submit that starts after this cannot use it. */
    synchronized void keepAlive(GpuObject object, Lifetime lifetime) {
        for (Call call : calls) {
            lifetime.share();
            call.keep(object);
        }
    }
}
