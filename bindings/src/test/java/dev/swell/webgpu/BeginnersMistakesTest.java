package dev.swell.webgpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.webgpu.support.GpuTest;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Mistakes that end no process, but that wgpu passes in silence or explains in Rust. */
class BeginnersMistakesTest extends GpuTest {
    private static final String ADDER = """
            @group(0) @binding(0) var<storage, read_write> sum: u32;
            @group(0) @binding(1) var<storage> step: u32;
            @group(0) @binding(2) var unused: sampler;
            @compute @workgroup_size(1) fn main() { sum += step; }""";

    @Test
    void aBufferThatASubmitUsesIsNotReadInIt() {
        ComputePipeline adder = gpu.createComputePipeline(ADDER);
        GpuBuffer sum = gpu.createBuffer(4);
        GpuBuffer step = gpu.createBuffer(4);
        BindGroup group = adder.createBindGroup(0, sum, step);
        gpu.submit(commands -> {
            step.write(0, new int[] {5});
            commands.computePass(
                    pass -> pass.setPipeline(adder).setBindGroup(0, group).dispatchWorkgroups(1));
            assertRefused(sum::readInts, "before all of them");
        });
        assertThat(sum.readInts()).containsExactly(5);
    }

    @Test
    void aTextureThatASubmitDrawsIsNotReadInIt() {
        Texture target = gpu.createTexture(1, 1, TextureFormat.RGBA8_UNORM);
        gpu.submit(commands -> {
            commands.renderPass(target, pass -> {});
            assertRefused(target::readBytes, "before all of them");
        });
    }

    @Test
    void partsOfABufferMayBeWrittenAsTheCommandsGoAlong() {
        GpuBuffer parts = gpu.createBuffer(8);
        GpuBuffer copy = gpu.createBuffer(8);
        gpu.submit(commands -> {
            for (int offset = 0; offset < 8; offset += 4) {
                parts.write(offset, new int[] {1 + offset});
                commands.copyBufferToBuffer(parts, offset, copy, offset, 4);
            }
        });
        assertThat(copy.readInts()).containsExactly(1, 5);
    }

    @Test
    void wrongBindingsAreExplained() {
        ComputePipeline adder = gpu.createComputePipeline(ADDER);
        GpuBuffer buffer = gpu.createBuffer(4);
        Texture texture = gpu.createTexture(1, 1, TextureFormat.RGBA8_UNORM);
        Sampler sampler = gpu.createSampler(new SamplerDescriptor());
        assertRefused(
                () -> adder.createBindGroup(0, buffer, texture), "@binding(1) needs a buffer, but was given a texture");
        assertRefused(
                () -> adder.createBindGroup(0, sampler, buffer), "@binding(0) needs a buffer, but was given a sampler");
        assertRefused(() -> adder.createBindGroup(0, buffer), "was given 1 resources", "the shader uses [0, 1]");
        ComputePipeline reader = gpu.createComputePipeline("""
                @group(0) @binding(0) var image: texture_2d<f32>;
                @compute @workgroup_size(1) fn main() { let size = textureDimensions(image); }""");
        assertRefused(() -> reader.createBindGroup(0, buffer), "@binding(0) needs a texture, but was given a buffer");
    }

    @Test
    void commonMistakesAreInOurWordsWithTheirCures() {
        ComputePipeline adder = gpu.createComputePipeline(ADDER);
        GpuBuffer sum = gpu.createBuffer(new BufferDescriptor(64).label("Float32 $1"));
        assertRefused(() -> dispatch(adder, 1, sum, sum), "buffer 'Float32 $1' is written and also", "two buffers");
        assertRefused(
                () -> adder.createBindGroup(0, sum, gpu.createBuffer(4, BufferUsage.UNIFORM)),
                "needs the usage STORAGE but has [COPY_SRC, COPY_DST, UNIFORM]");
        assertRefused(() -> adder.createBindGroup(0, sum, sum.range(4, 4)), "minStorageBufferOffsetAlignment");
        assertRefused(
                () -> gpu.submit(
                        c -> c.computePass(pass -> pass.setPipeline(adder).dispatchWorkgroups(1))),
                "nothing bound to @group(0)");
        BindGroup foreign = gpu.createComputePipeline(ADDER).createBindGroup(0, sum, gpu.createBuffer(4));
        assertRefused(
                () -> gpu.submit(c -> c.computePass(
                        pass -> pass.setPipeline(adder).setBindGroup(0, foreign).dispatchWorkgroups(1))),
                foreign + " at @group(0) is not compatible with " + adder);

        String wgsl = """
                @vertex fn v(@location(2) p: vec2f) -> @builtin(position) vec4f { return p.xyxy; }
                @fragment fn f() -> @location(0) vec4f { return vec4f(1); }""";
        assertRefused(() -> gpu.createRenderPipeline(wgsl, TextureFormat.R8_UNORM), "@location(2) has no attribute");
        RenderPipeline pipeline = gpu.createRenderPipeline(new RenderPipelineDescriptor(gpu.createShaderModule(wgsl))
                .vertexBuffer(new VertexBufferLayout(8).attribute(2, VertexFormat.FLOAT32X2, 0))
                .target(TextureFormat.RGBA8_UNORM));
        Map.of(
                        new TextureDescriptor(2, 2, TextureFormat.BGRA8_UNORM_SRGB),
                        "draws to [RGBA8_UNORM], which is incompatible with the pass's attachments, [BGRA8_UNORM_SRGB]",
                        new TextureDescriptor(2, 2, TextureFormat.RGBA8_UNORM).sampleCount(4),
                        "has the sampleCount 1, but the pass's attachments have 4",
                        new TextureDescriptor(2, 2, TextureFormat.RGBA8_UNORM).mipLevelCount(2),
                        "mipLevels(level, 1)",
                        new TextureDescriptor(2, 2, TextureFormat.RGBA8_UNORM),
                        "needs setVertexBuffer(0, ...)")
                .forEach((target, words) -> assertRefused(
                        () -> gpu.submit(c -> c.renderPass(
                                gpu.createTexture(target),
                                pass -> pass.setPipeline(pipeline).draw(3))),
                        words));
        try (Gpu plain = Gpu.open()) {
            assertRefused(
                    () -> plain.createQuerySet(QueryType.TIMESTAMP, 1), "opened with the feature TIMESTAMP_QUERY");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            i * v.x          | can't work with i32 and f32
            v + vec3u(1)     | can't work with vec2<f32> and vec3<u32>
            mat3x2f() * v    | can't work with mat3x2<f32> and vec2<f32>
            exp(i)           | argument #1: f32, f16, f64, vec2<f32>, vec2<f16>,
            """)
    void typesAreSpelledAsInWgsl(String expression, String reason) {
        String wgsl = "fn f(i: i32, v: vec2f) { let x = " + expression + "; }";
        assertThatThrownBy(() -> gpu.createShaderModule(ShaderSource.wgsl(wgsl)))
                .isInstanceOf(ShaderException.class)
                .hasMessageContaining(reason);
    }
}
