package dev.swell.benchmarks.library;

import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuOptions;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The settings that the library's benchmarks share. The system property {@code swell.adapter} picks the adapter. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(value = 2, jvmArgsPrepend = "--enable-native-access=ALL-UNNAMED")
public abstract class LibraryBenchmark {
    @Param({"safe", "raw"})
    public String api = "safe";

    static Gpu openGpu() {
        return Gpu.open(new GpuOptions().adapter(System.getProperty("swell.adapter", "")));
    }

    final boolean isRaw() {
        return switch (api) {
            case "safe" -> false;
            case "raw" -> true;
            default -> throw new IllegalArgumentException("api is safe or raw, not " + api);
        };
    }
}
