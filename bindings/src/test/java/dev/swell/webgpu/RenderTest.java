package dev.swell.webgpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.webgpu.support.GpuTest;
import dev.swell.webgpu.support.Shaders;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RenderTest extends GpuTest {
    private static final TextureFormat FORMAT = TextureFormat.BGRA8_UNORM;
    private static final int RED = 0xFFFF0000;
    private static final int GREEN = 0xFF00FF00;
    private static final int BLUE = 0xFF0000FF;

    /** Each instance covers one of four columns, at its own depth and in its own colour. */
    private static final String COLUMNS = """
            struct Varying { @builtin(position) at: vec4f, @location(0) color: vec4f }
            @vertex fn place(@location(0) corner: vec2f, @location(1) column: vec2f, @location(2) color: vec4f) -> Varying {
                return Varying(vec4f((column.x + corner.x) / 2 - 1, corner.y * 2 - 1, column.y, 1), color.bgra);
            }
            @fragment fn shade(in: Varying) -> @location(0) vec4f { return in.color; }
            """;

    private record Column(float index, float depth, int color) {}

    private Texture target;

    @BeforeEach
    void createTarget() {
        target = gpu.createTexture(4, 1, FORMAT);
    }

    private RenderPipelineDescriptor columns() {
        return new RenderPipelineDescriptor(gpu.createShaderModule(COLUMNS))
                .vertexBuffer(new VertexBufferLayout(8).attribute(0, VertexFormat.FLOAT32X2, 0))
                .vertexBuffer(new VertexBufferLayout(12)
                        .stepMode(VertexStepMode.INSTANCE)
                        .attribute(1, VertexFormat.FLOAT32X2, 0)
                        .attribute(2, VertexFormat.UNORM8X4, 8));
    }

    private <T extends RenderCommands<T>> T prepare(T pass, RenderPipelineDescriptor pipeline, Column... columns) {
        ByteBuffer instances = ByteBuffer.allocate(12 * columns.length).order(ByteOrder.nativeOrder());
        for (Column column : columns) {
            instances.putFloat(column.index()).putFloat(column.depth()).putInt(column.color());
        }
        float[] corners = {0, 0, 1, 0, 0, 1, 0, 1, 1, 0, 1, 1};
        return pass.setPipeline(gpu.createRenderPipeline(pipeline))
                .setVertexBuffer(0, gpu.createBuffer(corners, BufferUsage.VERTEX))
                .setVertexBuffer(1, gpu.createBuffer(instances.flip(), BufferUsage.VERTEX))
                .setIndexBuffer(
                        gpu.createBuffer(new short[] {0, 1, 2, 2, 1, 5}, BufferUsage.INDEX), IndexFormat.UINT16);
    }

    private int[] draw(Consumer<RenderPassEncoder> commands) {
        return draw(new RenderPassDescriptor(new ColorAttachment(target)), commands);
    }

    private int[] draw(RenderPassDescriptor descriptor, Consumer<RenderPassEncoder> commands) {
        gpu.submit(encoder -> encoder.renderPass(descriptor, commands));
        return target.readInts();
    }

    private <T extends RenderCommands<T>> T prepareFour(T pass) {
        return prepare(
                pass,
                columns().target(FORMAT),
                new Column(0, 0, RED),
                new Column(1, 0, GREEN),
                new Column(2, 0, BLUE),
                new Column(3, 0, -1));
    }

    private <T extends RenderCommands<T>> void drawInFourWays(T pass) {
        GpuBuffer arguments = gpu.createBuffer(new int[] {6, 1, 0, 2, 6, 1, 0, 0, 3}, BufferUsage.INDIRECT);
        prepareFour(pass)
                .draw(6)
                .drawIndexed(6, 1, 0, 0, 1)
                .drawIndirect(arguments, 0)
                .drawIndexedIndirect(arguments, 16);
    }

    @Test
    void everyKindOfDrawWorksInAPass() {
        assertThat(draw(this::drawInFourWays)).containsExactly(RED, GREEN, BLUE, -1);
    }

    @Test
    void everyKindOfDrawWorksInABundleAgainAndAgain() {
        RenderBundle bundle = gpu.createRenderBundle(new RenderBundleDescriptor(FORMAT), this::drawInFourWays);
        assertThat(draw(pass -> pass.executeBundles(bundle))).containsExactly(RED, GREEN, BLUE, -1);
        assertThat(draw(pass -> pass.setScissorRect(1, 0, 2, 1).executeBundles(bundle)))
                .containsExactly(0, GREEN, BLUE, 0);
    }

    @Test
    void oneCallMakesSeveralIndirectDraws() {
        GpuBuffer plain = gpu.createBuffer(new int[] {6, 1, 0, 0, 6, 1, 0, 2}, BufferUsage.INDIRECT);
        GpuBuffer indexed = gpu.createBuffer(new int[] {6, 1, 0, 0, 1, 6, 1, 0, 0, 3}, BufferUsage.INDIRECT);
        assertThat(draw(pass -> prepareFour(pass).multiDrawIndirect(plain, 0, 2)))
                .containsExactly(RED, 0, BLUE, 0);
        assertThat(draw(pass -> prepareFour(pass).multiDrawIndexedIndirect(indexed, 0, 2)))
                .containsExactly(0, GREEN, 0, -1);
    }

    @Test
    void theViewportScalesAndLoadKeepsWhatWasCleared() {
        RenderPipeline red = gpu.createRenderPipeline(Shaders.RED, FORMAT);
        draw(new RenderPassDescriptor(new ColorAttachment(target).clear(0, 0, 1, 1)), pass -> {});
        int[] pixels = draw(
                new RenderPassDescriptor(new ColorAttachment(target).load()),
                pass -> pass.setViewport(2, 0, 1, 1, 0, 1).setPipeline(red).draw(3));
        assertThat(pixels).containsExactly(BLUE, BLUE, RED, BLUE);
    }

    @Test
    void theNearerFragmentWinsInEitherOrder() {
        Texture depth = gpu.createTexture(4, 1, TextureFormat.DEPTH32_FLOAT);
        var pipeline = columns().target(FORMAT).depthStencil(new DepthStencilState(depth.format()));
        Column[] columns = {
            new Column(0, 0.25f, RED),
            new Column(0, 0.75f, GREEN),
            new Column(1, 0.75f, RED),
            new Column(1, 0.5f, GREEN)
        };
        int[] pixels = draw(
                new RenderPassDescriptor(new ColorAttachment(target)).depthStencil(new DepthStencilAttachment(depth)),
                pass -> prepare(pass, pipeline, columns).drawIndexed(6, 4));
        assertThat(pixels).containsExactly(RED, GREEN, 0, 0);
        assertThat(depth.readFloats()).containsExactly(0.25f, 0.5f, 1, 1);
    }

    @ParameterizedTest
    @EnumSource(names = {"STENCIL8", "DEPTH24_PLUS_STENCIL8", "DEPTH32_FLOAT_STENCIL8"})
    void theStencilMasksALaterDraw(TextureFormat format) {
        Texture stencil = gpu.createTexture(4, 1, format);
        StencilOperation keep = StencilOperation.KEEP;
        var mark = columns()
                .target(FORMAT)
                .writeMask()
                .depthStencil(new DepthStencilState(format)
                        .depthWriteEnabled(false)
                        .stencil(CompareFunction.ALWAYS, keep, keep, StencilOperation.REPLACE));
        RenderPipeline fill = gpu.createRenderPipeline(new RenderPipelineDescriptor(gpu.createShaderModule(Shaders.RED))
                .target(FORMAT)
                .depthStencil(new DepthStencilState(format).stencil(CompareFunction.NOT_EQUAL, keep, keep, keep)));
        int[] pixels = draw(
                new RenderPassDescriptor(new ColorAttachment(target))
                        .depthStencil(new DepthStencilAttachment(stencil).clearStencil(1)),
                pass -> prepare(pass.setStencilReference(9), mark, new Column(2, 0, GREEN))
                        .draw(6)
                        .setPipeline(fill)
                        .draw(3));
        assertThat(pixels).containsExactly(RED, RED, 0, RED);
        assertThat(stencil.region().aspect(TextureAspect.STENCIL_ONLY).readBytes())
                .containsExactly(1, 1, 9, 1);
    }

    @Test
    void blendsFollowTheirEquations() {
        var constant = BlendState.of(BlendFactor.CONSTANT, BlendOperation.REVERSE_SUBTRACT, BlendFactor.ONE);
        List<BlendState> blends =
                List.of(BlendState.ALPHA, BlendState.PREMULTIPLIED_ALPHA, BlendState.ADDITIVE, constant);
        int[] pixels = draw(new RenderPassDescriptor(new ColorAttachment(target).clear(0, 0, 1, 1)), pass -> {
            pass.setBlendConstant(0, 0, 0, 1);
            for (int i = 0; i < blends.size(); i++) {
                prepare(pass, columns().target(FORMAT, blends.get(i)), new Column(i, 0, 0x33FF0000))
                        .draw(6);
            }
        });
        assertThat(pixels).containsExactly(0xFF3300CC, 0xFFFF00CC, 0xFFFF00FF, 0xCC0000FF);
    }

    @Test
    void cullingFollowsTheFrontFace() {
        Function<FrontFace, int[]> culled = face -> draw(pass -> prepare(
                        pass, columns().target(FORMAT).frontFace(face).cullMode(CullMode.BACK), new Column(0, 0, RED))
                .draw(6));
        assertThat(culled.apply(FrontFace.CCW)).containsExactly(RED, 0, 0, 0);
        assertThat(culled.apply(FrontFace.CW)).containsOnly(0);
    }

    @Test
    void multisamplingAveragesAnEdge() {
        Texture samples = gpu.createTexture(new TextureDescriptor(4, 1, FORMAT).sampleCount(4));
        int[] pixels = draw(
                new RenderPassDescriptor(new ColorAttachment(samples)
                        .resolveTarget(target.view())
                        .discard()),
                pass -> prepare(pass, columns().target(FORMAT).sampleCount(4), new Column(0.5f, 0, 0xFE00FE00))
                        .draw(6));
        assertThat(pixels).containsExactly(0x7F007F00, 0x7F007F00, 0, 0);
    }

    @Test
    void severalTargetsTakeTheirOwnOutputsAndASliceOfAVolumeIsOne() {
        Texture volume = gpu.createTexture(new TextureDescriptor(4, 1, TextureFormat.R32_UINT)
                .dimension(TextureDimension.D3)
                .depthOrArrayLayers(2)
                .usage(TextureUsage.RENDER_ATTACHMENT, TextureUsage.COPY_SRC));
        ShaderModule fragment = gpu.createShaderModule("""
                override id: u32;
                struct Targets { @location(0) color: vec4f, @location(1) id: u32 }
                @fragment fn both() -> Targets { return Targets(vec4f(0, 1, 0, 1), id); }
                """);
        RenderPipeline pipeline =
                gpu.createRenderPipeline(new RenderPipelineDescriptor(gpu.createShaderModule(Shaders.COVER), "cover")
                        .fragment(fragment, "both")
                        .constant("id", 77)
                        .target(FORMAT)
                        .target(volume.format()));
        int[] pixels = draw(
                new RenderPassDescriptor(new ColorAttachment(target), new ColorAttachment(volume).depthSlice(1)),
                pass -> pass.setPipeline(pipeline).draw(3));
        assertThat(pixels).containsOnly(GREEN);
        assertThat(volume.readInts()).containsExactly(0, 0, 0, 0, 77, 77, 77, 77);
    }

    @Test
    void aLocationMayBeLeftUnusedInAPassAndInABundle() {
        ShaderModule module = gpu.createShaderModule(Shaders.RED.replace("@location(0)", "@location(1)"));
        RenderPipeline pipeline = gpu.createRenderPipeline(
                new RenderPipelineDescriptor(module).target(null).target(FORMAT));
        RenderBundle bundle = gpu.createRenderBundle(
                new RenderBundleDescriptor(null, FORMAT),
                draws -> draws.setPipeline(pipeline).draw(3));
        var second = new RenderPassDescriptor(null, new ColorAttachment(target));
        assertThat(draw(second, pass -> pass.setPipeline(pipeline).draw(3))).containsOnly(RED);
        assertThat(draw(second, pass -> pass.executeBundles(bundle))).containsOnly(RED);
        assertRefused(() -> draw(pass -> pass.executeBundles(bundle)), "ncompatible");
        assertRefused(() -> draw(new RenderPassDescriptor(null, null), _ -> {}), "needs a colour or a depth");
    }

    @Test
    void pushConstantsAndBindGroupsReachPassesAndBundles() {
        ShaderModule module = gpu.createShaderModule(Shaders.COVER + """
                var<push_constant> pushed: vec4f;
                @group(0) @binding(0) var<uniform> bound: vec4f;
                @fragment fn shade() -> @location(0) vec4f { return pushed + bound; }
                """);
        BindGroupLayout group =
                gpu.createBindGroupLayout(new BindGroupLayoutDescriptor().buffer(0, BufferBindingType.UNIFORM));
        RenderPipeline pipeline = gpu.createRenderPipeline(new RenderPipelineDescriptor(module)
                .layout(gpu.createPipelineLayout(
                        new PipelineLayoutDescriptor(group).pushConstants(16, ShaderStage.FRAGMENT)))
                .target(FORMAT));
        GpuBuffer opaque = gpu.createBuffer(new float[] {0, 0, 0, 1}, BufferUsage.UNIFORM);
        Consumer<RenderCommands<?>> commands = pass -> pass.setPipeline(pipeline)
                .bind(0, opaque)
                .setPushConstants(0, new float[] {0, 1, 0, 0})
                .draw(3);
        RenderBundle bundle = gpu.createRenderBundle(new RenderBundleDescriptor(FORMAT), commands::accept);
        assertThat(draw(commands::accept)).containsOnly(GREEN);
        assertThat(draw(pass -> pass.executeBundles(bundle))).containsOnly(GREEN);
    }
}
