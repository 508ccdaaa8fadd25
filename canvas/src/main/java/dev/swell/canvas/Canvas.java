package dev.swell.canvas;

import static java.util.Objects.requireNonNull;

import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuUnavailableException;
import dev.swell.webgpu.Pipeline;
import dev.swell.webgpu.ShaderException;
import dev.swell.webgpu.ShaderModule;
import dev.swell.webgpu.ShaderSource;
import dev.swell.webgpu.TextureFormat;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A window with a device that can draw on it, or in headless mode a texture whose frames go to files.
 *
 * {@snippet :
 * try (Canvas canvas = Canvas.open("Triangle")) {
 *     RenderPipeline pipeline = canvas.gpu().createRenderPipeline(SHADER, canvas.format());
 *     canvas.run(frame -> frame.renderPass(pass -> pass.setPipeline(pipeline).draw(3)));
 * }
 * }
 *
 * <p>Sizes and positions are in pixels, from the top left. Use a canvas from the thread that opened it, which is also
 * where it calls you back; only {@link #stop}, {@link #requestFrame} and {@link #post} are for any thread. On macOS
 * that must be the main thread of a JVM started with {@code -XstartOnFirstThread}. One window can be open at a time.
 */
public final class Canvas implements AutoCloseable {
    static {
        // Java's launcher sets this for macOS's -XstartOnFirstThread. There, drawing into an image would start AWT's
        // own
        // event loop, which stops the window's. The JDK reads the property once, at its first image.
        if (System.getenv("JAVA_STARTED_ON_FIRST_THREAD_"
                        + ProcessHandle.current().pid())
                != null) {
            System.getProperties().putIfAbsent("java.awt.headless", "true");
        }
    }

    private final Thread owner = Thread.currentThread();
    private final FrameLoop loop;
    private boolean running;
    private boolean closed;

    private Canvas(FrameLoop loop) {
        this.loop = loop;
    }

    /** Opens a canvas with this title, and otherwise as {@link #open(CanvasOptions)} does by default. */
    public static Canvas open(String title) {
        return open(new CanvasOptions().title(title));
    }

    /**
     * Opens a window, which appears in {@link #run}, and the fastest adapter that can draw on it.
     *
     * @throws CanvasException if there is no display, or another window is open
     * @throws GpuUnavailableException if no adapter will do, with the reason for each
     */
    public static Canvas open(CanvasOptions options) {
        Optional<PictureFiles> files = options.pictureFiles();
        Canvas canvas =
                new Canvas(files.isPresent() ? new HeadlessLoop(options, files.get()) : WindowLoop.open(options));
        if (options.escapeStops) {
            canvas.onKey(Key.ESCAPE, canvas::stop);
        }
        return canvas;
    }

    /** {@return whether the environment names a display} It is always true on Windows and macOS. */
    public static boolean hasDisplay() {
        return Sdl.hasDisplay();
    }

    /** {@return the device, which closes with this canvas} */
    public Gpu gpu() {
        return loop.gpu;
    }

    /** {@return the format of every frame's texture, which pipelines that draw on it need} */
    public TextureFormat format() {
        return loop.format();
    }

    /** {@return the width in pixels} */
    public int width() {
        return loop.width();
    }

    /** {@return the height in pixels} */
    public int height() {
        return loop.height();
    }

    /** {@return how many pixels the user expects a point of text or of a control to take, such as 1, 1.5 or 2} */
    public double displayScale() {
        return window().map(NativeWindow::displayScale).orElse(1.0);
    }

    /** {@return how many frames a second the window's display shows} It is 60 where that is not known. */
    public double refreshRate() {
        return window().map(NativeWindow::refreshRate).orElse(NativeWindow.USUAL_REFRESH_RATE);
    }

    /** {@return whether frames are being drawn for someone to see} A minimised or covered window draws none. */
    public boolean isVisible() {
        return window().map(window -> !window.isHidden()).orElse(true);
    }

    /**
     * Calls {@code draw} for each frame, until the user closes the window, {@link #stop} is called, or a headless canvas
     * has drawn its frames. Whatever a callback throws ends the loop and is thrown from here. A canvas that has stopped
     * returns at once.
     *
     * @throws CanvasException if the display refuses the window's frames, or a picture cannot be written
     */
    public void run(Consumer<CanvasFrame> draw) {
        requireUsable();
        requireNotRunning("run");
        requireNonNull(draw);
        running = true;
        try {
            loop.run(frame -> loop.live.draw(() -> draw.accept(frame)));
        } finally {
            running = false;
        }
    }

    /**
     * Makes a pipeline now, and again whenever one of the shader's files is saved.
     *
     * {@snippet :
     * Supplier<RenderPipeline> pipeline = canvas.watch(ShaderSource.load(Path.of("glow.wgsl")),
     *         shader -> canvas.gpu().createRenderPipeline(new RenderPipelineDescriptor(shader).target(canvas.format())));
     * canvas.run(frame -> frame.renderPass(pass -> pass.setPipeline(pipeline.get()).draw(3)));
     * }
     *
     * <p>After a save that does not compile, or that no longer fits what the frame binds, the last good pipeline stays.
     * The mistake goes to standard error, the window's title and {@link #shaderError}.
     *
     * @param maker makes a pipeline of the compiled shader. After the first time it runs on another thread
     * @return the pipeline to use now. Ask in each frame, since the canvas closes those that it replaces
     * @throws ShaderException if the shader has a mistake at the start
     */
    public <P extends Pipeline> Supplier<P> watch(ShaderSource source, Function<ShaderModule, P> maker) {
        requireUsable();
        LivePipeline<P> pipeline = new LivePipeline<>(gpu(), source, maker);
        loop.live.add(pipeline);
        return pipeline;
    }

    /** {@return the mistake in a {@linkplain #watch watched} shader as it was last saved, or nothing} Any thread may ask. */
    public String shaderError() {
        return loop.live.error();
    }

    /**
     * Waits for work on another thread, such as a long compile. After a quarter of a second it also reads events, so that
     * the window still answers its user.
     *
     * @return whether the work has ended, well or not; false if the canvas has stopped, and the work is still going on two
     *     seconds later. Return from your callback then, and leave the device alone
     */
    public boolean await(Future<?> work) {
        requireUsable();
        return loop.waiter.await(requireNonNull(work));
    }

    /** Makes {@link #run} return, after the callback that is under way. So does an interrupt of the canvas's thread. */
    public void stop() {
        loop.stopped = true;
    }

    /**
     * Chooses whether frames follow each other by themselves, as they do at first. If not, one is drawn only for {@link
     * #requestFrame} or when the window has lost its picture, and the frames' time stands still.
     */
    public void setAnimated(boolean animated) {
        requireUsable();
        loop.animated = animated;
    }

    /** Asks for one more frame. From another thread, it can take 50 ms for an idle canvas to notice. */
    public void requestFrame() {
        loop.frameWanted = true;
    }

    /** Adds a listener for every event. Events arrive in order: between frames, and during a long wait. */
    public void onEvent(Consumer<CanvasEvent> listener) {
        requireUsable();
        loop.input.listeners.add(requireNonNull(listener));
    }

    /** Runs {@code action} at each press of a key, but not as the key repeats. */
    public void onKey(Key key, Runnable action) {
        requireNonNull(key);
        requireNonNull(action);
        onEvent(event -> {
            if (event instanceof CanvasEvent.KeyDown down && down.key() == key && !down.repeat()) {
                action.run();
            }
        });
    }

    /**
     * Adds an action that runs after the events and before each frame, and about every 50 ms while no frames are drawn.
     * It is the place to take what other threads have finished.
     */
    public void onUpdate(Runnable action) {
        requireUsable();
        loop.updates.add(requireNonNull(action));
    }

    /** Queues an event as if the user had caused it, which is how a headless canvas gets input. */
    public void post(CanvasEvent event) {
        loop.input.posted.add(requireNonNull(event));
    }

    /** {@return whether a key is held} */
    public boolean isDown(Key key) {
        return loop.input.keys.contains(key);
    }

    /** {@return whether a button of the pointer is held} */
    public boolean isDown(PointerButton button) {
        return loop.input.buttons.contains(button);
    }

    /** {@return how far from the left edge the pointer last was} */
    public double pointerX() {
        return loop.input.pointerX();
    }

    /** {@return how far from the top edge the pointer last was} */
    public double pointerY() {
        return loop.input.pointerY();
    }

    /** Sets the window's title. Setting the same one again costs nothing. */
    public void setTitle(String title) {
        requireNonNull(title);
        requireUsable();
        loop.setTitle(title);
    }

    /** {@return whether frames wait for the display} */
    public boolean hasVsync() {
        return loop.vsync;
    }

    /** Chooses whether frames wait for the display. Without, they come as fast as the adapter and its driver allow. */
    public void setVsync(boolean vsync) {
        requireUsable();
        loop.vsync = vsync;
    }

    /** {@return whether the window fills the screen} */
    public boolean isFullScreen() {
        return window().map(NativeWindow::isFullScreen).orElse(false);
    }

    /** Asks that the window fill the screen, or not. A {@link CanvasEvent.Resize} follows if its size changes. */
    public void setFullScreen(boolean full) {
        window().ifPresent(window -> window.setFullScreen(full));
    }

    /**
     * Chooses whether the pointer is hidden and kept in the window, as for a first-person camera. Its {@link
     * CanvasEvent.PointerMove} events then have no edge to stop at.
     */
    public void setPointerLocked(boolean locked) {
        window().ifPresent(window -> window.setPointerLocked(locked));
    }

    /**
     * Chooses whether typing also gives {@link CanvasEvent.Text} events. It is off at first, since it can bring up an
     * input method or a keyboard on the screen.
     */
    public void setTextInput(boolean on) {
        window().ifPresent(window -> window.setTextInput(on));
    }

    private Optional<NativeWindow> window() {
        requireUsable();
        return loop.window();
    }

    private void requireUsable() {
        if (!Thread.currentThread().equals(owner)) {
            throw new IllegalStateException("use a canvas from the thread that opened it, '" + owner.getName()
                    + "'; other threads may call only stop, requestFrame and post");
        }
        if (closed) {
            throw new IllegalStateException("the canvas is closed");
        }
    }

    private void requireNotRunning(String action) {
        if (running) {
            throw new IllegalStateException(
                    "cannot " + action + " a canvas from inside run; call stop to end the loop");
        }
    }

    /**
     * Closes the window and the device. If a frame or awaited work is still going on after two seconds, as under a
     * shader that never ends, the window is only hidden and the device stays open. Closing again does nothing.
     */
    @Override
    public void close() {
        if (!closed) {
            requireUsable();
            requireNotRunning("close");
            closed = true;
            loop.stopped = true;
            loop.live.close(loop.waiter);
            loop.close();
        }
    }
}
