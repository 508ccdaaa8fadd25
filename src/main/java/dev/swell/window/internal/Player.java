package dev.swell.window.internal;

import static dev.swell.host.internal.access.HostAccess.HOST;
import static dev.swell.host.internal.access.SettingsAccess.PARAMETERS;

import dev.swell.SwellException;
import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.FrameCost;
import dev.swell.host.Renderer;
import dev.swell.host.input.InputEvent;
import dev.swell.host.internal.files.Failures;
import dev.swell.host.settings.Settings;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuOutOfMemoryException;
import dev.swell.webgpu.ValidationException;
import dev.swell.window.internal.EffectLoader.Built;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/** The effect in the window: its renderer, its timeline, and the change to another renderer when one is ready. */
final class Player implements AutoCloseable {
    /** As many steps as a live renderer takes in a frame. With more due it would skip some, and a replay would not. */
    private static final double MOST_SIMULATED_SECONDS = 3.99 / Frame.STEPS_PER_SECOND;

    private final WindowOptions options;
    private final Messages messages;
    private final WindowRecorder recording;
    private final EffectLoader loader;
    private final WaitingEvents preparing;

    /** What the user had changed in each effect, by its name, on switching to another. */
    private final Map<String, Map<String, String>> changesLeft = new HashMap<>();

    private EffectSource wanted;
    private Timeline timeline;
    private boolean keepsTimeline = true;
    private boolean awaiting = true;
    private @Nullable Built current;

    /** The renderer before a reload, kept until the new one has drawn a frame. */
    private @Nullable Built lastGood;

    private boolean drawFailed;
    private List<String> toldNotes = List.of();

    Player(Gpu gpu, WindowOptions options, Messages messages, WindowRecorder recording) {
        this.options = options;
        this.messages = messages;
        this.recording = recording;
        preparing = new WaitingEvents(messages);
        wanted = options.source;
        timeline = new Timeline(options.time, options.script, options.replayUntil, recording::add);
        loader = new EffectLoader(gpu, wanted, new TrialRunner.PlayState(options.time, Map.of()), messages);
    }

    /** Returns the effect in sight, or the one that is loading if there is none. */
    EffectSource source() {
        return current == null ? wanted : current.source();
    }

    Optional<Effect> effect() {
        return Optional.ofNullable(current).map(Built::effect);
    }

    /** Returns the effect that is being compiled: one that has been asked for, or a saved one that takes long. */
    Optional<EffectSource> compiling() {
        return awaiting || loader.isSlow() ? Optional.of(wanted) : Optional.empty();
    }

    boolean isSimulation() {
        return current != null && current.effect().isSimulation();
    }

    Timeline timeline() {
        return timeline;
    }

    Settings settings() {
        return current == null
                ? PARAMETERS.defaults(List.of())
                : PARAMETERS.withSuitable(current.effect().settings(), changes());
    }

    /** Tells whether there is an effect, and it can be drawn. */
    boolean isPlayable() {
        return current != null && !drawFailed;
    }

    /** Changes to another effect when it is ready, from time 0. */
    void switchTo(EffectSource source) {
        loader.follow(new TrialRunner.PlayState(0, changesOf(source)));
        open(source, false);
        awaiting = true;
    }

    private Map<String, String> changesOf(EffectSource source) {
        return current != null && current.source().name().equals(source.name())
                ? changes()
                : changesLeft.getOrDefault(source.name(), Map.of());
    }

    private Map<String, String> changes() {
        return timeline.input().at(timeline.time()).changes();
    }

    /** Gives the effect other images in place of its own, with no transition. */
    void replaceImages(List<Path> images) {
        open(source().showing(images), true);
    }

    private void open(EffectSource source, boolean sameTimeline) {
        wanted = source;
        keepsTimeline = sameTimeline;
        loader.open(source);
    }

    /** Starts the effect again from time 0, with the settings that it has now. */
    void restart() {
        startOver(changes());
    }

    private void startOver(Map<String, String> changes) {
        recording.finish();
        preparing.clear();
        timeline = new Timeline(0, List.of(), Double.NEGATIVE_INFINITY, _ -> {});
        changes.forEach((name, value) -> timeline.post(time -> new InputEvent.Change(time, name, value)));
    }

    /** Posts an event once the renderer has readied what it needs, and after those that were given before it. */
    void prepareAndPost(DoubleFunction<InputEvent> event) {
        if (current != null && !timeline.isReplaying()) {
            preparing.add(current.renderer().prepare(event.apply(timeline.time())), event);
        }
    }

