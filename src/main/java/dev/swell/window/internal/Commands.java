package dev.swell.window.internal;

import dev.swell.SwellException;
import dev.swell.effects.Effects;
import dev.swell.host.input.InputEvent;
import dev.swell.internal.Failures;
import dev.swell.internal.Images;
import dev.swell.webgpu.GpuException;
import dev.swell.window.internal.panel.Overlay;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.DoubleFunction;
import org.apache.commons.io.FilenameUtils;

/** What the user can ask of the window, and the modes that leaves it in. */
final class Commands implements AutoCloseable {
    private static final Set<String> SHADER_EXTENSIONS = Set.of("wgsl", "glsl", "frag");

    private final Options options;
    private final NativeWindow window;
    private final Player player;
    private final Overlay overlay;
    private final Messages messages;
    private final Screenshots screenshots;
    private boolean vsync;
    private boolean paused;
    private boolean still;
    private boolean stale;
    private boolean quit;

    Commands(Options options, NativeWindow window, Player player, Overlay overlay, Messages messages) {
        this.options = options;
        this.window = window;
        this.player = player;
        this.overlay = overlay;
        this.messages = messages;
        screenshots = new Screenshots(messages);
        vsync = options.vsync;
        still = options.reducedMotion;
        paused = still;
    }

    void press(Shortcut key) {
        stale = true;
        switch (key) {
            case QUIT -> quit = true;
            case PANEL -> overlay.togglePanel();
            case KEYS -> overlay.toggleKeys();
            case FULL_SCREEN -> window.toggleFullScreen();
            case RESTART -> player.restart();
            case SCREENSHOT -> screenshot();
            case PAUSE -> {
                paused = !paused;
                still = false;
            }
            case VSYNC -> {
                vsync = !vsync;
                messages.hint(vsync ? "Vsync is on" : "Vsync is off");
            }
            case COMMAND -> {
                System.out.println(Shell.command(
                        player.source(),
                        player.timeline().openedImages(),
                        player.settings(),
                        window.width(),
                        window.height()));
                messages.hint("Printed the command line in the terminal");
            }
        }
    }

    /** Has every pixel of the window, unless drawing at that size would restart a simulation. */
    private void screenshot() {
        double scale = player.isSimulation() ? options.renderScale.orElse(1) : 1;
        int width = RenderScale.apply(scale, window.width());
        int height = RenderScale.apply(scale, window.height());
        String name = FilenameUtils.getBaseName(player.source().name());
        try {
            player.capture(width, height).ifPresent(picture -> screenshots.save(name, picture));
        } catch (SwellException | GpuException e) {
            messages.say(Failures.describe(e));
        }
    }

    void pressDigit(int digit) {
        List<String> names = Effects.names();
        if (digit <= names.size()) {
            Source first = options.source;
            String name = digit == 0 ? first.name() : names.get(digit - 1);
            player.switchTo(name.equals(first.name()) ? first : first.builtIn(name));
        }
    }

    void drop(String name) {
        try {
            Path file = Path.of(name);
            String extension = FilenameUtils.getExtension(name);
            if (SHADER_EXTENSIONS.contains(extension.toLowerCase(Locale.ROOT))) {
                player.switchTo(player.source().shader(file));
            } else if (still) {
                player.replaceImages(Images.list(file)); // A cross-fade would need time to pass.
            } else {
                paused = false;
                Images.list(file).forEach(image -> player.prepareAndPost(time -> new InputEvent.Open(time, image)));
            }
        } catch (SwellException | InvalidPathException e) {
            messages.say(String.valueOf(e.getMessage()));
        }
    }

    /** Takes an event for the effect, which still lacks its time. */
    void play(DoubleFunction<InputEvent> event) {
        if (!still && player.effect().isPresent()) {
            player.timeline().post(event);
        }
    }

    /** Notes that the window's picture is out of date, or lost. */
    void invalidate() {
        stale = true;
    }

    /** Tells whether anything since the last call needs a new frame. */
    boolean takeStale() {
        boolean was = stale;
        stale = false;
        return was;
    }

    boolean hasVsync() {
        return vsync;
    }

    boolean isPaused() {
        return paused;
    }

    /** Reduced motion: paused, and deaf to input that would move the picture. */
    boolean isStill() {
        return still;
    }

    boolean hasQuit() {
        return quit;
    }

    @Override
    public void close() {
        screenshots.close();
    }
}
