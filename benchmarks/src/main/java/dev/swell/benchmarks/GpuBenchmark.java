package dev.swell.benchmarks;

import dev.swell.webgpu.Feature;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuOptions;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** A benchmark in milliseconds, with a device of its own on the {@link ChosenAdapter}. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // each benchmark's set-up opens the device
public abstract class GpuBenchmark {
    protected Gpu gpu;

    protected final Gpu openGpu(Feature... optional) {
        gpu = ChosenAdapter.open(new GpuOptions().optionalFeatures(optional));
        return gpu;
    }

    /** Closes the device, and so all that was made on it. */
    @TearDown
    public void close() {
        gpu.close();
    }
}
