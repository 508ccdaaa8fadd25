package dev.swell.host;

import dev.swell.host.internal.Extent;
import dev.swell.host.internal.Pass;
import dev.swell.host.internal.Resource;
import dev.swell.host.internal.files.Failures;
import dev.swell.host.settings.Parameter;
import dev.swell.host.settings.Settings;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.Pipeline;
import dev.swell.webgpu.TextureFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Keeps the pipelines of an effect's passes: one for each combination of the bools and choices that a pass reads. They
 * compile side by side. Thread-safe.
 */
final class PassPipelines implements AutoCloseable {
    /** What the last pass draws into: a tile or the whole of a picture of this size. */
    record Picture(TextureFormat format, boolean tiled, Extent size) {}

    private record Variant(int pass, List<Double> choices, Picture picture) {}

    /** A pipeline that the first thread to get to it compiles. */
    private static final class Compilation implements Runnable {
        private final Supplier<Pipeline> work;
        private final AtomicBoolean queued = new AtomicBoolean();
        private final AtomicBoolean taken = new AtomicBoolean();
        private final CompletableFuture<Pipeline> result = new CompletableFuture<>();

        Compilation(Supplier<Pipeline> work) {
            this.work = work;
        }

        @Override
        public void run() {
            if (!taken.getAndSet(true)) {
                var _ = result.completeAsync(work, Runnable::run);
            }
        }

        Pipeline await() {
            run();
            return Failures.join(result);
        }

        void callOff() {
            if (!taken.getAndSet(true)) {
                result.cancel(false);
            }
        }

        /** Frees what it has made, once it has ended. */
        void discard() {
            callOff();
            Pipeline made = result.exceptionally(_ -> null).join();
            if (made != null) {
                made.close();
            }
        }
    }

    /** What passes are checked for. Its size stands in for any other where the code does not depend on that. */
    private static final Picture USUAL = new Picture(Resources.PICTURE_FORMAT, false, Extent.of(800, 450, 1));

    private static final long IDLE_THREAD_SECONDS = 1;

    private final List<Pass> passes;
    final PassCompiler compiler;
    private final Map<Variant, Compilation> pipelines = new ConcurrentHashMap<>();
    private final ThreadPoolExecutor threads;

    PassPipelines(Gpu gpu, Effect effect) {
        passes = effect.program().passes();
        compiler = new PassCompiler(gpu, effect);
        int cores = Runtime.getRuntime().availableProcessors();
        threads = new ThreadPoolExecutor(
                cores,
                cores,
                IDLE_THREAD_SECONDS,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                Thread.ofPlatform().name("swell-compiler").daemon().factory());
        threads.allowCoreThreadTimeOut(true);
    }

    /** Returns the values that are compiled into the shader. */
    static List<Double> constants(Settings settings) {
        List<Double> constants = new ArrayList<>();
        for (Parameter parameter : settings.parameters()) {
            if (!parameter.choices().isEmpty()) {
                constants.add(settings.number(parameter.name()));
            }
        }
        return constants;
    }

    /** The picture matters only to the pass that draws it, and to one whose code depends on its size. */
    Pipeline get(int number, Settings settings, Picture picture) {
        return compilation(number, settings, picture).await();
    }

    /** Starts to compile every pass, and does not wait. */
    void startAll(Settings settings, Picture picture) {
        compilations(_ -> true, settings, picture).forEach(this::start);
    }

    /** Compiles the passes that are {@code wanted}, and throws the mistake of the last one that has any. */
    void compile(Predicate<Pass> wanted, Settings settings, Picture picture) {
        List<Compilation> all = compilations(wanted, settings, picture);
        all.stream().skip(1).forEach(this::start);
        all.forEach(Compilation::await);
    }

    void compileAll(Settings settings) {
        compile(_ -> true, settings, USUAL);
    }

    /**
     * Compiles every pass for each of these settings, on one thread, which leaves the other cores to the frames. A
     * mistake is thrown when its pass is asked for.
     */
    void compileInBackground(List<Settings> settings, Picture picture) {
        List<Compilation> all = settings.stream()
                .flatMap(each -> compilations(_ -> true, each, picture).stream())
                .toList();
        threads.execute(() -> all.forEach(Compilation::run));
    }

    private void start(Compilation compilation) {
        if (!compilation.queued.getAndSet(true)) {
            threads.execute(compilation);
        }
    }

    /** The picture's pass comes first, so that a mistake is reported from there whichever pass meets it. */
    private List<Compilation> compilations(Predicate<Pass> wanted, Settings settings, Picture picture) {
        List<Compilation> all = new ArrayList<>();
        for (int number = passes.size() - 1; number >= 0; number--) {
            if (wanted.test(passes.get(number))) {
                all.add(compilation(number, settings, picture));
            }
        }
        return all;
    }

    private Compilation compilation(int number, Settings settings, Picture picture) {
        Pass pass = passes.get(number);
        Resource.Target target = pass.work() instanceof Pass.Draw draw ? draw.target() : null;
        boolean sized = pass.work() instanceof Pass.Launch launch && launch.sized();
        Picture drawn = number == passes.size() - 1 ? picture : USUAL;
        Picture output = new Picture(
                target != null ? Resources.format(target) : drawn.format(),
                drawn.tiled(),
                (sized ? picture : USUAL).size());
        if (sized) {
            // Dragging a window's edge would otherwise leave a pipeline for each size on the way.
            discard(other -> other.pass() == number && !other.picture().equals(output));
        }
        return pipelines.computeIfAbsent(
                new Variant(
                        number, pass.choices().stream().map(settings::number).toList(), output),
                _ -> new Compilation(
                        () -> compiler.compile(pass, settings, output.format(), output.tiled(), output.size())));
    }

    private void discard(Predicate<Variant> unwanted) {
        pipelines.forEach((variant, compilation) -> {
            if (unwanted.test(variant) && pipelines.remove(variant, compilation)) {
                compilation.discard();
            }
        });
    }

    /** Waits for the pipelines that are being compiled, and starts no other. */
    @Override
    public void close() {
        pipelines.values().forEach(Compilation::callOff);
        threads.close();
        discard(_ -> true);
    }
}
