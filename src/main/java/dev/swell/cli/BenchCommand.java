package dev.swell.cli;

import com.google.gson.GsonBuilder;
import dev.swell.effects.internal.Downpour;
import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.FrameCost;
import dev.swell.host.Renderer;
import dev.swell.host.input.Input;
import dev.swell.host.input.InputEvent;
import dev.swell.host.input.Ripple;
import dev.swell.internal.Numbers;
import dev.swell.webgpu.Gpu;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "bench", description = "Time an effect's frames. scripts/bench, or swell-bench, is the JMH suite.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class BenchCommand implements Runnable {
    /** Late enough for ripples of every age up to two seconds. */
    private static final double DEFAULT_TIME = 3;

    private static final int MAX_FRAMES = 1_000_000;
    private static final double PATIENCE_SECONDS = 15;

    @Spec
    private CommandSpec command;

    @Option(names = "--count", paramLabel = "N", description = "Live ripples, spread over the picture. Default: 0.")
    private int count;

    @Option(names = "--rain", description = "Move on 1/60 s a frame, with ripples born and dying to keep N alive.")
    private boolean rain;

    @Option(names = "--frames", paramLabel = "N", description = "Frames to time. Default: 30.")
    private int frames = 30;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private EffectOptions what;

    @Mixin
    private FrameOptions when;

    @Override
    public void run() {
        Frame bare = when.frame(DEFAULT_TIME);
        List<InputEvent> events = when.events();
        Usage.check(command, () -> Numbers.within("--frames", frames, 1, MAX_FRAMES));
        Effect effect = what.effect();
        EffectOptions.tellNotes(command, effect);
        Iterator<Frame> sequence = Usage.check(command, () -> sequence(effect, bare, events));
        Map<String, @Nullable Object> result = new LinkedHashMap<>();
        try (Gpu gpu = what.openGpu();
                Renderer renderer = new Renderer(gpu, effect)) {
            List<FrameCost> costs = time(renderer, sequence);
            result.put("effect", effect.name());
            result.put("adapter", gpu.adapter().name());
            result.put("pipeline", renderer.pipeline().name().toLowerCase(Locale.ROOT));
            result.put("width", bare.width());
            result.put("height", bare.height());
            result.put("count", count);
            result.put("rain", rain);
            result.put("frames", frames);
            result.put("wall_ms", median(costs.stream().mapToDouble(FrameCost::wallMillis)));
            result.put("cpu_ms", median(costs.stream().mapToDouble(FrameCost::cpuMillis)));
            result.put("gpu_ms", median(costs.stream().flatMapToDouble(cost -> cost.gpuMillis().stream())));
            if (count > 0 && !showsRipples(renderer, bare.time())) {
                command.commandLine()
                        .getErr()
                        .println("swell: " + effect.name() + " draws no ripples, so --count changes nothing");
            }
        }
        PrintWriter out = command.commandLine().getOut();
        if (json) {
            out.println(new GsonBuilder().serializeNulls().create().toJson(result));
        } else {
            result.forEach(
                    (name, value) -> out.printf("%-9s %s%n", name, value == null ? "not measurable here" : value));
        }
    }

    /** Rain and a simulation move on a step. Other frames move just enough to be new, so ripples keep their ages. */
    private Iterator<Frame> sequence(Effect effect, Frame first, List<InputEvent> events) {
        if (rain) {
            return Stream.generate(new Downpour(effect, first, count, events)::next)
                    .iterator();
        }
        events.addAll(Ripple.spread(count, first.time()));
        return Stream.iterate(
                        first.withInput(new Input(events)),
                        frame -> effect.isSimulation()
                                ? frame.at((frame.step() + 1.0) / Frame.STEPS_PER_SECOND)
                                : frame.at(frame.time() + 1e-6))
                .iterator();
    }

    private List<FrameCost> time(Renderer renderer, Iterator<Frame> sequence) {
        renderer.measure(sequence.next());
        double seconds = frames * renderer.measure(sequence.next()).wallMillis() / 1000;
        if (seconds > PATIENCE_SECONDS) {
            command.commandLine()
                    .getErr()
                    .printf("swell: this will take about %.0f s; --frames shortens it%n", seconds);
        }
        WarmUp.run(() -> renderer.measure(sequence.next()));
        return Stream.generate(() -> renderer.measure(sequence.next()))
                .limit(frames)
                .toList();
    }

    /** Ripples may reach an effect through its shader or its driver, so only its picture can tell. */
    private static boolean showsRipples(Renderer renderer, double time) {
        Frame calm = Frame.of(64, 64).at(time);
        return !Arrays.equals(
                renderer.pixels(calm), renderer.pixels(calm.withInput(new Input(Ripple.spread(12, time)))));
    }

    private static @Nullable Double median(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        return sorted.length == 0
                ? null
                : Math.rint(1e4 * (sorted[sorted.length / 2] + sorted[(sorted.length - 1) / 2]) / 2) / 1e4;
    }
}
