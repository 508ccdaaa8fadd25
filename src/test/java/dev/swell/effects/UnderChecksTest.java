package dev.swell.effects;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.host.input.Input;
import dev.swell.host.input.Ripple;
import dev.swell.testing.Child;
import dev.swell.water.Scene;
import dev.swell.water.SeaState;
import dev.swell.water.Seabed;
import dev.swell.water.Wakes;
import dev.swell.water.Water;
import dev.swell.water.Waves;
import dev.swell.webgpu.ColorAttachment;
import dev.swell.webgpu.DepthStencilAttachment;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.RenderPassDescriptor;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.kernels.Fft;
import dev.swell.webgpu.kernels.NumberType;
import dev.swell.webgpu.kernels.PrefixSum;
import dev.swell.webgpu.kernels.RadixSort;
import dev.swell.webgpu.kernels.Reduction;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;

/** The checks find no fault in the effects, the water or the kernels, and pass over none of their stages. */
class UnderChecksTest {
    /** Odd sizes leave threads to spare, and put a pixel on each axis. */
    private static final int WIDTH = 75;

    private static final int HEIGHT = 43;

    /**
     * Prints the findings of each subject that the arguments name: {@code kernels}, {@code water} with a quality, or an
     * effect with settings, as in {@code sea,preset=storm}.
     */
    public static final class Program {
        private Program() {}

        public static void main(String[] subjects) {
            try (Gpu gpu = Gpu.open(Renderer.gpuOptions().debug(true))) {
                gpu.debugger().onMessage(System.out::println);
                for (String subject : subjects) {
                    List<String> words = List.of(subject.split("[,=]", 0));
                    switch (words.getFirst()) {
                        case "kernels" -> kernels(gpu);
                        case "water" -> water(gpu, Water.Quality.valueOf(words.getLast()));
                        default -> effect(gpu, words);
                    }
                    System.out.println(subject);
                }
            }
        }

        private static void effect(Gpu gpu, List<String> words) {
            Effect effect = Effects.load(words.getFirst());
            for (int i = 1; i < words.size(); i += 2) {
                effect = effect.with(words.get(i), words.get(i + 1));
            }
            Frame frame = Frame.of(WIDTH, HEIGHT).withInput(new Input(Ripple.spread(40, 3)));
            try (Renderer renderer = new Renderer(gpu, effect)) {
                renderer.pixels(frame);
                renderer.pixels(frame.at(3));
            }
        }

        /** A hull and drops, over a beach that rises from 20 m down, in front of a backdrop. */
        private static void water(Gpu gpu, Water.Quality quality) {
            Seabed beach = Seabed.of(new float[] {2, -20, 3, -20}, 2, -20, -50, 100);
            try (Water water = new Water(gpu, new Waves(SeaState.wind(8), beach), quality)) {
                Wakes.Trail hull = water.wakes().trail(2, 1, 5);
                hull.moveTo(20, -20, 1.5, -5);
                hull.moveTo(12, -1, 1.5, 2);
                water.wakes().drop(11, 2, 1, 0.5, 1);
                water.wakes().rain(10, 0);
                Texture color = gpu.createTexture(WIDTH, HEIGHT, TextureFormat.RGBA16_FLOAT);
                Texture depth = gpu.createTexture(WIDTH, HEIGHT, TextureFormat.DEPTH32_FLOAT);
                var lens = new Matrix4d().perspective(1, (double) WIDTH / HEIGHT, 1, 500, true);
                for (double eye : new double[] {3, 0, -2}) {
                    var view = new Matrix4d().lookAt(10, eye, 10, 10, eye, 0, 0, 1, 0);
                    var backdrop = new RenderPassDescriptor(new ColorAttachment(color).clear(0.9, 0.1, 0, 1))
                            .depthStencil(new DepthStencilAttachment(depth).clearDepth(eye > 0 ? 1 : 0.98f));
                    gpu.submit(commands ->
                            water.draw(commands.renderPass(backdrop, _ -> {}), new Scene(view, lens, color, depth), 2));
                }
            }
        }

        /** The count fills no tile, and the buffers have nothing to spare. */
        private static void kernels(Gpu gpu) {
            int count = 9001;
            var numbers = new float[count];
            for (int i = 0; i < count; i++) {
                numbers[i] = i * 7919 % 1000 - 500;
            }
            GpuBuffer values = gpu.createBuffer(numbers);
            GpuBuffer others = gpu.createBuffer(numbers);
            GpuBuffer signals = gpu.createBuffer(3 * 8 * 8 * 8);
            try (var sum = new Reduction(gpu, NumberType.F32, Reduction.Operator.SUM);
                    var sums = new PrefixSum(gpu, NumberType.F32);
                    var sort = new RadixSort(gpu, NumberType.F32);
                    var fft = new Fft(gpu, 8, 8)) {
                gpu.submit(commands -> commands.computePass(pass -> {
                    sort.sort(pass, values, others, count);
                    sums.exclusive(pass, values, count, others);
                    sum.reduce(pass, values, count, others);
                    fft.forward(pass, signals, 3);
                }));
            }
        }
    }

    @Test
    void nothingIsFound() {
        List<String> subjects = Stream.concat(
                        Stream.of("kernels", "water,MEDIUM", "ripple,method=grid", "ripple,method=fft"),
                        Effects.names().stream())
                .toList();
        ProcessBuilder program = Child.java(Program.class, subjects.toArray(String[]::new));
        program.environment().put("GALLIVM_PERF", "nopt"); // Compiling is nearly all of the time, and this halves it.
        Child.Result result = Child.run(program);
        assertThat(result.out().lines()).as(result.err()).isEqualTo(subjects);
    }
}
