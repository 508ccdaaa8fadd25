package dev.swell.window;

import dev.swell.SwellException;
import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.window.internal.EffectSource;
import dev.swell.window.internal.WindowOptions;
import dev.swell.window.internal.WindowSession;

/**
 * A window that shows an effect, with the panel, the keys and the live editing of {@code swell run}.
 *
 * {@snippet :
 * new Window(Effects.load("ocean")).show();
 * new Window(Effect.load(Path.of("mine.wgsl"))).size(800, 600).panel(false).show();
 * }
 *
 * <p>One window can be open at a time. On macOS, call it from the main thread of a JVM started with {@code
 * -XstartOnFirstThread -Djava.awt.headless=true}.
 */
public final class Window {
    private final WindowOptions options;

    /** Describes a window, which {@link #show()} opens. */
    public Window(Effect effect) {
        options = new WindowOptions(EffectSource.of(effect));
    }

    /** Sets the size in pixels. The default is 1280x720 times the display's scale, or less if the screen is smaller. */
    public Window size(int width, int height) {
        options.size = Frame.of(width, height);
        return this;
    }

    /** Chooses whether the panel is in sight at first, as it is by default. */
    public Window panel(boolean shown) {
        options.panel = shown;
        return this;
    }

    /** Chooses whether to fill the screen at first. */
    public Window fullScreen(boolean full) {
        options.fullScreen = full;
        return this;
    }

    /** Chooses whether to draw one still frame and start no animation. */
    public Window reducedMotion(boolean reduced) {
        options.reducedMotion = reduced;
        return this;
    }

    /**
     * Opens the window, and returns when the user has closed it. A broken shader is reported in the window. If
     * an X server goes away under it the process exits with status 1, as Xlib demands.
     *
     * @throws SwellException if there is no display or no adapter, or another window is open
     */
    public void show() {
        WindowSession.run(options);
    }
}
