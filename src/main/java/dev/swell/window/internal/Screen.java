package dev.swell.window.internal;

import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuUnavailableException;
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
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The window's surface, with a few frames in flight. */
final class Screen implements AutoCloseable {
    /** The processor prepares one frame while the GPU draws the one before. More would only delay input. */
    static final int FRAMES_IN_FLIGHT = 2;

    /** Formats that store what they are given, so that the panel blends as it was designed to. */
    private static final List<TextureFormat> PLAIN_FORMATS =
            List.of(TextureFormat.BGRA8_UNORM, TextureFormat.RGBA8_UNORM);

    /** The adapter works, but cannot draw on this window. */
    static final class Unreachable extends RuntimeException {
        private static final long serialVersionUID = 1;

        Unreachable(String message, @Nullable Throwable cause) {
            super(message, cause);
        }
    }

    private record Shape(int width, int height, boolean vsync) {}

    private final Surface surface;
    private final TextureFormat format;
    private final PresentMode unsynced;
    private final Deque<Submission> inFlight = new ArrayDeque<>();
    private @Nullable Shape configured;

    Screen(Gpu gpu, NativeWindow window) {
        try {
            surface = gpu.createSurface(window.surfaceSource().label("window"));
        } catch (GpuUnavailableException e) {
            throw new Unreachable(e.getMessage() + "; choose another with VK_DRIVER_FILES, or use 'render'", e);
        }
        SurfaceCapabilities offered = surface.capabilities();
        if (offered.formats().isEmpty()) {
            surface.close();
            throw new Unreachable(
                    gpu.adapter().name() + " cannot draw on this display; 'swell info' lists others for --adapter",
                    null);
        }
        format = firstOffered(PLAIN_FORMATS, offered.formats());
        unsynced = firstOffered(List.of(PresentMode.IMMEDIATE, PresentMode.MAILBOX), offered.presentModes());
    }

    private static <T> T firstOffered(List<T> preferred, List<T> offered) {
        return preferred.stream().filter(offered::contains).findFirst().orElseGet(offered::getFirst);
    }

    /** Has a frame drawn and shows it. Returns false if the window has none to give now. */
    boolean show(int width, int height, boolean vsync, Function<Texture, Submission> drawing) {
        int limit = (int) surface.gpu().limit(Limit.MAX_TEXTURE_DIMENSION_2D);
        Shape shape = new Shape(Math.min(width, limit), Math.min(height, limit), vsync);
        if (!shape.equals(configured)) {
            surface.configure(new SurfaceConfiguration(shape.width(), shape.height())
                    .format(format)
                    .presentMode(vsync ? PresentMode.FIFO : unsynced)
                    .maxFrameLatency(FRAMES_IN_FLIGHT));
            configured = shape;
        }
        while (inFlight.size() >= FRAMES_IN_FLIGHT) {
            inFlight.removeFirst().await();
        }
        Optional<SurfaceFrame> acquired = surface.acquire();
        if (acquired.isEmpty()) {
            return false;
        }
        try (SurfaceFrame frame = acquired.get()) {
            inFlight.add(drawing.apply(frame.texture()));
            frame.present();
            return true;
        }
    }

    @Override
    public void close() {
        surface.close();
    }
}
