package dev.swell.webgpu.internal.guards;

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
public final class QuietExit {
    /** Work that never ends must not make the process impossible to stop. */
    private static final long PATIENCE_SECONDS = 10;

    private static final Duration HOLD = Duration.ofMillis(200);
    private static final Set<Device> OPEN = ConcurrentHashMap.newKeySet();

    /** An open device. */
    public interface Device {
        /** Waits for the GPU, and lets no thread give it more work while {@code action} runs. */
        void whileIdle(Runnable action);
    }

    static {
        try {
            Runtime.getRuntime().addShutdownHook(new Thread(QuietExit::quietAll, "swell-webgpu exit"));
        } catch (IllegalStateException alreadyExiting) {
            // A shutdown hook is opening the first device, and the JVM waits for that hook.
        }
    }

    private QuietExit() {}

    public static void watch(Device device) {
        OPEN.add(device);
    }

    public static void forget(Device device) {
        OPEN.remove(device);
    }

    private static void quietAll() {
        List<Device> devices = List.copyOf(OPEN);
        var idle = new CountDownLatch(devices.size());
        devices.forEach(device -> Thread.ofPlatform().daemon().start(() -> device.whileIdle(() -> hold(idle))));
        try {
            var _ = idle.await(PATIENCE_SECONDS, SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static void hold(CountDownLatch idle) {
        try {
            idle.countDown();
            var _ = idle.await(PATIENCE_SECONDS, SECONDS);
            Thread.sleep(HOLD);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
