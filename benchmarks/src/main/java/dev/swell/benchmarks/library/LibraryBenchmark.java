package dev.swell.benchmarks.library;

import dev.swell.benchmarks.GpuBenchmark;
import dev.swell.benchmarks.SideTimes;
import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Times the same work through both APIs, in turn, since a machine drifts by more than they differ. The results are
 * the secondary ones, "safe" and "raw".
 */
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(value = 2, jvmArgsPrepend = "--enable-native-access=ALL-UNNAMED")
public abstract class LibraryBenchmark extends GpuBenchmark {
    /** The two ways to call wgpu. */
    enum Api {
        SAFE,
        RAW
    }

    private final Map<Api, DoubleSummaryStatistics> millis = new EnumMap<>(Api.class);
    private final List<Api> order = Arrays.asList(Api.values());

    /** Each API goes first every other time, so that each follows the other as often as itself. */
    final void timeBoth(Consumer<Api> work) {
        Collections.reverse(order);
        for (Api api : order) {
            long start = System.nanoTime();
            work.accept(api);
            double took = (System.nanoTime() - start) / 1e6;
            millis.computeIfAbsent(api, _ -> new DoubleSummaryStatistics()).accept(took);
            gpu.waitIdle();
        }
    }

    @TearDown(Level.Iteration)
    public void report() {
        millis.forEach((api, times) -> SideTimes.keep(api.name().toLowerCase(Locale.ROOT), times.getAverage()));
        millis.clear();
    }
}
