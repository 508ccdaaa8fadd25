package dev.swell.benchmarks.water;

import dev.swell.benchmarks.GpuBenchmark;
import dev.swell.benchmarks.SideTimes;
import dev.swell.benchmarks.Warming;
import dev.swell.cli.internal.Size;
import dev.swell.water.Water;
import dev.swell.webgpu.Feature;
import dev.swell.webgpu.PassTimer;
import dev.swell.webgpu.PassTimes;
import dev.swell.webgpu.Submission;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.IterationParams;

/**
 * The cost of {@code Water.draw}, from recording it to the GPU's having finished it. The secondary results are its "cpu"
 * and "gpu" times, the "render" and "compute" passes' shares, and the "bytes" that it moves. Result files store these
 * parameters.
 */
@SuppressWarnings("NullAway.Init") // JMH fills the fields
public class WaterBenchmark extends GpuBenchmark {
    @Param("empty")
    public String scenery;

    @Param("medium")
    public String quality;

    @Param("1920x1080")
    public String size;

    private PassTimer timer;
    private WaterScene scene;
    private DoubleStream.Builder javaMillis = DoubleStream.builder();

    /** Makes the scene, and draws it until it is steady. */
    @Setup
    public void prepare() {
        openGpu(Feature.TIMESTAMP_QUERY);
        try {
            timer = new PassTimer(gpu);
            Size sides = Size.parse(size);
            scene = new WaterScene(
                    gpu,
                    WaterScene.Scenery.valueOf(scenery.toUpperCase(Locale.ROOT)),
                    Water.Quality.valueOf(quality.toUpperCase(Locale.ROOT)),
                    sides.width(),
                    sides.height());
            scene.measure(timer);
            Warming.run("water", () -> {
                scene.drawScenery();
                draw();
            });
        } catch (RuntimeException e) {
            gpu.close();
            throw e;
        }
    }

    /** Draws what the water is drawn over, outside JMH's timing. */
    @Setup(Level.Invocation)
    public void drawScenery() {
        scene.drawScenery().await();
    }

    /** Records, submits and waits. */
    @Benchmark
    public void draw() {
        long start = System.nanoTime();
        Submission submission = scene.drawWater();
        javaMillis.add((System.nanoTime() - start) / 1e6);
        submission.await();
    }

    /** Takes GPU times on frames of their own. */
    @TearDown(Level.Iteration)
    public void split(IterationParams iteration) {
        SideTimes.keepMedian("cpu", javaMillis.build());
        javaMillis = DoubleStream.builder();
        List<PassTimes> frames = SideTimes.sample(iteration, () -> scene.measure(timer)).stream()
                .filter(PassTimes::hasTimestamps)
                .toList();
        SideTimes.keepMedian("gpu", frames.stream().mapToDouble(PassTimes::spanMillis));
        for (PassTimes.Kind kind : PassTimes.Kind.values()) {
            SideTimes.keepMedian(
                    kind.name().toLowerCase(Locale.ROOT), frames.stream().mapToDouble(times -> times.millis(kind)));
        }
        frames.stream().mapToLong(PassTimes::bytes).average().ifPresent(bytes -> SideTimes.keep("bytes", bytes, "B"));
    }
}
