package dev.swell.window.internal;

import dev.swell.canvas.Canvas;
import dev.swell.canvas.CanvasEvent;
import dev.swell.canvas.CanvasFrame;
import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.panel.Panel;
import dev.swell.webgpu.AdapterType;
import dev.swell.webgpu.Submission;
import dev.swell.webgpu.Texture;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;

/** Joins the effect, the panel and the commands to a canvas: tells it when a frame is needed, and draws the frame. */
final class EffectWindow {
    /** An adapter that runs on the processor would seldom reach the display's rate, at any scale worth looking at. */
    private static final double CPU_PERIOD_MILLIS = 50;

    private final WindowOptions options;
    private final Canvas canvas;
    private final Messages messages;
    private final GpuThread gpuThread;
    private final Queue<CanvasEvent> events = new ArrayDeque<>();
    private final Player player;
    private final Panel panel;
    private final SettingsControls settings;
    private final Commands commands;
    private final PointerRouter pointer;
    private final StatusText status;
    private final FrameTimes frameTimes = new FrameTimes();
    private final boolean onCpu;
    private final FrameMeter meter;
    private RenderScale automaticScale = new RenderScale();
    private String scaledFor = "";
    private boolean toldOfScale;
    private List<String> shownMessages = List.of();

    EffectWindow(WindowOptions options, Canvas canvas, Messages messages, WindowRecorder recording) {
        this.options = options;
        this.canvas = canvas;
        this.messages = messages;
        gpuThread = new GpuThread(canvas);
        player = new Player(canvas.gpu(), options, messages, recording);
        panel = new Panel(canvas);
        panel.setVisible(options.panel);
        settings = new SettingsControls(panel, player);
        commands = new Commands(options, canvas, gpuThread, player, panel, messages);
        pointer = new PointerRouter(canvas, commands);
        onCpu = canvas.gpu().adapter().type() == AdapterType.CPU;
        meter = new FrameMeter(onCpu);
        status = new StatusText(player, commands, frameTimes, meter, messages, recording);
    }

    /** Returns once the window has been closed. {@link #end} must follow. */
    void run() {
        canvas.onEvent(event -> {
            events.add(event);
            routeEvents();
        });
        canvas.onUpdate(this::update);
        canvas.run(this::draw);
    }

    private void routeEvents() {
        while (!gpuThread.isBusy() && !events.isEmpty()) {
            route(events.remove());
        }
    }

    private void route(CanvasEvent event) {
        if (panel.handle(event) || commands.inspector().handle(event)) {
            return;
        }
        switch (event) {
            case CanvasEvent.KeyDown press -> KeyRouter.press(press, commands);
            case CanvasEvent.KeyUp release -> KeyRouter.release(release, commands);
            case CanvasEvent.FileDrop drop -> commands.drop(drop.file());
            default -> pointer.route(event);
        }
    }

    private void update() {
        if (player.update()
                || (player.isPlayable() && commands.inspector().wantsFrame())
                || (player.effect().isPresent() && player.timeline().hasPosts())
                || !shownMessages.equals(List.of(status.notice(), messages.error()))) {
            canvas.requestFrame();
        }
        canvas.setAnimated(!commands.isPaused() && player.isPlayable());
        canvas.setTitle(status.title(!canvas.isVisible(), scale()));
    }

    private void draw(CanvasFrame frame) {
        double interval = frame.delta() * 1e3;
        if (interval > 0) {
            frameTimes.add(interval);
        }
        status.addRows(panel, settings);
        var _ = player.update();
        player.advance(commands.takeSeconds(frame.delta()), frame.width(), frame.height());
        double period = onCpu ? CPU_PERIOD_MILLIS : 1e3 / canvas.refreshRate();
        gpuThread.run(() -> {
            adaptScale(meter.loads(player.takeCosts()), interval, period);
            double scale = scale();
            if (!player.draw(
                    RenderScale.apply(scale, frame.width()),
                    RenderScale.apply(scale, frame.height()),
                    (renderer, moment) -> meter.draw(
                            renderer, moment, scale, interval, () -> submit(renderer, moment, frame.texture())))) {
                frame.renderPass(_ -> {});
            }
            shownMessages = status.addOutcome(panel, scale);
            panel.draw(frame);
        });
        routeEvents();
    }

    private Submission submit(Renderer renderer, Frame moment, Texture target) {
        Inspector inspector = commands.inspector();
        return inspector.isOn() ? inspector.draw(renderer, moment, target) : renderer.draw(moment, target);
    }

    /** A change of size would restart a simulation or move the pixel that is inspected, and a still picture can take its time. */
    private boolean hasAutomaticScale() {
        return options.renderScale.isEmpty()
                && !commands.isPaused()
                && !player.isSimulation()
                && !commands.inspector().isOn();
    }

    private void adaptScale(List<FrameLoad> loads, double interval, double period) {
        if (!scaledFor.equals(player.source().name())) {
            scaledFor = player.source().name();
            automaticScale = new RenderScale();
        } else if (hasAutomaticScale()) {
            loads.forEach(load -> automaticScale.observe(load, period));
            automaticScale.advance(interval);
        }
        if (automaticScale.value() < 1 && !toldOfScale) {
            toldOfScale = true;
            messages.say("the adapter is slow, so the render scale is lowered to keep up;"
                    + " --render-scale 1 keeps every pixel");
        }
    }

    private double scale() {
        return hasAutomaticScale() ? automaticScale.value() : options.renderScale.orElse(1);
    }

    /**
     * Ends all work, and returns whether no thread is left at it, the driver's included. A compile or a frame cannot be
     * stopped, so one that takes too long is left to run.
     */
    boolean end() {
        commands.close();
        player.callOff();
        return gpuThread.finish(() -> {
            player.close();
            commands.inspector().close();
            canvas.gpu().waitIdle();
            panel.close();
        });
    }
}
