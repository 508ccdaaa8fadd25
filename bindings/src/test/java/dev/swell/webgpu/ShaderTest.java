package dev.swell.webgpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.swell.webgpu.support.GpuTest;
import dev.swell.webgpu.support.Shaders;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ShaderTest extends GpuTest {
    /** In each source, § stands just before the mistake. */
    static Stream<Arguments> mistakes() {
        return Stream.of(
                Arguments.of("fn a() {\n  let x = 1\n§}", "expected `;`"),
                Arguments.of(
                        "fn a() {\r\n\tlet é = 1;\tlet y = §nope;\r\n}",
                        "no definition in scope for identifier: `nope`"),
                Arguments.of("fn a() { /* 波紋 🌊 */ let y = §nope; }", "no definition in scope"),
                Arguments.of("fn a() {}\nfn §a() {}", "redefinition of `a`"),
                Arguments.of(
                        "fn a() -> f32 {\n  let y = 2;\n  return §vec2f(1);\n}",
                        "Function 'a' is invalid: this value is not of the type"),
                Arguments.of("fn a(x: f32, y: i32) {\n\n let q = §x +\n y;}", "Function 'a' is invalid: Operation Add"),
                Arguments.of(
                        "fn b(x: f32) {}\nfn a() { b(§vec2f(1)); }",
                        "Function 'a' is invalid: argument 1 has the wrong type"),
                Arguments.of("@group(0) @binding(0) §var<uniform> u: array<f32, 4>;", "Global variable 'u' is invalid"),
                Arguments.of("\n".repeat(120) + "fn a() {§", "expected `}`, found the end of the text"),
                Arguments.of("#version 450\n// é\nvoid main() {\n  float x = §nope;\n}", "unknown variable: nope"),
                Arguments.of("#version 450\nvoid main() {\n  float x = 1.0\n§}", "expected Comma or Semicolon, found"));
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void aMistakeIsPinpointed(String marked, String reason) {
        String code = marked.replace("§", "");
        String before = marked.substring(0, marked.indexOf('§'));
        int line = before.split("\n", -1).length;
        int column = 1 + before.codePointCount(before.lastIndexOf('\n') + 1, before.length());
        ShaderSource source =
                code.startsWith("#") ? ShaderSource.glsl(ShaderStage.FRAGMENT, code) : ShaderSource.wgsl(code);

        ShaderException error =
                catchThrowableOfType(ShaderException.class, () -> gpu.createShaderModule(source.label("a:b.txt")));
        assertThat(error.reason()).startsWith(reason).doesNotContain("\n");
        assertThat(error.getMessage())
                .isEqualTo("a:b.txt:" + line + ":" + column + ": " + error.reason() + "\n" + error.excerpt());
        assertThat(List.of(error.line(), error.column())).containsExactly(line, column);
        List<String> excerpt = error.excerpt().lines().toList();
        assertThat(excerpt.getFirst()).isEqualTo(code.split("\r?\n", -1)[line - 1]);
        assertThat(excerpt.getLast().indexOf('^')).isEqualTo(column - 1);
        assertThat(error.getStackTrace())
                .anyMatch(frame -> frame.getClassName().equals(getClass().getName()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            fn f() { var a = vec3f(); a = 1.0; }                      ~ not of the type that it is assigned to
            fn g(x: f32) {} fn f() { g(1, 2); }                       ~ takes 1 arguments, but is given 2
            fn f(b: bool) -> f32 { if b { return 1; } }               ~ can end without returning a value
            fn f(x: f32) { if x {} }                                  ~ condition is not a boolean
            @group(0) @binding(0) var<uniform> u: array<f32, 4>;      ~ 16 bytes apart
            @group(0) @binding(0) var<storage> u: bool;               ~ a bool cannot be in any
            @group(0) @binding(0) var<storage> u: f32; fn f() { u = 1; } ~ var<storage, read_write>
            var<storage> u: f32;                                      ~ needs @group and @binding
            @compute @workgroup_size(1) fn f() { discard; }           ~ are for fragment shaders
            enable subgroups; fn f() { _ = subgroupAdd(1u); }         ~ opened with the feature SUBGROUP
            var<push_constant> x: f32;                                ~ opened with the feature PUSH_CONSTANTS
            enable f16; var<private> h: f16;                          ~ opened with the feature SHADER_F16
            """)
    void aReasonNamesNoneOfTheCompilersHandles(String wgsl, String reason) {
        try (Gpu plain = Gpu.open()) {
            ShaderException error = catchThrowableOfType(ShaderException.class, () -> plain.createShaderModule(wgsl));
            assertThat(error.reason()).contains(reason).doesNotContainPattern("\\[\\d+]|Flags|Capabilit");
        }
    }

    @Test
    void aByteOrderMarkChangesNothing() {
        assertThat(evaluate("\uFEFF", "out[0] = 3;", 1)).containsExactly(3);
        ShaderSource glsl = ShaderSource.glsl(ShaderStage.COMPUTE, "\uFEFF#version 450\r\nvoid main() { nope; }");
        ShaderException error = catchThrowableOfType(ShaderException.class, () -> gpu.createShaderModule(glsl));
        assertThat(error).hasMessageStartingWith("shader:2:15: unknown variable: nope");
    }

    @Test
    void aMistakeWithNoPositionStillHasItsReason() {
        ShaderException error = catchThrowableOfType(
                ShaderException.class, () -> gpu.createShaderModule(ShaderSource.spirv(new int[] {1, 2, 3})));
        assertThat(error).hasMessage("shader: invalid header");
        assertThat(error.line()).isZero();
    }

    @Test
    void glslRunsWithItsMacros() {
        ShaderModule module = gpu.createShaderModule(
                ShaderSource.glsl(ShaderStage.COMPUTE, """
                #version 450
                layout(local_size_x = 1) in;
                layout(set = 0, binding = 0) buffer Values { float values[]; };
                void main() { values[gl_GlobalInvocationID.x] *= FACTOR; }
                """).define("FACTOR", "3.0"));
        GpuBuffer values = gpu.createBuffer(new float[] {1, 2});
        dispatch(gpu.createComputePipeline(new ComputePipelineDescriptor(module)), 2, values);
        assertThat(values.readFloats()).containsExactly(3, 6);
    }

    @Test
    void spirvRunsBesideWgsl() {
        int main = 'm' | 'a' << 8 | 'i' << 16 | 'n' << 24;
        int[][] instructions = {
            {17, 1}, // OpCapability Shader
            {14, 0, 1}, // OpMemoryModel Logical GLSL450
            {15, 4, 1, main, 0, 2}, // OpEntryPoint Fragment %1 "main" %2
            {16, 1, 7}, // OpExecutionMode %1 OriginUpperLeft
            {71, 2, 30, 0}, // OpDecorate %2 Location 0
            {19, 3}, // %3 = OpTypeVoid
            {33, 4, 3}, // %4 = OpTypeFunction %3
            {22, 5, 32}, // %5 = OpTypeFloat 32
            {32, 6, 3, 5}, // %6 = OpTypePointer Output %5
            {59, 6, 2, 3}, // %2 = OpVariable %6 Output
            {43, 5, 7, Float.floatToIntBits(42)}, // %7 = OpConstant %5 42
            {54, 3, 1, 0, 4}, // %1 = OpFunction %3 None %4
            {248, 8}, // %8 = OpLabel
            {62, 2, 7}, // OpStore %2 %7
            {253}, // OpReturn
            {56} // OpFunctionEnd
        };
        ByteBuffer file = ByteBuffer.allocate(256).order(ByteOrder.LITTLE_ENDIAN);
        IntStream.of(0x07230203, 0x10000, 0, 9, 0).forEach(file::putInt);
        for (int[] instruction : instructions) {
            instruction[0] |= instruction.length << 16;
            IntStream.of(instruction).forEach(file::putInt);
        }
        Texture target = gpu.createTexture(1, 1, TextureFormat.R32_FLOAT);
        RenderPipeline pipeline = gpu.createRenderPipeline(new RenderPipelineDescriptor(
                        gpu.createShaderModule(Shaders.COVER))
                .fragment(gpu.createShaderModule(ShaderSource.spirv(Arrays.copyOf(file.array(), file.position()))))
                .target(target.format()));
        gpu.submit(commands ->
                commands.renderPass(target, pass -> pass.setPipeline(pipeline).draw(3)));
        assertThat(target.readFloats()).containsExactly(42);
    }
}
