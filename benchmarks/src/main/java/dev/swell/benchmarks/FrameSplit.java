package dev.swell.benchmarks;

import dev.swell.host.FrameCost;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.stat.StatUtils;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ScalarResult;

/** A JMH profiler that reports, beside a frame's wall time, its GPU time by timestamps and its CPU time. */
public final class FrameSplit implements InternalProfiler {
    private static final List<ScalarResult> LATEST = new CopyOnWriteArrayList<>();

    /** For JMH. */
    public FrameSplit() {}

    /** Measures frames for a while, at least one, and keeps their medians for the iteration that is ending. */
    static void sample(Supplier<FrameCost> frames, long nanos) {
        List<FrameCost> costs = new ArrayList<>();
        long start = System.nanoTime();
        do {
            costs.add(frames.get());
        } while (System.nanoTime() - start < nanos);
        keep("cpu", costs.stream().mapToDouble(FrameCost::cpuMillis));
        keep("gpu", costs.stream().flatMapToDouble(cost -> cost.gpuMillis().stream()));
    }

    private static void keep(String label, DoubleStream millis) {
        double[] values = millis.toArray();
        if (values.length > 0) {
            LATEST.add(new ScalarResult(label, StatUtils.percentile(values, 50), "ms/op", AggregationPolicy.AVG));
        }
    }

    @Override
    public String getDescription() {
        return "GPU and CPU time of a frame";
    }

    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
        LATEST.clear();
    }

    @Override
    public Collection<ScalarResult> afterIteration(
            BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
        return List.copyOf(LATEST);
    }
}
