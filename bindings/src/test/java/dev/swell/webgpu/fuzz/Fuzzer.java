package dev.swell.webgpu.fuzz;

import dev.swell.webgpu.BindGroup;
import dev.swell.webgpu.BindGroupLayout;
import dev.swell.webgpu.ComputePipeline;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.GpuObject;
import dev.swell.webgpu.PipelineLayout;
import dev.swell.webgpu.QuerySet;
import dev.swell.webgpu.RenderBundle;
import dev.swell.webgpu.RenderPipeline;
import dev.swell.webgpu.Sampler;
import dev.swell.webgpu.ShaderModule;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureView;
import dev.swell.webgpu.ValidationException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/**
 * Makes seeded random calls, valid and invalid: {@code Fuzzer SEED CALLS THREADS}.
 *
 * <p>It prints how often each call was accepted and refused. It fails on any exception but a {@link
 * ValidationException}, and if handles are left over. A crash or a hang speaks for itself.
 */
public final class Fuzzer {
    private static final List<Class<? extends GpuObject>> KINDS = List.of(
            BindGroup.class,
            BindGroupLayout.class,
            ComputePipeline.class,
            GpuBuffer.class,
            PipelineLayout.class,
            QuerySet.class,
            RenderBundle.class,
            RenderPipeline.class,
            Sampler.class,
            ShaderModule.class,
            Texture.class,
            TextureView.class);

    private final Step step;
    private final Dice dice;
    private final MemorySteps memory;
    private final PipelineSteps pipelines;
    private final CommandSteps commands;

    private Fuzzer(World world, long seed) {
        step = new Step(world, seed);
        dice = step.dice;
        memory = new MemorySteps(step);
        pipelines = new PipelineSteps(step);
        commands = new CommandSteps(step, this::interrupt);
    }

    public static void main(String[] args) throws Exception {
        long seed = Long.parseLong(args[0]);
        long calls = Long.parseLong(args[1]);
        int threads = Integer.parseInt(args[2]);
        Map<String, Long> before = Gpu.liveHandles();
        Map<String, long[]> tally = new TreeMap<>();
        try (var world = new World();
                var pool = Executors.newFixedThreadPool(threads)) {
            List<Callable<Step>> runs = new ArrayList<>();
            for (int i = 0; i < threads; i++) {
                var fuzzer = new Fuzzer(world, seed + i);
                runs.add(() -> fuzzer.run(calls / threads));
            }
            for (Future<Step> run : pool.invokeAll(runs)) {
                run.get()
                        .tally
                        .forEach((name, counts) ->
                                tally.merge(name, counts, (a, b) -> new long[] {a[0] + b[0], a[1] + b[1]}));
            }
        }
        tally.forEach(
                (name, counts) -> System.out.println(name + ": " + counts[0] + " accepted, " + counts[1] + " refused"));
        if (!Gpu.liveHandles().equals(before)) {
            throw new AssertionError("Handles are left: " + Gpu.liveHandles());
        }
    }

    private Step run(long calls) {
        while (step.calls < calls) {
            dice.nextStep();
            step.gpu = step.world.devices.get(dice.oneIn(5) ? 1 : 0);
            try {
                switch (dice.below(16)) {
                    case 0, 1, 2, 3, 4, 5 -> memory.run();
                    case 6, 7, 8 -> pipelines.run();
                    case 9 -> end();
                    default -> commands.run();
                }
            } catch (ValidationException passedOn) {
                // Step.call has counted it.
            }
        }
        return step;
    }

    private void interrupt() {
        switch (dice.below(4)) {
            case 0 -> end();
            case 1 -> commands.run();
            default -> memory.run();
        }
    }

    private void end() {
        if (dice.oneIn(1000)) {
            step.call("device close", () -> step.world.reopen(dice.below(2)));
            return;
        }
        switch (dice.below(8)) {
            case 0 ->
                step.call(
                        "destroy", () -> step.pick(GpuBuffer.class, any -> true).destroy());
            case 1 ->
                step.call("destroy", () -> step.pick(Texture.class, any -> true).destroy());
            case 2 -> step.call("waitIdle", step.gpu::waitIdle);
            default ->
                step.call(
                        "close",
                        () -> step.pick(KINDS.get(dice.below(KINDS.size())), any -> true)
                                .close());
        }
    }
}
