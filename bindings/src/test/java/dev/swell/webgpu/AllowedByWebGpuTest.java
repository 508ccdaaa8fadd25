package dev.swell.webgpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.webgpu.support.GpuTest;
import java.util.Arrays;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Calls that WebGPU defines, and on which wgpu by itself aborts, hangs or gives something else. */
class AllowedByWebGpuTest extends GpuTest {
    private int draw(Consumer<RenderPassEncoder> draws) {
        RenderPipeline white = gpu.createRenderPipeline(new RenderPipelineDescriptor(gpu.createShaderModule("""
                @vertex fn v(@location(0) p: vec2f) -> @builtin(position) vec4f { return vec4f(p, 0, 1); }
                @fragment fn f() -> @location(0) vec4f { return vec4f(1); }"""))
                .vertexBuffer(new VertexBufferLayout(8).attribute(0, VertexFormat.FLOAT32X2, 0))
                .target(TextureFormat.RGBA8_UNORM));
        Texture target = gpu.createTexture(1, 1, TextureFormat.RGBA8_UNORM);
        gpu.submit(commands -> commands.renderPass(target, pass -> draws.accept(pass.setPipeline(white))));
        return target.readInts()[0];
    }

    @Test
    void emptyBuffersDrawNothing() {
        GpuBuffer empty = gpu.createBuffer(new float[0], BufferUsage.VERTEX, BufferUsage.INDEX);
        assertThat(draw(pass -> pass.setVertexBuffer(0, empty)
                        .setIndexBuffer(empty, IndexFormat.UINT16)
                        .draw(0)
                        .drawIndexed(0)))
                .isZero();
        BufferRange none = gpu.createBuffer(64, BufferUsage.VERTEX).range(8, 0);
        assertRefused(() -> draw(pass -> pass.setVertexBuffer(0, none).draw(3)), "needs 3 elements", "holds 0");
    }

    @Test
    void shortIndicesStartAtAnyEvenOffset() {
        GpuBuffer corners = gpu.createBuffer(new float[] {-1, -1, 3, -1, -1, 3}, BufferUsage.VERTEX);
        GpuBuffer indices = gpu.createBuffer(16, BufferUsage.INDEX);
        Consumer<RenderPassEncoder> triangle = pass -> pass.setVertexBuffer(0, corners)
                .setIndexBuffer(indices.range(2, 6), IndexFormat.UINT16)
                .drawIndexed(3);
        assertThat(draw(triangle)).isZero();
        indices.write(0, new short[] {1, 0, 1, 2});
        assertThat(draw(triangle)).isEqualTo(-1);
        assertRefused(() -> draw(pass -> pass.setIndexBuffer(indices.range(2, 8), IndexFormat.UINT32)), "offset 2");
    }

    @ParameterizedTest
    @EnumSource(names = {"STORAGE", "MAP_READ"})
    void bytesAreCopiedAtAnyOffset(BufferUsage usage) {
        Texture texture = gpu.createTexture(2, 1, TextureFormat.R8_UNORM);
        GpuBuffer fresh = gpu.createBuffer(8);
        GpuBuffer source = gpu.createBuffer(new byte[] {1, 2, 3, 4});
        GpuBuffer copy = gpu.createBuffer(8, usage);
        gpu.submit(commands -> commands.copyBufferToTexture(fresh, 3, 256, texture.region())
                .copyBufferToTexture(source, 1, 256, texture.region())
                .copyTextureToBuffer(texture.region(), copy, 3, 256));
        assertThat(copy.readBytes()).containsExactly(0, 0, 0, 2, 3, 0, 0, 0);
    }

    @Test
    void queriesThatWereNeverWrittenResolveToZero() {
        QuerySet clock = gpu.createQuerySet(QueryType.TIMESTAMP, 6);
        GpuBuffer values = gpu.createBuffer(randomBytes(1, 40), BufferUsage.QUERY_RESOLVE);
        gpu.submit(commands -> commands.computePass(new ComputePassDescriptor().timestampWrites(clock, 2, 4), _ -> {})
                .resolveQuerySet(clock, 1, 5, values, 0));
        long[] all = clock.read();
        assertThat(all[2]).isPositive().isLessThanOrEqualTo(all[4]);
        assertThat(values.readLongs()).containsExactly(0, all[2], 0, all[4], 0);
    }

    @Test
    void discardingOneSliceKeepsTheOthers() {
        Texture volume = gpu.createTexture(new TextureDescriptor(1, 1, TextureFormat.R8_UNORM)
                .dimension(TextureDimension.D3)
                .depthOrArrayLayers(3)
                .usage(TextureUsage.RENDER_ATTACHMENT, TextureUsage.COPY_SRC));
        volume.write(new byte[] {1, 2, 3});
        var slice = new ColorAttachment(volume).depthSlice(1).clear(1, 1, 1, 1).discard();
        gpu.submit(commands -> commands.renderPass(new RenderPassDescriptor(slice), _ -> {}));
        assertThat(volume.readBytes()).containsExactly(1, 0, 3);
    }

    @Test
    void writingOnlyStencilLeavesAFreshDepthAtZero() {
        var dirt = new byte[1 << 14];
        Arrays.fill(dirt, (byte) 0x3f);
        for (int round = 0; round < 8; round++) {
            try (Texture freed = gpu.createTexture(64, 64, TextureFormat.RGBA8_UNORM)) {
                freed.write(dirt);
            }
            gpu.waitIdle();
        }
        Texture both = gpu.createTexture(
                32, 32, TextureFormat.DEPTH32_FLOAT_STENCIL8, TextureUsage.COPY_DST, TextureUsage.COPY_SRC);
        byte[] stencil = randomBytes(2, 1024);
        both.region().aspect(TextureAspect.STENCIL_ONLY).write(stencil);
        assertThat(both.region().aspect(TextureAspect.DEPTH_ONLY).readFloats()).containsOnly(0);
        assertThat(both.region().aspect(TextureAspect.STENCIL_ONLY).readBytes()).isEqualTo(stencil);
    }
}
