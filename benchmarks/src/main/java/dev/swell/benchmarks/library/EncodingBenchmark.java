package dev.swell.benchmarks.library;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Encoding and submitting. The wait for the GPU is left out of the time, since it would hide the difference. */
@Warmup(iterations = 15, time = 1) // The JIT compiler needs some 15,000 frames.
@SuppressWarnings("NullAway.Init")
public class EncodingBenchmark extends LibraryBenchmark {
    Scene scene;
    private Frames frames;

    @Setup
    public void open() {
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
