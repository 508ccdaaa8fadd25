package dev.swell.canvas;

import static java.util.Objects.requireNonNull;

import dev.swell.webgpu.GpuOptions;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How a canvas starts, as a mutable builder. */
public final class CanvasOptions {
    static final Size DEFAULT_SIZE = new Size(1280, 720);

    record Size(int width, int height) {}

    String title = "Canvas";

    @Nullable
    String applicationId;

    @Nullable
    Size size;

    boolean resizable = true;
    boolean fullScreen;
    boolean vsync = true;
    boolean srgb = true;
    boolean escapeStops = true;
    GpuOptions gpu = new GpuOptions();
    Runnable onDisplayLost = () -> System.err.println("The display has gone away.");
    private @Nullable PictureFiles files;

    /** Starts from the defaults. */
    public CanvasOptions() {}

    /** Sets the window's title. */
    public CanvasOptions title(String title) {
        this.title = requireNonNull(title);
        return this;
    }

    /** Sets the name, such as "org.example.game", by which a Linux desktop groups windows and finds their icon. */
    public CanvasOptions applicationId(String id) {
        applicationId = requireNonNull(id);
        return this;
    }

    /** Sets the size in pixels. The default is 1280x720 times the display's scale, or less if the screen is smaller. */
    public CanvasOptions size(int width, int height) {
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("a canvas must be at least 1x1, not " + width + "x" + height);
        }
        size = new Size(width, height);
        return this;
    }

    /** Chooses whether the user may resize the window, as by default. */
    public CanvasOptions resizable(boolean resizable) {
        this.resizable = resizable;
        return this;
    }

    /** Chooses whether the window fills the screen at first. */
    public CanvasOptions fullScreen(boolean full) {
        fullScreen = full;
        return this;
    }

    /** Chooses whether frames wait for the display at first, as by default. */
    public CanvasOptions vsync(boolean vsync) {
        this.vsync = vsync;
        return this;
    }

    /**
     * Chooses whether the frames have an sRGB format, as by default, so that a shader returns linear light. If not, a
     * shader's values go to the screen as they are, as on a browser's canvas.
     */
    public CanvasOptions srgb(boolean srgb) {
        this.srgb = srgb;
        return this;
    }

    /** Chooses whether the Escape key ends the loop, as by default. */
    public CanvasOptions escapeStops(boolean stops) {
        escapeStops = stops;
        return this;
    }

    /** Sets the adapter, features and limits to ask for. An adapter that cannot draw on the window is passed over. */
    public CanvasOptions gpu(GpuOptions options) {
        gpu = requireNonNull(options);
        return this;
    }

    /**
     * Sets what to do if an X server goes away, in place of printing a line. Xlib cannot go on after that, so the process
     * then exits with status 1. The action may save the user's work, and must not use the canvas.
     */
    public CanvasOptions onDisplayLost(Runnable action) {
        onDisplayLost = requireNonNull(action);
        return this;
    }

    /**
     * Opens no window, draws so many frames 1/60 s apart, and writes them as PNG. If the file's name holds a number's
     * place, as {@code frame-%03d.png} does, each frame is written, counting from 0. Otherwise only the last is.
     *
     * <p>The system properties {@code swell.canvas.output} and {@code swell.canvas.frames} do the same for a program
     * that does not call this.
     */
    public CanvasOptions headless(Path file, int frames) {
        files = new PictureFiles(file, frames);
        return this;
    }

    Optional<PictureFiles> pictureFiles() {
        return Optional.ofNullable(files).or(PictureFiles::fromProperties);
    }
}
