package dev.swell.canvas;

import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuUnavailableException;
import dev.swell.webgpu.SurfaceLostException;
import dev.swell.webgpu.TextureFormat;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** Decides when a window needs a frame, and keeps it answering its user while the GPU draws one. */
final class WindowLoop extends FrameLoop {
    /** How long an idle window sleeps between updates. Input wakes it at once. */
    private static final int IDLE_MILLIS = 50;

    /** Frames may come this much faster than the display's rate before they are held back. */
    private static final double SLACK = 1.2;

    private final NativeWindow window;
    private final Swapchain swapchain;
    private final EventPump events;

    /** When the last frame began, unless there has been a rest since. */
    private OptionalLong lastFrame = OptionalLong.empty();

    private WindowLoop(Gpu gpu, NativeWindow window, CanvasOptions options) {
        super(gpu, options);
        this.window = window;
        swapchain = new Swapchain(gpu, window, options.srgb, waiter);
        events = new EventPump(window, input::deliver, () -> frameWanted = true, () -> stopped = true);
    }

    static WindowLoop open(CanvasOptions options) {
        try {
            return open(options, Sdl.hasWayland());
        } catch (GpuUnavailableException e) {
            if (Sdl.hasWayland() && Sdl.hasX11()) {
                return open(
                        options, false); // Some builds of a driver leave Wayland out, and most compositors speak X11.
            }
            throw e;
        }
    }

    private static WindowLoop open(CanvasOptions options, boolean wayland) {
        NativeWindow window = new NativeWindow(options, wayland);
        Gpu gpu = null;
        try {
            gpu = Gpu.open(options.gpu, window.surfaceSource());
            return new WindowLoop(gpu, window, options);
        } catch (RuntimeException e) {
            if (gpu != null) {
                gpu.close();
            }
            window.close();
            throw e;
        }
    }

    @Override
    TextureFormat format() {
        return swapchain.format;
    }

    @Override
    int width() {
        return window.width();
    }

    @Override
    int height() {
        return window.height();
    }

    @Override
    Optional<NativeWindow> window() {
        return Optional.of(window);
    }

    @Override
    void run(Consumer<CanvasFrame> draw) {
        if (stopped) {
            return;
        }
        input.deliverPosted(); // They came before anything that the user can have done.
        window.show();
        events.measure();
        try (DragWatch drags = new DragWatch(() -> {
            events.measure();
            turn(draw);
        })) {
            while (!stopped) {
                drags.during(() -> events.pump(isDue() ? 0 : IDLE_MILLIS));
                turn(draw);
            }
            if (window.isDisconnected()) {
                throw new CanvasException("the window or its display has gone away");
            }
        } catch (SurfaceLostException e) {
            if (!window.isDestroyed()) {
                throw new CanvasException("the window or its display has gone away", e);
            }
        } finally {
            stopped = true;
            window.hide();
        }
    }

    private boolean isDue() {
        return (animated || frameWanted) && !stopped && !window.isHidden();
    }

    private void turn(Consumer<CanvasFrame> draw) {
        if (!isStopping()) {
            update();
        }
        if (window.isHidden() && window.isDestroyed()) {
            stopped = true;
        }
        if (!isDue() || !animated) {
            lastFrame = OptionalLong.empty();
        }
        if (isDue()) {
            frame(draw);
        }
    }

    private void frame(Consumer<CanvasFrame> draw) {
        long start = System.nanoTime();
        boolean moving = animated;
        frameWanted = false;
        boolean shown = swapchain.show(vsync, target -> {
            long now = System.nanoTime();
            double delta = (now - lastFrame.orElse(now)) / 1e9;
            lastFrame = moving ? OptionalLong.of(now) : OptionalLong.empty();
            draw.accept(nextFrame(target, delta));
        });
        if (!shown) {
            frameWanted = true;
        }
        if (vsync || !shown || !moving) {
            // This stands in for vsync on displays that claim it and do not wait, as virtual and remote ones do.
            LockSupport.parkNanos(start + (long) (1e9 / (window.refreshRate() * SLACK)) - System.nanoTime());
        }
    }

    @Override
    void readEvents() {
        events.pump(0);
    }

    @Override
    void close() {
        stopped = true;
        if (swapchain.finish()) {
            try {
                gpu.close();
            } finally {
                window.close();
            }
        } else {
            Sdl.allowAnother(); // The window is left as it is, since the driver may yet touch it.
        }
    }
}
