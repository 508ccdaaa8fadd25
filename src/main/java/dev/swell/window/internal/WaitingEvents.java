package dev.swell.window.internal;

import dev.swell.host.input.InputEvent;
import dev.swell.host.internal.files.Failures;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;

/** Events that wait for their shaders or their image, and keep their order. Each still lacks its time. */
final class WaitingEvents {
    private record Waiting(CompletableFuture<Void> work, DoubleFunction<InputEvent> event) {}

    private final Deque<Waiting> queue = new ArrayDeque<>();
    private final Messages messages;

    WaitingEvents(Messages messages) {
        this.messages = messages;
    }

    void add(CompletableFuture<Void> work, DoubleFunction<InputEvent> event) {
        queue.add(new Waiting(work, event));
    }

    /** Hands over the events that are ready. One whose work has failed is reported and dropped. */
    void release(Consumer<DoubleFunction<InputEvent>> taker) {
        while (!queue.isEmpty() && queue.getFirst().work().isDone()) {
            Waiting ready = queue.removeFirst();
            if (ready.work().isCompletedExceptionally()) {
                messages.say(Failures.describe(ready.work().exceptionNow()));
            } else {
                taker.accept(ready.event());
            }
        }
    }

    boolean isEmpty() {
        return queue.isEmpty();
    }

    void clear() {
        queue.clear();
    }
}
