package dev.swell.canvas;

import static dev.swell.webgpu.internal.access.SourceAccess.SOURCES;
import static java.util.Objects.requireNonNull;

import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuException;
import dev.swell.webgpu.Pipeline;
import dev.swell.webgpu.ShaderModule;
import dev.swell.webgpu.ShaderSource;
import dev.swell.webgpu.ValidationException;
import dev.swell.webgpu.internal.source.FileWatch;
import dev.swell.webgpu.internal.source.Reloader;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The last good pipeline of a shader whose files are watched. It changes only on the canvas's thread. */
final class LivePipeline<P extends Pipeline> implements Supplier<P> {
    private final Gpu gpu;
    private final ShaderSource source;
    private final Function<ShaderModule, P> maker;
    private final FileWatch watch = new FileWatch();
    private final Reloader reloader;

    /** What came of each build, for the canvas's thread to take. */
    private final Queue<Runnable> outcomes = new ConcurrentLinkedQueue<>();

    private volatile P current;
    private volatile boolean taken;
    private String error = "";

    /** A new pipeline may compile and yet not fit what Java binds. So the last is kept until a frame has used the new. */
    private @Nullable P fallback;

    LivePipeline(Gpu gpu, ShaderSource source, Function<ShaderModule, P> maker) {
        this.gpu = gpu;
        this.source = source;
        this.maker = maker;
        current = build();
        reloader = new Reloader("swell-shader-reloader");
        reloader.start(watch, this::rebuild);
    }

    private P build() {
        try (ShaderModule module = gpu.createShaderModule(SOURCES.gathered(source, watch::add))) {
            return requireNonNull(maker.apply(module));
        }
    }

    private void rebuild() {
        try {
            P built = build();
            outcomes.add(() -> adopt(built));
        } catch (RuntimeException | Error e) {
            if (!watch.changed()) {
                outcomes.add(() -> error = e instanceof GpuException ? String.valueOf(e.getMessage()) : named(e));
            }
        }
    }

    private String named(Object failure) {
        return source + ": " + failure;
    }

    @Override
    public P get() {
        taken = true;
        return current;
    }

    /** Returns why the files as they were last saved are not in use, or nothing. */
    String error() {
        return error;
    }

    /** Takes what has been built, and tells whether there was anything. */
    boolean update() {
        boolean any = !outcomes.isEmpty();
        for (Runnable outcome = outcomes.poll(); outcome != null; outcome = outcomes.poll()) {
            outcome.run();
        }
        return any;
    }

    private void adopt(P built) {
        if (fallback == null) {
            fallback = current;
        } else {
            current.close();
        }
        current = built;
        taken = false;
        error = "";
    }

    /** Notes that a frame has been drawn without a failure. */
    void confirm() {
        if (taken && fallback != null) {
            fallback.close();
            fallback = null;
        }
    }

    /** Goes back to the last pipeline if the new one may have caused a failure, and tells whether it has. */
    boolean revert(ValidationException failure) {
        if (!taken || fallback == null) {
            return false;
        }
        current.close();
        current = fallback;
        fallback = null;
        error = named(String.valueOf(failure.getMessage()));
        return true;
    }

    /** Stops watching, and returns what is done once no build is under way. */
    Future<?> stop() {
        return reloader.stop();
    }
}
