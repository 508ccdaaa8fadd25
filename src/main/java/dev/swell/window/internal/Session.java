package dev.swell.window.internal;

import dev.swell.SwellException;
import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.internal.Images;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuUnavailableException;
import dev.swell.webgpu.Limit;
import dev.swell.webgpu.SurfaceLostException;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** A window from its opening to its end, however that comes: by the user, by a signal or by the display's loss. */
public final class Session {
    private static final String DISPLAY_LOST = "the window or its display has gone away";
    private static final long SHUTDOWN_SECONDS = 10;

    private final Options options;
    private final Messages messages = new Messages();
    private final Take take;
    private final CountDownLatch ended = new CountDownLatch(1);
    private volatile boolean stopping;
    private Runnable endWork = () -> {};

    private Session(Options options) {
        if (!hasDisplay()) {
            throw new SwellException("there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set."
                    + " Use 'render' to draw into a file");
        }
        this.options = options;
        take = new Take(options.recordTo, messages);
    }

    /** Shows a window until it is closed. */
    public static void run(Options options) {
        if (System.getProperty("os.name").startsWith("Mac")) {
            // Decoding an image would start AWT, which would wait for ever for the thread that SDL holds.
            System.getProperties().putIfAbsent("java.awt.headless", "true");
        }
        new Session(options).run();
    }

    /** Tells whether the environment names a display, on the systems that need one named. */
    public static boolean hasDisplay() {
        return Sdl.hasDisplay();
    }

    private void run() {
        Thread hook = new Thread(this::stop, "swell-window-stop");
        Runtime.getRuntime().addShutdownHook(hook);
        try {
            show();
        } catch (SurfaceLostException e) {
            throw new SwellException(DISPLAY_LOST, e);
        } finally {
            take.finish();
            ended.countDown();
            try {
                Runtime.getRuntime().removeShutdownHook(hook);
            } catch (IllegalStateException _) {
                // The JVM is shutting down, and the hook is what ended the window.
            }
        }
        take.check();
    }

    /** A driver's threads can crash if the process exits under them, so Ctrl-C closes the window in good order. */
    private void stop() {
        stopping = true;
        try {
            if (!ended.await(SHUTDOWN_SECONDS, TimeUnit.SECONDS)) {
                take.finish();
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    private void show() {
        Gpu opened;
        try {
            opened = Renderer.openGpu(options.adapter);
        } catch (GpuUnavailableException e) {
            showPlain(e);
            return;
        }
        try (Gpu gpu = opened) {
            checkSize(gpu.limit(Limit.MAX_TEXTURE_DIMENSION_2D));
            play(gpu, Sdl.hasWayland());
        }
    }

    private void play(Gpu gpu, boolean wayland) {
        try (NativeWindow window = new NativeWindow(options, wayland, this::lose);
                Screen screen = new Screen(gpu, window);
                Loop loop = new Loop(options, gpu, window, screen, messages, take)) {
            endWork = loop::close;
            while (!stopping && loop.step()) {
                // Each step draws a frame or waits for an event.
            }
            window.hide();
        } catch (Screen.Unreachable e) {
            if (wayland && Sdl.hasX11()) {
                play(gpu, false); // Some builds of a driver leave Wayland out, and most compositors speak X11 too.
            } else {
                showPlain(e);
            }
        }
    }

    private void checkSize(long limit) {
        Frame size = options.size;
        if (size != null && (long) Math.max(size.width(), size.height()) * options.supersampling > limit) {
            throw new SwellException("%dx%d is too large a window: a side is limited to %d pixels here"
                    .formatted(size.width(), size.height(), limit / options.supersampling));
        }
    }

    /** With no image to show, or an adapter that the user chose, the message alone is the better answer. */
    private void showPlain(RuntimeException why) {
        String reason = String.valueOf(why.getMessage());
        List<Path> images = options.source.loader().get().imageFiles();
        if (images.isEmpty() || !options.adapter.isEmpty()) {
            throw new SwellException(reason, why);
        }
        checkSize(PlainView.MAX_WINDOW_SIDE);
        BufferedImage image = Images.read(images.getFirst());
        messages.say("showing the plain image: " + reason);
        try (NativeWindow window = new NativeWindow(options, Sdl.hasWayland(), this::lose);
                PlainView view = new PlainView(window, image, "This is the plain image. " + reason)) {
            while (!stopping && view.step()) {
                // Each step waits for an event.
            }
        }
    }

    private void lose() {
        try {
            take.finish();
            messages.say(DISPLAY_LOST);
            endWork.run();
        } finally {
            ended.countDown();
            System.exit(1);
        }
    }
}
