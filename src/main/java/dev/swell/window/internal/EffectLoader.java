package dev.swell.window.internal;

import static dev.swell.host.internal.access.HostAccess.HOST;

import dev.swell.host.Effect;
import dev.swell.host.Renderer;
import dev.swell.webgpu.Gpu;
import dev.swell.window.internal.TrialRunner.PlayState;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Builds a renderer on a thread of its own, and another whenever one of the effect's files changes. */
final class EffectLoader implements AutoCloseable {
    private static final long POLL_MILLIS = 60;
    private static final Duration SLOW = Duration.ofMillis(400);

    /** What came of a build. */
    sealed interface Outcome {}

    /** A renderer that is ready to draw, which its taker must close. */
    record Built(EffectSource source, Effect effect, Renderer renderer) implements Outcome {}

    record Failed(EffectSource source, Throwable failure) implements Outcome {}

    private final Gpu gpu;
    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().name("swell-window-loader").daemon().factory());
    private final Queue<Outcome> outcomes = new ConcurrentLinkedQueue<>();
    private final AtomicReference<@Nullable EffectSource> requested = new AtomicReference<>();
    private final TrialRunner trialRunner;
    private volatile PlayState present;
    private volatile OptionalLong busySince = OptionalLong.empty();

    // The loader's thread owns the rest.
    private EffectSource source;
    private @Nullable Effect first;
    private final Set<Path> opened = new HashSet<>();
    private FileWatch watch = new FileWatch();
    private boolean due = true;
    private boolean playing;

    EffectLoader(Gpu gpu, EffectSource source, PlayState start, Messages messages) {
        this.gpu = gpu;
        this.source = source;
        present = start;
        trialRunner = new TrialRunner(gpu, messages);
        var _ = thread.scheduleWithFixedDelay(this::check, 0, POLL_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** Turns to another effect. Of several that are asked for during one build, the last is built. */
    void open(EffectSource next) {
        requested.set(next);
    }

    /** Notes where the effect in sight has got to, which is where its next version will start. */
    void follow(PlayState state) {
        present = state;
    }

    /** Tells whether a build has been under way for long enough to be worth a word. */
    boolean isSlow() {
        return busySince.stream().anyMatch(start -> System.nanoTime() - start > SLOW.toNanos());
    }

    /** Watches an image that the effect has been handed since it was built. */
    void watch(Path image) {
        thread.execute(() -> {
            opened.add(image);
            watch.add(image);
        });
    }

    /** Closes a renderer, which may wait for an image to finish loading. */
    void dispose(Renderer renderer) {
        thread.execute(renderer::close);
        thread.execute(NativeHeap::trim);
    }

    @Nullable
    Outcome poll() {
        return outcomes.poll();
    }

    private void check() {
        EffectSource next = requested.getAndSet(null);
        if (next != null) {
            source = next;
            first = null;
            opened.clear();
            trialRunner.startAfresh();
        }
        if (due || first == null) {
            build();
        } else {
            due = watch.changed(); // The build waits a turn, for the editor to finish writing.
        }
    }

    private void build() {
        due = false;
        watch = new FileWatch();
        Renderer renderer = null;
        try {
            // Until an effect has loaded once its files are unknown, so it is tried again on every turn.
            first = first == null ? source.loader().get() : first;
            busySince = OptionalLong.of(System.nanoTime());
            Effect effect = first.reload(watch::add);
            HOST.imageFiles(effect).forEach(watch::add);
            opened.forEach(watch::add);
            trialRunner.run(effect, present, playing, () -> watch.changed() || requested.get() != null);
            renderer = new Renderer(gpu, effect);
            renderer.prepare();
            renderer.setLive();
            outcomes.add(new Built(source, effect, renderer));
            playing = true;
        } catch (CancellationException _) {
            due = true;
        } catch (RuntimeException | OutOfMemoryError e) {
            if (renderer != null) {
                renderer.close();
            }
            if (!watch.changed()) { // Otherwise it may have read half a file.
                outcomes.add(new Failed(source, e));
            }
        } finally {
            busySince = OptionalLong.empty();
        }
        trialRunner.getReady();
    }

    /** Ends a trial that is under way, and starts no other. */
    void callOff() {
        trialRunner.callOff();
    }

    /** Waits for a build that is under way. */
    @Override
    public void close() {
        callOff();
        thread.close();
        for (Outcome outcome = poll(); outcome != null; outcome = poll()) {
            if (outcome instanceof Built built) {
                built.renderer().close();
            }
        }
        trialRunner.close();
    }
}
