package dev.swell.benchmarks;

import java.util.Collection;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.stat.StatUtils;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ScalarResult;

/** A JMH profiler that reports, beside JMH's own time, those that a benchmark took for itself. */
public final class SideTimes implements InternalProfiler {
    private static final List<ScalarResult> LATEST = new CopyOnWriteArrayList<>();

    /** For JMH. */
    public SideTimes() {}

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
