package dev.swell.webgpu.internal.guards;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.swell.webgpu.internal.interop.Destructors;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/**
 * Keeps the GPU idle while the process exits with a device open. Exiting runs the driver's destructors, and a driver
 * thread that is still at work then crashes.
 *
 * <p>Other shutdown hooks may yet need a device, so none is closed, and each queue is held for a moment only. That is
 * enough: once the JVM has begun to halt, the holder never wakes.
 *
 * <p>A compile cannot be stopped, may take minutes, and cannot be held off, as a hook may be waiting for it. So under a
 * compile, or work that outlasts a short wait, the process ends without the destructors where the system allows.
 */
public final class QuietExit {
    /** Work that never ends must not make the process impossible to stop. */
    private static final long PATIENCE_SECONDS = 10;

    /** The wait where the destructors can be skipped. */
    private static final long SHORT_PATIENCE_SECONDS = 2;

    private static final Duration HOLD = Duration.ofMillis(200);
    private static final Set<Device> OPEN = ConcurrentHashMap.newKeySet();
    private static final AtomicInteger COMPILES = new AtomicInteger();
    private static volatile boolean exiting;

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

    /** Runs a call in which the driver may compile. */
    public static <T> T compiling(Supplier<T> call) {
        COMPILES.incrementAndGet();
        try {
            if (exiting) {
                Destructors.skip();
            }
            return call.get();
        } finally {
            COMPILES.decrementAndGet();
        }
    }

    private static void quietAll() {
        List<Device> devices = List.copyOf(OPEN);
        var idle = new CountDownLatch(devices.size());
        devices.forEach(device -> Thread.ofPlatform().daemon().start(() -> device.whileIdle(() -> hold(idle))));
        try {
            if (!idle.await(SHORT_PATIENCE_SECONDS, SECONDS) && !Destructors.skip()) {
                var _ = idle.await(PATIENCE_SECONDS - SHORT_PATIENCE_SECONDS, SECONDS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        exiting = true;
        if (COMPILES.get() > 0) {
            Destructors.skip();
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
