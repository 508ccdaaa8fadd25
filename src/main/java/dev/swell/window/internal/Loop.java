package dev.swell.window.internal;

import dev.swell.host.input.InputEvent;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.Submission;
import dev.swell.webgpu.SurfaceLostException;
import dev.swell.webgpu.Texture;
import dev.swell.window.internal.panel.Overlay;
import dev.swell.window.internal.panel.View;
import java.util.List;

/** Decides when the window needs a frame, and draws it. */
final class Loop implements AutoCloseable {
    /** How long an idle window sleeps between looks at what its other threads have done. Input wakes it at once. */
    private static final int IDLE_MILLIS = 50;

    private final Options options;
    private final Gpu gpu;
    private final NativeWindow window;
    private final Screen screen;
    private final Messages messages;
    private final Player player;
    private final Overlay overlay;
    private final Commands commands;
    private final Events events;
    private final Status status;
    private final Pace pace = new Pace();
    private RenderScale automaticScale = new RenderScale();
    private String scaledFor = "";
    private boolean toldOfScale;
    private boolean stale = true;
    private List<String> shownMessages = List.of();

    Loop(Options options, Gpu gpu, NativeWindow window, Screen screen, Messages messages, Take take) {
        this.options = options;
        this.gpu = gpu;
        this.window = window;
        this.screen = screen;
        this.messages = messages;
        player = new Player(gpu, options, messages, take);
        overlay = new Overlay(
                options.panel,
                (name, value) -> player.prepareAndPost(time -> new InputEvent.Change(time, name, value)));
        commands = new Commands(options, window, player, overlay, messages);
        events = new Events(window, overlay, commands);
        status = new Status(player, commands, pace, messages, take);
    }

    /** Handles the events and draws a frame if one is due. Returns false once the window has been closed. */
    boolean step() {
        events.pump(isDue() ? 0 : IDLE_MILLIS);
        overlay.react(() -> status.view(scale()));
        stale |= player.update();
        stale |= commands.takeStale();
        if (commands.hasQuit() || (window.isHidden() && window.isDestroyed())) {
            return false;
        }
        if (!isDue() || !isAnimated()) {
            pace.rest();
        }
        try {
            if (isDue()) {
                frame();
            }
        } catch (SurfaceLostException e) {
            if (window.isDestroyed()) {
                return false;
            }
            throw e;
        }
        window.setTitle(status.title(window.isHidden(), scale()));
        return true;
    }

    private boolean isAnimated() {
        return !commands.isPaused() && player.isPlayable();
    }

    private boolean isDue() {
        boolean changed = (player.effect().isPresent() && player.timeline().hasPosts())
                || !shownMessages.equals(List.of(status.notice(), messages.error()));
        return !window.isHidden() && (isAnimated() || stale || changed);
    }

    private void frame() {
        boolean animated = isAnimated();
        double seconds = pace.tick();
        adaptScale(seconds);
        player.advance(seconds, window.width(), window.height());
        stale = !screen.show(window.width(), window.height(), commands.hasVsync(), this::draw);
        if (commands.hasVsync() || stale || !animated) {
            pace.holdTo(window.refreshRate());
        }
        if (!animated) {
            pace.rest();
        }
    }

    private Submission draw(Texture target) {
        double scale = scale();
        Submission picture = player.draw(
                        RenderScale.apply(scale, window.width()), RenderScale.apply(scale, window.height()), target)
                .orElseGet(() -> gpu.submit(encoder -> encoder.renderPass(target, _ -> {})));
        View view = status.view(scale);
        shownMessages = List.of(view.notice(), view.error());
        overlay.draw(target, window.displayScale(), view);
        return picture;
    }

    /** A change of size would restart a simulation, and a still picture can take its time. */
    private boolean hasAutomaticScale() {
        return options.renderScale.isEmpty() && !commands.isPaused() && !player.isSimulation();
    }

    private void adaptScale(double seconds) {
        if (!scaledFor.equals(player.source().name())) {
            scaledFor = player.source().name();
            automaticScale = new RenderScale();
        } else if (seconds > 0 && hasAutomaticScale()) {
            automaticScale.observe(seconds * 1e3);
        }
        if (automaticScale.value() < 1 && !toldOfScale) {
            toldOfScale = true;
            messages.say("the adapter is slow, so the render scale is lowered to stay interactive;"
                    + " --render-scale 1 keeps every pixel");
        }
    }

    private double scale() {
        return hasAutomaticScale() ? automaticScale.value() : options.renderScale.orElse(1);
    }

    /** Leaves no thread at work, the driver's included. Closing twice is harmless. */
    @Override
    public void close() {
        commands.close();
        player.close();
        overlay.close();
        gpu.waitIdle();
    }
}
