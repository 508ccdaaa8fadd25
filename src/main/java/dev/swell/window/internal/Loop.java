package dev.swell.window.internal;

import dev.swell.SwellException;
import dev.swell.effects.Effects;
import dev.swell.host.Effect;
import dev.swell.host.input.InputEvent;
import dev.swell.internal.Images;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuException;
import dev.swell.webgpu.Submission;
import dev.swell.webgpu.Texture;
import dev.swell.window.internal.panel.Overlay;
import dev.swell.window.internal.panel.View;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** The window's frames, and its answers to the user. */
final class Loop implements Events.Receiver, AutoCloseable {
    /** How long an idle window sleeps between looks at what its other threads have done. Input wakes it at once. */
    private static final int IDLE_MILLIS = 50;

    private static final Set<String> SHADER_EXTENSIONS = Set.of("wgsl", "glsl", "frag");
    private static final List<Map.Entry<String, String>> KEYS = Shortcut.help();

    private final Options options;
    private final Gpu gpu;
    private final NativeWindow window;
    private final Screen screen;
    private final Messages messages;
    private final Take take;
    private final Player player;
    private final Overlay overlay;
    private final Events events;
    private final Screenshots screenshots;
    private final Pace pace = new Pace();
    private final RenderScale automaticScale = new RenderScale();
    private boolean vsync;
    private boolean paused;

    /** Reduced motion: paused, and deaf to input that would move the picture. */
    private boolean still;

    private boolean stale = true;
    private List<String> shownMessages = List.of();
    private boolean toldOfScale;
    private boolean quit;
    private long frames;

    Loop(Options options, Gpu gpu, NativeWindow window, Screen screen, Messages messages, Take take) {
        this.options = options;
        this.gpu = gpu;
        this.window = window;
        this.screen = screen;
        this.messages = messages;
        this.take = take;
        vsync = options.vsync;
        still = options.reducedMotion;
        paused = still;
        player = new Player(gpu, options, messages, take);
        overlay = new Overlay(
                options.panel,
                (name, value) -> player.prepareAndPost(time -> new InputEvent.Change(time, name, value)));
        events = new Events(window, overlay, this);
        screenshots = new Screenshots(messages);
        messages.hint("Loading " + options.source.title() + "…");
    }

    /** Handles the events and draws a frame if one is due. Returns false once the user has quit. */
    boolean step() {
        events.pump(isDue() ? 0 : IDLE_MILLIS);
        stale |= player.update();
        overlay.react(this::view);
        stale |= player.update();
        if (quit) {
            return false;
        }
        if (!isDue() || !isAnimated()) {
            pace.rest();
        }
        if (isDue()) {
            frame();
        }
        window.setTitle(title());
        return true;
    }

    private boolean isAnimated() {
        return !paused && player.isPlayable();
    }

    private boolean isDue() {
        boolean changed = (player.effect().isPresent() && player.timeline().hasPosts())
                || !shownMessages.equals(List.of(messages.notice(), messages.error()));
        return !window.isHidden() && (isAnimated() || stale || changed);
    }

    private void frame() {
        boolean animated = isAnimated();
        double seconds = pace.tick();
        if (seconds > 0 && hasAutomaticScale()) {
            adaptScale(seconds);
        }
        boolean replaying = player.timeline().isReplaying();
        player.advance(seconds, window.width(), window.height());
        if (replaying && !player.timeline().isReplaying()) {
            messages.hint("The replay has ended, and the controls are yours");
        }
        stale = !screen.show(window.width(), window.height(), vsync, this::draw);
        frames += stale ? 0 : 1;
        if (vsync || stale || !animated) {
            pace.holdTo(window.refreshRate());
        }
        if (!animated) {
            pace.rest();
        }
    }

    private Submission draw(Texture target) {
        Submission picture = player.draw(scaled(window.width()), scaled(window.height()), target)
                .orElseGet(() -> target.gpu().submit(commands -> commands.renderPass(target, _ -> {})));
        View view = view();
        shownMessages = List.of(view.notice(), view.error());
        overlay.draw(target, window.displayScale(), view);
        return picture;
    }

    /** A change of size would restart a simulation, and a still picture can take its time. */
    private boolean hasAutomaticScale() {
        return options.renderScale.isEmpty() && !paused && !isSimulation();
    }

    private boolean isSimulation() {
        return player.effect().filter(Effect::isSimulation).isPresent();
    }

    private void adaptScale(double seconds) {
        automaticScale.observe(seconds * 1e3);
        if (automaticScale.value() < 1 && !toldOfScale) {
            toldOfScale = true;
            messages.say("the adapter is slow, so the render scale is lowered to stay interactive;"
                    + " --render-scale 1 keeps every pixel");
        }
    }

    private double scale() {
        return hasAutomaticScale() ? automaticScale.value() : options.renderScale.orElse(1);
    }

    private int scaled(int side) {
        return (int) Math.max(1, Math.round(side * scale()));
    }

    private String status() {
        if (!player.isPlayable()) {
            return messages.error().isEmpty() ? "loading" : "stopped";
        }
        return still ? "still" : paused ? "paused" : pace.summary();
    }

    private String title() {
        return Stream.of(
                        "Swell",
                        player.source().title(),
                        window.isHidden() ? "hidden" : status(),
                        scale() < 1 ? "render scale " + Math.round(100 * scale()) + "%" : "",
                        take.isRecording() ? "recording" : "",
                        player.timeline().isReplaying() ? "replay" : "",
                        messages.error().isEmpty() ? "" : "error")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" - "));
    }

    private View view() {
        return new View(
                player.source().title(),
                status() + (scale() < 1 ? " at " + Math.round(100 * scale()) + "%" : ""),
                pace.history(),
                player.settings(),
                player.effect()
                        .map(effect -> String.join("\n", effect.controls()))
                        .orElse(""),
                KEYS,
                messages.notice(),
                messages.error());
    }

    @Override
    public void press(Shortcut key) {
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
        int width = isSimulation() ? scaled(window.width()) : window.width();
        int height = isSimulation() ? scaled(window.height()) : window.height();
        String name = FilenameUtils.getBaseName(player.source().name());
        try {
            player.capture(width, height).ifPresent(picture -> screenshots.save(name, picture));
        } catch (SwellException | GpuException e) {
            messages.say(Messages.describe(e));
        }
    }

    @Override
    public void pressDigit(int digit) {
        List<String> names = Effects.names();
        if (digit <= names.size()) {
            Source first = options.source;
            String name = digit == 0 ? first.name() : names.get(digit - 1);
            player.switchTo(name.equals(first.name()) ? first : first.builtIn(name));
        }
    }

    @Override
    public void drop(String name) {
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

    @Override
    public void play(DoubleFunction<InputEvent> event) {
        if (!still && player.effect().isPresent()) {
            player.timeline().post(event);
        }
    }

    @Override
    public void invalidate() {
        stale = true;
    }

    /** Counts the frames that have been shown. */
    long frames() {
        return frames;
    }

    Player player() {
        return player;
    }

    /** Leaves no thread at work, the driver's included. Closing twice is harmless. */
    @Override
    public void close() {
        screenshots.close();
        player.close();
        overlay.close();
        gpu.waitIdle();
    }
}
