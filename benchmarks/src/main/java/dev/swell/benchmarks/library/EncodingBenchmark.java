package dev.swell.benchmarks.library;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.BenchmarkParams;

/** Encoding and submitting. The wait for the GPU is left out of the time, since it would hide the difference. */
@SuppressWarnings("NullAway.Init")
public class EncodingBenchmark extends LibraryBenchmark {
    /** The JIT compiler optimises what runs once a frame after some 15,000 of them, more than a short run has. */
    private static final int FRAMES_TO_COMPILE = 20_000;

    Scene scene;
    private Frames frames;

    @Setup
    public void openAndWarmUp(BenchmarkParams run) {
        open();
        if (run.getBenchmark().endsWith(".typicalFrame")) {
            for (int frame = 0; frame < FRAMES_TO_COMPILE; frame++) {
                typicalFrame();
                waitForGpu();
            }
        }
    }

    void open() {
        scene = new Scene(openGpu());
        frames = isRaw() ? new RawFrames(scene) : new SafeFrames(scene);
    }

    @Benchmark
    public void typicalFrame() {
        frames.typicalFrame();
    }

    @Benchmark
    public void tenThousandDraws() {
        frames.manyDraws();
    }

    @TearDown(Level.Invocation)
    public void waitForGpu() {
        scene.gpu.waitIdle();
    }

    @TearDown
    public void close() {
        scene.gpu.close();
    }
}
