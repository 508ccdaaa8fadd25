package dev.swell.benchmarks.library;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.BenchmarkParams;

/** Encoding and submitting. The wait for the GPU is left out of the time, since it would hide the difference. */
@SuppressWarnings("NullAway.Init")
public class EncodingBenchmark extends LibraryBenchmark {
    /** The JIT compiler optimises what runs once a frame after some 15,000 of them, more than a short run has. */
    private static final int FRAMES_TO_COMPILE = 20_000;

    Scene scene;
    private Frames safe;
    private Frames raw;

    @Setup
    public void openAndWarmUp(BenchmarkParams run) {
        open();
        if (run.getBenchmark().endsWith(".typicalFrame")) {
            for (int frame = 0; frame < FRAMES_TO_COMPILE; frame++) {
                typicalFrame();
            }
        }
    }

    void open() {
        scene = new Scene(openGpu());
        safe = new SafeFrames(scene);
        raw = new RawFrames(scene);
    }

    @Benchmark
    public void typicalFrame() {
        timeBoth(api -> frames(api).typicalFrame());
    }

    @Benchmark
    public void tenThousandDraws() {
        timeBoth(api -> frames(api).manyDraws());
    }

    Frames frames(Api api) {
        return api == Api.RAW ? raw : safe;
    }
}