    /** Tells whether something has been posted, or is being prepared, that the effect does not have yet. */
    boolean hasWaitingEvents() {
        return !preparing.isEmpty() || timeline.hasPosts();
    }

    /** Takes what has become ready in the background, and tells whether the effect is another renderer's now. */
    boolean update() {
        boolean replaced = false;
        for (EffectLoader.Outcome outcome = loader.poll(); outcome != null; outcome = loader.poll()) {
            switch (outcome) {
                case EffectLoader.Failed failed
                when failed.source().equals(wanted) -> {
                    awaiting = false;
                    messages.fail(failed.failure());
                }
                case EffectLoader.Failed _ -> {}
                case Built built
                when built.source().equals(wanted) -> {
                    adopt(built);
                    replaced = true;
                }
                case Built overtaken -> loader.dispose(overtaken.renderer());
            }
        }
        preparing.release(event -> {
            timeline.post(event);
            if (event.apply(0) instanceof InputEvent.Open open) {
                loader.watch(open.image());
            }
        });
        if (current != null) {
            HOST.takeProblem(current.renderer()).ifPresent(problem -> messages.say(Failures.describe(problem)));
        }
        return replaced;
    }

    private void adopt(Built built) {
        if (options.panel && (current == null || !keepsTimeline)) {
            String controls = String.join("; ", built.effect().controls());
            messages.hint(options.reducedMotion ? "Reduced motion: P plays or pauses" : controls);
        }
        // A save that changes none of the notes does not say them again.
        List<String> notes = built.effect().notes();
        if (!notes.isEmpty() && !notes.equals(toldNotes)) {
            messages.say(String.join("\n", notes));
        }
        toldNotes = notes;
        if (!keepsTimeline) {
            if (current != null) {
                changesLeft.put(current.source().name(), changes());
            }
            startOver(changesOf(built.source()));
            dispose(lastGood);
            dispose(current);
            lastGood = null;
        } else if (lastGood == null) {
            lastGood = current;
        } else {
            dispose(current); // It never drew.
        }
        timeline.reopenImages();
        keepsTimeline = true;
        awaiting = false;
        current = built;
        drawFailed = false;
        messages.clearError();
    }

    /** Moves the effect's time on, in a window of this size. */
    void advance(double seconds, int width, int height) {
        if (current != null) {
            recording.begin(current.source(), current.effect().settings(), width, height, timeline.time());
            boolean replaying = timeline.isReplaying();
            double most = isSimulation() ? MOST_SIMULATED_SECONDS : Double.POSITIVE_INFINITY;
            timeline.advance(Math.min(seconds, most), width, height);
            recording.reach(timeline.time());
            if (keepsTimeline) {
                loader.follow(new TrialRunner.PlayState(timeline.time(), changes()));
            }
            if (replaying && !timeline.isReplaying()) {
                messages.hint("The replay has ended, and the controls are yours");
            }
        }
    }

    /** Has the present moment drawn at a size. If that fails, says why and returns false. */
    boolean draw(int width, int height, BiConsumer<Renderer, Frame> drawing) {
        while (current != null) {
            try {
                drawing.accept(current.renderer(), frame(width, height));
                dispose(lastGood);
                lastGood = null;
                if (drawFailed) {
                    drawFailed = false;
                    messages.clearError();
                }
                return true;
            } catch (SwellException | ValidationException | GpuOutOfMemoryException e) {
                messages.fail(e);
                if (lastGood == null) {
                    drawFailed = true;
                    break;
                }
                dispose(current);
                current = lastGood;
                lastGood = null;
            }
        }
        return false;
    }

    /** Returns the costs of the frames that the GPU has finished since the last call. */
    List<FrameCost> takeCosts() {
        return current == null ? List.of() : current.renderer().takeCosts();
    }

    /** Returns the present moment as an image, once the GPU has drawn it. */
    Optional<BufferedImage> capture(int width, int height) {
        return Optional.ofNullable(current).map(built -> built.renderer().image(frame(width, height)));
    }

    private Frame frame(int width, int height) {
        return Frame.of(width, height)
                .at(timeline.time())
                .withInput(timeline.input())
                .withSupersampling(options.supersampling);
    }

    private void dispose(@Nullable Built built) {
        if (built != null) {
            loader.dispose(built.renderer());
        }
    }

    /** Ends the helper process at once, where closing may have to wait. */
    void callOff() {
        loader.callOff();
    }

    @Override
    public void close() {
        dispose(lastGood);
        dispose(current);
        lastGood = null;
        current = null;
        loader.close();
    }
}
