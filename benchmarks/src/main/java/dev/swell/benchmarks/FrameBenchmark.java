package dev.swell.benchmarks;

import dev.swell.cli.internal.BenchmarkRain;
import dev.swell.cli.internal.Size;
import dev.swell.host.Frame;
import dev.swell.host.FrameCost;
import dev.swell.host.PipelineKind;
import dev.swell.host.Renderer;
import dev.swell.host.input.Input;
import dev.swell.host.input.Ripple;
import dev.swell.webgpu.Gpu;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.IterationParams;

/** The cost of one frame, from updating it to the GPU's having finished it. Result files store these parameters. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH fills the fields
public class FrameBenchmark {
    /** Late enough for ripples of every age up to two seconds. */
    private static final double TIME = 3;

    /** Seconds between frames: enough that each has new uniforms to upload, and too few to age the ripples. */
    private static final double TICK = 1e-6;

    // Cases that share a JVM share their device and their compiled shaders, until it ends.
    private static final Map<String, Gpu> DEVICES = new HashMap<>();
    private static final Map<List<String>, Renderer> RENDERERS = new HashMap<>();

    @Param("ripple method=auto")
    public String scene;

    @Param("0")
    public int count;

    @Param("1920x1080")
    public String size;

    @Param("auto")
    public String pipeline;

    private Gpu gpu;
    private Renderer renderer;
    private Supplier<Frame> frames;

    /** Draws a first frame, which compiles the shaders and uploads the ripples, and goes on until they are steady. */
    @Setup
    public void prepare() {
        gpu = DEVICES.computeIfAbsent(ChosenAdapter.description(), Renderer::openGpu);
        PipelineKind kind = PipelineKind.valueOf(pipeline.toUpperCase(Locale.ROOT));
        renderer = RENDERERS.computeIfAbsent(
                List.of(ChosenAdapter.description(), scene, pipeline),
                _ -> new Renderer(gpu, Scenes.load(scene).withPipeline(kind)));
        Size sides = Size.parse(size);
        Frame first = Frame.of(sides.width(), sides.height()).at(TIME);
        frames = scene.endsWith(Scenes.RAIN)
                ? new BenchmarkRain(Scenes.load(scene), first, count, List.of())::next
                : Stream.iterate(
                                first.withInput(new Input(Ripple.spread(count, TIME))),
                                frame -> frame.at(frame.time() + TICK))
                        .iterator()::next;
        frame();
        Warming.run(
                StringUtils.substringBefore(scene, " ") + (scene.endsWith(Scenes.RAIN) ? Scenes.RAIN : ""),
                this::frame);
    }

    /** Updates, submits and waits. */
    @Benchmark
    public void frame() {
        renderer.draw(frames.get());
        gpu.waitIdle();
    }

    /** Reading timestamps is a second round trip to the GPU, so it has frames of its own, outside JMH's timing. */
    @TearDown(Level.Iteration)
    public void split(IterationParams iteration) {
        List<FrameCost> costs = SideTimes.sample(iteration, () -> renderer.measure(frames.get()));
        SideTimes.keepMedian("cpu", costs.stream().mapToDouble(FrameCost::cpuMillis));
        SideTimes.keepMedian("gpu", costs.stream().flatMapToDouble(cost -> cost.gpuMillis().stream()));
    }
}
