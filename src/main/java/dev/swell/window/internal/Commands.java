package dev.swell.window.internal;

import static dev.swell.host.internal.access.HostAccess.HOST;

import dev.swell.SwellException;
import dev.swell.canvas.Canvas;
import dev.swell.effects.Effects;
import dev.swell.host.input.InputEvent;
import dev.swell.host.internal.files.Failures;
import dev.swell.host.internal.media.Images;
import dev.swell.panel.Panel;
import dev.swell.webgpu.GpuException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.DoubleFunction;
import org.apache.commons.io.FilenameUtils;

/** What the user can ask of the window, and the modes that leaves it in. */
final class Commands implements AutoCloseable {
    private static final Set<String> SHADER_EXTENSIONS = Set.of("wgsl", "glsl", "frag", "json");

    /** A key that is held would otherwise go on stepping a slow effect long after it is let go. */
    private static final int MOST_STEPS_WAITING = 4;

    private final WindowOptions options;
    private final Canvas canvas;
    private final GpuThread gpuThread;
    private final Player player;
    private final Panel panel;
    private final Messages messages;
    private final Screenshots screenshots;
    private final Inspector inspector = new Inspector();
    private boolean paused;
    private int stepsWanted;
    private boolean still;
    private boolean showsPasses;

    Commands(WindowOptions options, Canvas canvas, GpuThread gpuThread, Player player, Panel panel, Messages messages) {
        this.options = options;
        this.canvas = canvas;
        this.gpuThread = gpuThread;
        this.player = player;
        this.panel = panel;
        this.messages = messages;
        screenshots = new Screenshots(messages);
        still = options.reducedMotion;
        paused = still;
    }

    void press(Shortcut key) {
        canvas.requestFrame();
        switch (key) {
            case QUIT -> canvas.stop();
            case PANEL -> panel.setVisible(!panel.isVisible());
            case KEYS -> {
                boolean inSight = panel.isVisible() && panel.shownTab().equals(StatusText.KEYS_TAB);
                panel.showTab(inSight ? StatusText.SETTINGS_TAB : StatusText.KEYS_TAB);
                panel.setVisible(true);
            }
            case PASSES -> showsPasses = !showsPasses;
            case INSPECT -> {
                inspector.toggle();
                panel.showTab(inspector.isOn() ? Inspector.TAB : StatusText.SETTINGS_TAB);
                panel.setVisible(panel.isVisible() || inspector.isOn());
            }
            case STEP -> {
                stepsWanted = Math.min(stepsWanted + 1, MOST_STEPS_WAITING);
                paused = true;
                still = false;
            }
            case FULL_SCREEN -> canvas.setFullScreen(!canvas.isFullScreen());
            case RESTART -> player.restart();
            case SCREENSHOT -> screenshot();
            case PAUSE -> {
                paused = !paused;
                still = false;
            }
            case VSYNC -> {
                canvas.setVsync(!canvas.hasVsync());
                messages.hint(canvas.hasVsync() ? "Vsync is on" : "Vsync is off");
            }
            case COMMAND -> {
                System.out.println(Shell.command(
                        player.source(),
                        player.timeline().openedImages(),
                        player.settings(),
                        canvas.width(),
                        canvas.height()));
                messages.hint("Printed the command line in the terminal");
            }
        }
    }

    /** Has every pixel of the window, unless drawing at that size would restart a simulation. */
    private void screenshot() {
        double scale = player.isSimulation() ? options.renderScale.orElse(1) : 1;
        int width = RenderScale.apply(scale, canvas.width());
        int height = RenderScale.apply(scale, canvas.height());
        String name = FilenameUtils.getBaseName(player.source().name());
        try {
            gpuThread.run(() -> player.capture(width, height).ifPresent(picture -> screenshots.save(name, picture)));
        } catch (SwellException | GpuException e) {
            messages.say(Failures.describe(e));
        }
    }

    void pressDigit(int digit) {
        List<String> names = Effects.names();
        if (digit <= names.size()) {
            EffectSource first = options.source;
            String name = digit == 0 ? first.name() : names.get(digit - 1);
            player.switchTo(name.equals(first.name()) ? first : first.builtIn(name));
        }
    }

    void drop(Path file) {
        try {
            String extension = FilenameUtils.getExtension(file.toString());
            if (SHADER_EXTENSIONS.contains(extension.toLowerCase(Locale.ROOT))) {
                player.switchTo(player.source().shader(file));
                return;
            }
            if (still) {
                player.replaceImages(Images.list(file)); // A cross-fade would need time to pass.
            } else {
                paused = false;
                Images.list(file).forEach(image -> player.prepareAndPost(time -> new InputEvent.Open(time, image)));
            }
            Images.passedOver(file).ifPresent(messages::say);
        } catch (SwellException e) {
            messages.say(String.valueOf(e.getMessage()));
        }
    }

    /** Takes an event for the effect, which still lacks its time. */
    void play(DoubleFunction<InputEvent> event) {
        if (!still && player.effect().isPresent()) {
            player.timeline().post(event);
        }
    }

    Inspector inspector() {
        return inspector;
    }

    /** Returns how far the effect's time goes in a frame that comes so long after the last. */
    double takeSeconds(double elapsed) {
        if (stepsWanted == 0) {
            return paused ? 0 : elapsed;
        }
        if (--stepsWanted > 0) {
            canvas.requestFrame();
        }
        return player.timeline().untilNextStep();
    }

    boolean effectWantsAllKeys() {
        return player.effect().filter(HOST::wantsAllKeys).isPresent();
    }

    boolean showsPasses() {
        return showsPasses;
    }

    boolean isPaused() {
        return paused;
    }

    /** Reduced motion: paused, and deaf to input that would move the picture. */
    boolean isStill() {
        return still;
    }

    @Override
    public void close() {
        screenshots.close();
    }
}
