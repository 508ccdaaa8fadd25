package dev.swell.webgpu;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;

/**
 * Keeps the GPU idle while the process exits with a device open. Exiting runs the driver's destructors, and a driver
 * thread that is still at work then crashes.
 *
 * <p>Other shutdown hooks may yet need a device, so none is closed, and each queue is held for a moment only. That is
 * enough: once the JVM has begun to halt, the holder never wakes.
 */
final class QuietExit {
    /** Work that never ends must not make the process impossible to stop. */
    private static final long PATIENCE_SECONDS = 10;

    private static final Duration HOLD = Duration.ofMillis(200);
    private static final Set<Queue> OPEN = ConcurrentHashMap.newKeySet();

    static {
        try {
            Runtime.getRuntime().addShutdownHook(new Thread(QuietExit::quietAll, "swell-webgpu exit"));
        } catch (IllegalStateException alreadyExiting) {
            // A shutdown hook is opening the first device, and the JVM waits for that hook.
        }
    }

    private QuietExit() {}

    static void watch(Queue queue) {
        OPEN.add(queue);
    }

    static void forget(Queue queue) {
        OPEN.remove(queue);
    }

    private static void quietAll() {
        List<Queue> queues = List.copyOf(OPEN);
        var idle = new CountDownLatch(queues.size());
        queues.forEach(queue -> Thread.ofPlatform().daemon().start(() -> hold(queue, idle)));
        try {
            var _ = idle.await(PATIENCE_SECONDS, SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static void hold(Queue queue, CountDownLatch idle) {
        try (var _ = queue.lock()) {
            queue.waitIdle();
            idle.countDown();
            var _ = idle.await(PATIENCE_SECONDS, SECONDS);
            Thread.sleep(HOLD);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
