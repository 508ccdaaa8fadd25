package dev.swell.window.internal;

import static dev.swell.host.internal.access.HostAccess.HOST;

import dev.swell.host.Effect;
import dev.swell.host.Renderer;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.internal.source.FileWatch;
import dev.swell.webgpu.internal.source.Reloader;
import dev.swell.window.internal.TrialRunner.PlayState;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Builds a renderer on a thread of its own, and another whenever one of the effect's files changes. */
final class EffectLoader implements AutoCloseable {
    private static final Duration SLOW = Duration.ofMillis(400);

    /** What came of a build. */
    sealed interface Outcome {}

    /** A renderer that is ready to draw, which its taker must close. */
    record Built(EffectSource source, Effect effect, Renderer renderer) implements Outcome {}

    record Failed(EffectSource source, Throwable failure) implements Outcome {}

    private final Gpu gpu;
    private final Reloader thread = new Reloader("swell-window-loader");
    private final Queue<Outcome> outcomes = new ConcurrentLinkedQueue<>();
    private final AtomicReference<@Nullable EffectSource> requested = new AtomicReference<>();
    private final TrialRunner trialRunner;
    private volatile PlayState present;
    private volatile OptionalLong busySince = OptionalLong.empty();

    // The loader's thread owns the rest.
    private EffectSource source;
    private @Nullable Effect first;
    private final Set<Path> opened = new HashSet<>();
    private final FileWatch watch = new FileWatch();
    private boolean playing;

    EffectLoader(Gpu gpu, EffectSource source, PlayState start, Messages messages) {
        this.gpu = gpu;
        this.source = source;
        present = start;
        trialRunner = new TrialRunner(gpu, messages);
        thread.rebuild();
        thread.start(watch, this::build);
    }

    /** Turns to another effect. Of several that are asked for during one build, the last is built. */
    void open(EffectSource next) {
        requested.set(next);
        thread.rebuild();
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

    private void build() {
        EffectSource next = requested.getAndSet(null);
        if (next != null) {
            source = next;
            first = null;
            opened.clear();
            trialRunner.startAfresh();
        }
        Renderer renderer = null;
        try {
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
            thread.rebuild();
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
        if (first == null) {
            thread.rebuild(); // Until an effect has loaded once its files are unknown, so it is tried on every turn.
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
