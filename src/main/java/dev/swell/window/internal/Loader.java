package dev.swell.window.internal;

import dev.swell.host.Effect;
import dev.swell.host.Renderer;
import dev.swell.webgpu.AdapterType;
import dev.swell.webgpu.Gpu;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Builds a renderer on a thread of its own, and another whenever one of the effect's files changes. */
final class Loader implements AutoCloseable {
    private static final long POLL_MILLIS = 60;

    /** What came of a build. */
    sealed interface Outcome {}

    /** A renderer that is ready to draw, which its taker must close. */
    record Built(Source source, Effect effect, Renderer renderer) implements Outcome {}

    record Failed(Source source, Throwable failure) implements Outcome {}

    private final Gpu gpu;
    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().name("swell-window-loader").daemon().factory());
    private final Queue<Outcome> outcomes = new ConcurrentLinkedQueue<>();
    private final AtomicReference<@Nullable Source> requested = new AtomicReference<>();

    // The loader's thread owns the rest.
    private Source source;
    private @Nullable Effect first;
    private final Set<Path> opened = new HashSet<>();
    private FileWatch watch = new FileWatch();
    private boolean due = true;
    private boolean playing;
    private @Nullable Gpu understudy;

    Loader(Gpu gpu, Source source) {
        this.gpu = gpu;
        this.source = source;
        var _ = thread.scheduleWithFixedDelay(this::check, 0, POLL_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** Turns to another effect. Of several that are asked for during one build, the last is built. */
    void open(Source next) {
        requested.set(next);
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
        Source next = requested.getAndSet(null);
        if (next != null) {
            source = next;
            first = null;
            opened.clear();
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
            Effect effect = first.reload(watch::add);
            effect.imageFiles().forEach(watch::add);
            opened.forEach(watch::add);
            if (playing && gpu.adapter().type() == AdapterType.CPU) {
                rehearse(effect);
            }
            renderer = new Renderer(gpu, effect);
            renderer.prepare();
            renderer.setLive();
            outcomes.add(new Built(source, effect, renderer));
            playing = true;
        } catch (RuntimeException | OutOfMemoryError e) {
            if (renderer != null) {
                renderer.close();
            }
            if (!watch.changed()) { // Otherwise it may have read half a file.
                outcomes.add(new Failed(source, e));
            }
        }
    }

    /**
     * Lavapipe compiles a shader in the queue that first runs it, which would hold up the window's frames for seconds.
     * A second device has a queue of its own, and leaves the machine code in the driver's cache.
     */
    private void rehearse(Effect effect) {
        if (understudy == null) {
            understudy = Renderer.openGpu(gpu.adapter().name());
        }
        try (Renderer renderer = new Renderer(understudy, effect)) {
            renderer.prepare();
        }
    }

    /** Waits for a build that is under way. */
    @Override
    public void close() {
        thread.close();
        for (Outcome outcome = poll(); outcome != null; outcome = poll()) {
            if (outcome instanceof Built built) {
                built.renderer().close();
            }
        }
        if (understudy != null) {
            understudy.close();
        }
    }
}
