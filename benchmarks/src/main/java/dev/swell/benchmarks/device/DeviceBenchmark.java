package dev.swell.benchmarks.device;

import dev.swell.benchmarks.GpuBenchmark;
import dev.swell.benchmarks.SideTimes;
import dev.swell.cli.internal.WarmUp;
import dev.swell.webgpu.Feature;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.QuerySet;
import dev.swell.webgpu.QueryType;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.IterationParams;

/**
 * Times one {@link DeviceCase}, on a device of its own. JMH's time is that of several runs of the job in one submit. The
 * secondary results are their count, "repeats", and one run's "work" and "gpu" time.
 */
@SuppressWarnings("NullAway.Init") // JMH fills the fields
public class DeviceBenchmark extends GpuBenchmark {
    /** Long enough to hide the cost of a submit, and to keep a GPU at its full clock. */
    private static final double SUBMIT_NANOS = 8e6;

    @Param("arithmetic/f32 multiply-add")
    public String job;

    @Param("0")
    public int size;

    private Workload workload;
    private @Nullable QuerySet timer;
    private int repeats;

    Gpu openGpu() {
        return openGpu(Feature.TIMESTAMP_QUERY, Feature.SHADER_F16, Feature.SUBGROUP);
    }

    /** Checks the job's result before any time is spent on it. */
    @Setup
    public void prepare() {
        openGpu();
        try {
            workload = DeviceCase.on(gpu.adapter()).stream()
                    .filter(each -> each.name().equals(job) && each.size() == size)
                    .findFirst()
                    .orElseThrow()
                    .createOn(gpu);
            workload.reset().run();
            workload.job().accept(1, null);
            workload.check().run();
        } catch (RuntimeException e) {
            gpu.close();
            throw e;
        }
        if (workload.isOnGpu() && gpu.features().contains(Feature.TIMESTAMP_QUERY)) {
            timer = gpu.createQuerySet(QueryType.TIMESTAMP, 2);
        }
        // Checking has left the GPU idle, so the count of repeats settles as its clock does.
        repeats = 1;
        WarmUp.BRIEF.run(() -> {
            long start = System.nanoTime();
            run();
            repeats = Math.clamp(
                    (long) (repeats * SUBMIT_NANOS / (System.nanoTime() - start)), 1, workload.mostRepeats());
        });
    }

    /** Submits and waits. */
    @Benchmark
    public void run() {
        workload.job().accept(repeats, null);
    }

    /** Takes GPU times outside JMH's timing, since reading them is a second round trip. */
    @TearDown(Level.Iteration)
    public void split(IterationParams iteration) {
        SideTimes.keep("repeats", repeats, "runs");
        SideTimes.keep("work", workload.work().amount(), workload.work().unit());
        QuerySet queries = timer;
        if (queries != null) {
            List<long[]> pairs = SideTimes.sample(iteration, () -> {
                workload.job().accept(repeats, queries);
                return queries.read();
            });
            SideTimes.keepMedian(
                    "gpu",
                    pairs.stream()
                            // Some drivers give zeros, or the two in the wrong order.
                            .filter(ticks -> ticks[0] != 0 && ticks[1] > ticks[0])
                            .mapToDouble(
                                    ticks -> (double) (ticks[1] - ticks[0]) * gpu.timestampPeriod() / 1e6 / repeats));
        }
    }
}
