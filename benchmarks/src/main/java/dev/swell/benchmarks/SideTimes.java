package dev.swell.benchmarks;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.stat.StatUtils;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ScalarResult;
import org.openjdk.jmh.runner.IterationType;

/** A JMH profiler that reports, beside JMH's own time, those that a benchmark took for itself. */
public final class SideTimes implements InternalProfiler {
    private static final List<ScalarResult> LATEST = new CopyOnWriteArrayList<>();

    /** Keeps a time for the iteration that is ending. */
    public static void keep(String label, double millis) {
        keep(label, millis, "ms/op");
    }

    /** Keeps a figure that is no time. */
    public static void keep(String label, double value, String unit) {
        LATEST.add(new ScalarResult(label, value, unit, AggregationPolicy.AVG));
    }

    /** Keeps the median of some times, if there are any. */
    public static void keepMedian(String label, DoubleStream millis) {
        double[] values = millis.toArray();
        if (values.length > 0) {
            keep(label, StatUtils.percentile(values, 50));
        }
    }

    /** Repeats a measurement for a quarter of an iteration's time, and at least once; after a warm-up, never. */
    public static <T> List<T> sample(IterationParams iteration, Supplier<T> measurement) {
        List<T> samples = new ArrayList<>();
        if (iteration.getType() == IterationType.MEASUREMENT) {
            long start = System.nanoTime();
            do {
                samples.add(measurement.get());
            } while (System.nanoTime() - start < iteration.getTime().convertTo(TimeUnit.NANOSECONDS) / 4);
        }
        return samples;
    }

    @Override
    public String getDescription() {
        return "Times that a benchmark took for itself";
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
