package dev.swell.webgpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.webgpu.support.GpuTest;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class FragmentStageTest extends GpuTest {
    private static final String COVER = """
            @vertex fn cover(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
                return vec4f(vec2f(vec2u(i & 1, i >> 1)) * 4 - 1, 0.25, 1);
            }""";
    private static final String CUT_OUT = """
            fn cut(x: f32) { if x < 1 { discard; } }
            @fragment fn leaf(@builtin(position) at: vec4f) -> @location(0) vec4f { cut(at.x); return at; }""";

    private RenderPipelineDescriptor describe(String fragments) {
        return new RenderPipelineDescriptor(gpu.createShaderModule(COVER + fragments), "cover");
    }

    private float[] depths(RenderPipelineDescriptor descriptor) {
        return depths(descriptor, _ -> {});
    }

    private float[] depths(RenderPipelineDescriptor descriptor, Consumer<RenderPassEncoder> bind) {
        Texture depth = gpu.createTexture(2, 1, TextureFormat.DEPTH32_FLOAT);
        RenderPipeline pipeline =
                gpu.createRenderPipeline(descriptor.depthStencil(new DepthStencilState(depth.format())));
        gpu.submit(commands -> commands.renderPass(
                new RenderPassDescriptor().depthStencil(new DepthStencilAttachment(depth)), pass -> {
                    bind.accept(pass.setPipeline(pipeline));
                    pass.draw(3);
                }));
        return depth.readFloats();
    }

    @Test
    void withOnlyDepthAFragmentShaderStillWritesDepthDiscardsAndStores() {
        assertThat(depths(describe("@fragment fn f() -> @builtin(frag_depth) f32 { return 0.75; }")))
                .containsExactly(0.75f, 0.75f);
        assertThat(depths(describe(CUT_OUT))).containsExactly(1, 0.25f);
        GpuBuffer count = gpu.createBuffer(4);
        depths(describe("""
                @group(0) @binding(0) var<storage, read_write> count: atomic<u32>;
                @fragment fn f() { atomicAdd(&count, 1); }"""), pass -> pass.bind("count", count));
        assertThat(count.readInts()).containsExactly(2);
    }

    @Test
    void oneThatOnlyColoursNeedsNoBindingsThere() {
        assertThat(depths(describe("""
                        @group(0) @binding(0) var<uniform> tint: vec4f;
                        @fragment fn f() -> @location(0) vec4f { return tint; }"""))).containsExactly(0.25f, 0.25f);
    }

    @Test
    void oneThatBelongsToAnotherVertexShaderIsLeftOut() {
        assertThat(depths(describe("""
                        struct Out { @builtin(position) at: vec4f, @location(0) alpha: f32 }
                        @vertex fn other() -> Out { return Out(); }
                        @fragment fn f(in: Out) { if in.alpha < 1 { discard; } }"""))).containsExactly(0.25f, 0.25f);
    }

    @Test
    void amongSeveralTheProgramMustChoose() {
        RenderPipelineDescriptor two = describe(CUT_OUT + "@fragment fn plain() {}");
        assertRefused(() -> depths(two), "[leaf, plain]", "withoutFragment()");
        assertThat(depths(two.withoutFragment())).containsExactly(0.25f, 0.25f);
        assertRefused(() -> gpu.createRenderPipeline(two.target(TextureFormat.R8_UNORM)), "has targets");
    }

    @Test
    void anOutputThatMissesItsTargetIsRefused() {
        RenderPipelineDescriptor slip = describe("@fragment fn f() -> @location(1) vec4f { return vec4f(1); }");
        assertRefused(
                () -> gpu.createRenderPipeline(slip.target(TextureFormat.R8_UNORM)), "locations [1]", "are at [0]");
    }

    @Test
    void anIndirectDrawMayHaveAFirstInstanceOnAPlainDevice() {
        try (Gpu plain = Gpu.open()) {
            Texture target = plain.createTexture(1, 1, TextureFormat.R32_FLOAT);
            RenderPipeline pipeline = plain.createRenderPipeline(
                    COVER + "@fragment fn f() -> @location(0) f32 { return 5; }", target.format());
            GpuBuffer arguments = plain.createBuffer(new int[] {3, 1, 0, 7}, BufferUsage.INDIRECT);
            plain.submit(commands -> commands.renderPass(
                    target, pass -> pass.setPipeline(pipeline).drawIndirect(arguments, 0)));
            assertThat(target.readFloats()).containsExactly(5);
            assertThat(plain.features()).isEmpty();
        }
    }
}
