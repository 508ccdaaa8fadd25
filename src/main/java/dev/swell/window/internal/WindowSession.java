package dev.swell.window.internal;

import static dev.swell.host.internal.access.HostAccess.HOST;

import dev.swell.SwellException;
import dev.swell.canvas.Canvas;
import dev.swell.canvas.CanvasException;
import dev.swell.canvas.CanvasOptions;
import dev.swell.canvas.PlainWindow;
import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.host.internal.FirstThread;
import dev.swell.host.internal.media.Images;
import dev.swell.webgpu.GpuUnavailableException;
import dev.swell.webgpu.Limit;
import dev.swell.window.internal.trial.ProcessExit;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A window from its opening to its end, however that comes: by the user, by a signal or by the display's loss. */
public final class WindowSession {
    private static final long SHUTDOWN_SECONDS = 10;
    private static final int INTERRUPTED_STATUS = 130;
    private static final int MAX_PLAIN_WINDOW_SIDE = 16_384;
    private static final int MAX_PLAIN_IMAGE_SIDE = 4096;

    private final WindowOptions options;
    private final Messages messages = new Messages();
    private final WindowRecorder recording;
    private final CountDownLatch ended = new CountDownLatch(1);
    private volatile boolean signalled;
    private volatile @Nullable Canvas canvas;
    private @Nullable EffectWindow loop;

    private WindowSession(WindowOptions options) {
        if (!Canvas.hasDisplay()) {
            throw new SwellException("there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set."
                    + " Use 'render' to draw into a file");
        }
        this.options = options;
        recording = new WindowRecorder(options.recordTo, messages);
    }

    /** Shows a window until it is closed. */
    public static void run(WindowOptions options) {
        FirstThread.requireHeadlessAwt();
        new WindowSession(options).run();
    }

    private void run() {
        Thread hook = new Thread(this::stop, "swell-window-stop");
        Runtime.getRuntime().addShutdownHook(hook);
        try {
            show();
        } catch (CanvasException e) {
            throw new SwellException(e.getMessage() + "; 'render' needs no window", e);
        } finally {
            recording.finish();
            ended.countDown();
            try {
                Runtime.getRuntime().removeShutdownHook(hook);
            } catch (IllegalStateException _) {
                // The JVM is shutting down, and the hook is what ended the window.
            }
        }
        recording.check();
    }

    /** A driver's threads can crash if the process exits under them, so Ctrl-C closes the window in good order. */
    private void stop() {
        signalled = true;
        Canvas open = canvas;
        try {
            if (open != null) {
                open.stop();
                var _ = ended.await(SHUTDOWN_SECONDS, TimeUnit.SECONDS);
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
        recording.finish();
    }

    private CanvasOptions canvasOptions() {
        CanvasOptions chosen = new CanvasOptions()
                .title("Swell")
                .applicationId("dev.swell")
                .fullScreen(options.fullScreen)
                .vsync(options.vsync)
                .srgb(false) // The panel is designed to blend in sRGB values.
                .gpu((options.debug ? Renderer.gpuOptions().debug(true) : Renderer.gpuOptions())
                        .adapter(options.adapter))
                .onDisplayLost(this::lose);
        Frame size = options.size;
        return size == null ? chosen : chosen.size(size.width(), size.height());
    }

    private void show() {
        Canvas opened;
        try {
            opened = Canvas.open(canvasOptions());
        } catch (GpuUnavailableException e) {
            showPlain(e);
            return;
        }
        canvas = opened;
        try (opened) {
            checkSize(opened.gpu().limit(Limit.MAX_TEXTURE_DIMENSION_2D));
            EffectWindow playing = new EffectWindow(options, opened, messages, recording);
            loop = playing;
            boolean idle;
            try {
                playing.run();
            } finally {
                idle = playing.end();
            }
            if (!idle && options.ownsProcess) {
                recording.finish();
                ProcessExit.now(signalled ? INTERRUPTED_STATUS : recording.hasFailed() ? 1 : 0);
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
        List<Path> images = HOST.imageFiles(options.source.loader().get());
        if (images.isEmpty() || !options.adapter.isEmpty()) {
            throw new SwellException(reason, why);
        }
        checkSize(MAX_PLAIN_WINDOW_SIDE);
        BufferedImage image = Images.fit(Images.read(images.getFirst()), MAX_PLAIN_IMAGE_SIDE);
        messages.say("showing the plain image: " + reason);
        PlainWindow.show(canvasOptions().title("Swell - no adapter"), image, "This is the plain image. " + reason);
    }

    private void lose() {
        try {
            recording.finish();
            messages.say("the window or its display has gone away");
            if (loop != null && !loop.end() && options.ownsProcess) {
                ProcessExit.now(1);
            }
        } finally {
            ended.countDown();
        }
    }
}
