package dev.swell.benchmarks.device;

import dev.swell.benchmarks.ChosenAdapter;
import dev.swell.benchmarks.SideTimes;
import dev.swell.webgpu.Feature;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuOptions;
import dev.swell.webgpu.QuerySet;
import dev.swell.webgpu.QueryType;
import java.util.concurrent.TimeUnit;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.IterationType;

/**
 * Times one {@link DeviceCase}, on a device of its own. JMH's time is that of several runs of the job in one submit. The
 * secondary results are their count, "repeats", and one run's "work" and "gpu" time.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH fills the fields
public class DeviceBenchmark {
    /** Long enough to hide the cost of a submit, and to keep a GPU at its full clock. */
    private static final double SUBMIT_NANOS = 8e6;

    @Param("arithmetic/f32 multiply-add")
    public String job;

    @Param("0")
    public int size;

    private Gpu gpu;
    private Workload workload;
    private @Nullable QuerySet timer;
    private int repeats;

    /** For JMH. */
    public DeviceBenchmark() {}

    static Gpu openGpu() {
        return ChosenAdapter.open(
                new GpuOptions().optionalFeatures(Feature.TIMESTAMP_QUERY, Feature.SHADER_F16, Feature.SUBGROUP));
    }

    /** Checks the job's result before any time is spent on it. */
    @Setup
    public void prepare() {
        gpu = openGpu();
        try {
            workload = DeviceCase.on(gpu.adapter()).stream()
                    .filter(each -> each.name().equals(job) && each.size() == size)
                    .findFirst()
                    .orElseThrow()
                    .createOn(gpu);
            workload.reset();
            workload.run(1, null);
            workload.check();
        } catch (RuntimeException e) {
            gpu.close();
            throw e;
        }
        if (workload.isOnGpu() && gpu.features().contains(Feature.TIMESTAMP_QUERY)) {
            timer = gpu.createQuerySet(QueryType.TIMESTAMP, 2);
        }
        repeats = 1;
        for (int round = 0; round < 3; round++) {
            long start = System.nanoTime();
            run();
            repeats = Math.clamp(
                    (long) (repeats * SUBMIT_NANOS / (System.nanoTime() - start)), 1, workload.mostRepeats());
        }
    }

    /** Submits and waits. */
    @Benchmark
    public void run() {
        workload.run(repeats, null);
    }

    /** Takes GPU times outside JMH's timing, since reading them is a second round trip. */
    @TearDown(Level.Iteration)
    public void split(IterationParams iteration) {
        if (iteration.getType() != IterationType.MEASUREMENT) {
            return;
        }
        SideTimes.keep("repeats", repeats, "runs");
        SideTimes.keep("work", workload.work().amount(), workload.work().unit());
        if (timer != null) {
            DoubleStream.Builder millis = DoubleStream.builder();
            long start = System.nanoTime();
            do {
                workload.run(repeats, timer);
                long[] ticks = timer.read();
                if (ticks[0] != 0 && ticks[1] > ticks[0]) { // Some drivers give zeros, or the two in the wrong order.
                    millis.add((double) (ticks[1] - ticks[0]) * gpu.timestampPeriod() / 1e6 / repeats);
                }
            } while (System.nanoTime() - start < iteration.getTime().convertTo(TimeUnit.NANOSECONDS) / 4);
            SideTimes.keepMedian("gpu", millis.build());
        }
    }

    /** Frees the job's memory. */
    @TearDown
    public void close() {
        gpu.close();
    }
}
