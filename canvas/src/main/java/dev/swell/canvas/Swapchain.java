package dev.swell.canvas;

import dev.swell.webgpu.AdapterType;
import dev.swell.webgpu.BackendType;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.Limit;
import dev.swell.webgpu.PresentMode;
import dev.swell.webgpu.Submission;
import dev.swell.webgpu.Surface;
import dev.swell.webgpu.SurfaceCapabilities;
import dev.swell.webgpu.SurfaceConfiguration;
import dev.swell.webgpu.SurfaceFrame;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureFormat;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A window's surface, with a few frames in flight. It waits for the GPU only through a wait that can be given up. */
final class Swapchain {
    /** The processor prepares one frame while the GPU draws the one before. More would only delay input. */
    private static final int FRAMES_IN_FLIGHT = 2;

    private static final List<TextureFormat> SRGB_FORMATS =
            List.of(TextureFormat.BGRA8_UNORM_SRGB, TextureFormat.RGBA8_UNORM_SRGB);
    private static final List<TextureFormat> PLAIN_FORMATS =
            List.of(TextureFormat.BGRA8_UNORM, TextureFormat.RGBA8_UNORM);

    private record Shape(int width, int height, boolean vsync) {}

    private final Gpu gpu;
    private final NativeWindow window;
    private final Waiter waiter;
    private final Executor driverThread;
    private final Surface surface;
    final TextureFormat format;
    private final PresentMode unsynced;
    private final Deque<Submission> inFlight = new ArrayDeque<>();
    private @Nullable Shape configured;

    Swapchain(Gpu gpu, NativeWindow window, boolean srgb, Waiter waiter) {
        this.gpu = gpu;
        this.window = window;
        this.waiter = waiter;
        surface = gpu.createSurface(window.surfaceSource().label("canvas"));
        SurfaceCapabilities offered = surface.capabilities();
        if (offered.formats().isEmpty()) {
            throw new CanvasException("the window or its display has gone away");
        }
        // A driver that runs on the processor waits for the frame inside submit and present, and OpenGL also waits for
        // any other thread's compile. No event would be read meanwhile.
        driverThread = gpu.adapter().type() == AdapterType.CPU || gpu.adapter().backend() == BackendType.OPENGL
                ? Executors.newSingleThreadExecutor(
                        Thread.ofPlatform().name("swell-canvas-driver").daemon().factory())
                : Runnable::run;
        format = firstOffered(srgb ? SRGB_FORMATS : PLAIN_FORMATS, offered.formats());
        unsynced = firstOffered(List.of(PresentMode.IMMEDIATE, PresentMode.MAILBOX), offered.presentModes());
    }

    private static <T> T firstOffered(List<T> preferred, List<T> offered) {
        return preferred.stream().filter(offered::contains).findFirst().orElseGet(offered::getFirst);
    }

    /** Has a frame drawn and shows it. Returns false if the window has none to give now, or a wait was given up. */
    boolean show(boolean vsync, Consumer<Texture> drawing) {
        if (!awaitAllBut(FRAMES_IN_FLIGHT - 1)) {
            return false;
        }
        int limit = (int) gpu.limit(Limit.MAX_TEXTURE_DIMENSION_2D);
        Shape shape = new Shape(Math.clamp(window.width(), 1, limit), Math.clamp(window.height(), 1, limit), vsync);
        if (!shape.equals(configured) && !awaitAllBut(0)) {
            return false;
        }
        SurfaceFrame frame =
                callDriver(() -> acquire(shape)).flatMap(taken -> taken).orElse(null);
        if (frame == null) {
            return false;
        }
        drawing.accept(frame.texture());
        Optional<Submission> presented = callDriver(() -> present(frame));
        presented.ifPresent(inFlight::add);
        return presented.isPresent();
    }

    private Optional<SurfaceFrame> acquire(Shape shape) {
        if (!shape.equals(configured)) {
            surface.configure(new SurfaceConfiguration(shape.width(), shape.height())
                    .format(format)
                    .presentMode(shape.vsync() ? PresentMode.FIFO : unsynced)
                    .maxFrameLatency(FRAMES_IN_FLIGHT));
            configured = shape;
        }
        return surface.acquire();
    }

    /** Returns a submission that is done when all of the frame's are. */
    private Submission present(SurfaceFrame frame) {
        Submission last = gpu.submit(_ -> {});
        frame.present();
        return last;
    }

    /** Returns the call's result, or nothing if a wait was given up. */
    private <T> Optional<T> callDriver(Supplier<T> call) {
        if (waiter.hasGivenUp()) {
            return Optional.empty();
        }
        CompletableFuture<T> result = CompletableFuture.supplyAsync(call, driverThread);
        try {
            return waiter.await(result) ? Optional.of(result.join()) : Optional.empty();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    private boolean awaitAllBut(int latest) {
        for (; inFlight.size() > latest; inFlight.removeFirst()) {
            if (!waiter.await(inFlight.getFirst())) {
                return false;
            }
        }
        return true;
    }

    /** Waits for the frames in flight, and returns whether they are done. Closing the device closes the surface. */
    boolean finish() {
        if (driverThread instanceof ExecutorService thread) {
            thread.shutdown();
        }
        return !waiter.hasGivenUp() && awaitAllBut(0);
    }
}
