package dev.swell.benchmarks.device;

import static dev.swell.benchmarks.device.Workload.THREADS;
import static dev.swell.benchmarks.device.Workload.dispatch;

import dev.swell.benchmarks.device.Workload.Work;
import dev.swell.webgpu.AddressMode;
import dev.swell.webgpu.BlendState;
import dev.swell.webgpu.ColorAttachment;
import dev.swell.webgpu.FilterMode;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.QuerySet;
import dev.swell.webgpu.RenderPassDescriptor;
import dev.swell.webgpu.RenderPipeline;
import dev.swell.webgpu.RenderPipelineDescriptor;
import dev.swell.webgpu.Sampler;
import dev.swell.webgpu.SamplerDescriptor;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureFormat;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Jobs that sample a texture or draw into one. */
final class TextureWorkloads {
    private static final int SIDE = 64;
    private static final int SAMPLES = 64;
    private static final int LAYERS = 32;

    private TextureWorkloads() {}

    static Workload sample(Gpu gpu, int threads) {
        Texture picture = gpu.createTexture(SIDE, SIDE, TextureFormat.RGBA8_UNORM);
        picture.write(IntStream.range(0, SIDE * SIDE)
                .map(i -> texel(i % SIDE, i / SIDE))
                .toArray());
        Sampler sampler = gpu.createSampler(
                new SamplerDescriptor().filter(FilterMode.LINEAR).addressMode(AddressMode.REPEAT));
        GpuBuffer out = gpu.createBuffer(4L * threads);
        return Workload.compute(
                new Work((double) SAMPLES * threads, "samples"),
                out,
                dispatch(Shaders.pipeline(gpu, "sample.wgsl", "main"), threads / THREADS, out, picture, sampler),
                // Half a level in each channel of each sample.
                () -> Words.checkSome(
                        out,
                        2 * SAMPLES,
                        thread -> IntStream.range(0, SAMPLES)
                                .map(i -> levelsAtCorner(thread % 8 + 2 * i, thread / 8 % SIDE + 6 * i))
                                .sum()));
    }

    /** Levels are multiples of 4, so that the mean of four is a level too. */
    private static int texel(int x, int y) {
        return Words.scrambled(Math.floorMod(y, SIDE) * SIDE + Math.floorMod(x, SIDE)) & 0xfcfcfcfc;
    }

    private static int levelsAtCorner(int x, int y) {
        int sum = 0;
        for (int texel : new int[] {texel(x - 1, y - 1), texel(x, y - 1), texel(x - 1, y), texel(x, y)}) {
            for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
                sum += (texel >>> shift) & 0xff;
            }
        }
        return sum / 4;
    }

    /** The layers are blended, or a GPU would draw only the top one. */
    static Workload fill(Gpu gpu, int side) {
        Texture target = gpu.createTexture(side, side, TextureFormat.RGBA8_UNORM);
        RenderPipeline pipeline =
                gpu.createRenderPipeline(new RenderPipelineDescriptor(gpu.createShaderModule(Shaders.text("fill.wgsl")))
                        .target(target.format(), BlendState.ADDITIVE));
        return new Workload(
                new Work((double) LAYERS * side * side, "pixels"),
                100,
                true,
                () -> gpu.submit(commands -> commands.renderPass(target, _ -> {})),
                (repeats, timer) -> fill(target, pipeline, LAYERS * repeats, timer),
                () -> checkFilled(target));
    }

    private static void fill(Texture target, RenderPipeline pipeline, int layers, @Nullable QuerySet timer) {
        var descriptor = Workload.timed(new RenderPassDescriptor(new ColorAttachment(target)), timer);
        target.gpu()
                .submit(commands -> commands.renderPass(
                        descriptor, pass -> pass.setPipeline(pipeline).draw(3, layers)))
                .await();
    }

    private static void checkFilled(Texture target) {
        int[] pixels = target.readInts();
        for (int i = 0; i < pixels.length; i++) {
            Words.checkValue(i, pixels[i], LAYERS * 0x01010101, 0);
        }
    }
}
