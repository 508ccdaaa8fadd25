package dev.swell.webgpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.webgpu.internal.opengl.OpenGlInterpolation;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import dev.swell.webgpu.support.Child;
import dev.swell.webgpu.support.GpuTest;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** OpenGL gives the numbers that Vulkan does, or refuses. wgpu alone gets each of these wrong there. */
class OpenGlRepairTest extends GpuTest {
    /** Statements, and the numbers that they put out. {@code zero} is not known until they run. */
    private static final List<List<String>> CASES =
            """
            put(7 / zero); put((zero - 2147483647 - 1) / (zero - 1)); put(-7 % zero);        ~ 7 -2147483648 0
            put(i32(7u / u32(zero))); put(i32(7u % u32(zero)));                              ~ 7 0
            var a = array(vec2(7, 9)); a[put(0)] /= zero; put(a[0].y); put((8 / vec2(zero, 2)).x); ~ 0 9 8
            let x = f32(zero); put(i32(x + 3e9)); put(i32(u32(x - 5))); put(i32(vec2u(vec2(x + 5e9)).y)); ~ 2147483520 0 -256
            put(i32(abs(u32(zero - 2))));                                                    ~ -2
            put(i32(3 * pack4xU8(vec4(u32(zero + 1)))));                                     ~ 50529027
            atomicSub(&votes, -3); put(atomicLoad(&votes));                                  ~ 3
            var a = array(1, 2, 3); put(a[zero + 3]); let v = vec2(4, 5); put(v[zero - 1]);  ~ 3 5
            tile[zero - 1] = 9; tile[u32(zero + 3)]++; put(tile[2]); put(atomicLoad(&votes)); ~ 10 0
            var a = zero; loop { let done = a >= 3; a++; continuing { break if done; } } put(a); ~ 4
            var a = zero; loop { if a == 2 { break; } let b = put(a); a++; continuing { put(b + 10); } } ~ 0 10 1 11
            var a = zero; loop { let p = &tile[a]; a++; if a == 1 { continue; } if a == 3 { break; } continuing { *p = a; } } put(tile[0]); put(tile[1]); put(tile[2]); ~ 1 2 0
            put(i32(255 * textureLoad(image, vec2(1, 0), u32(zero)).r));                     ~ 255
            put(i32(255 * textureSampleBaseClampToEdge(image, repeating, vec2(1.0)).r));     ~ 255
            """.lines().map(line -> List.of(line.split("\\s+~ ", 0))).toList();

    private static final String LENDING = """
            var<private> own: i32;
            fn swap(p: ptr<function, i32>, q: ptr<function, i32>) { let held = *p; *p = *q; *q = held; }
            fn sum(p: ptr<function, i32>, q: ptr<function, i32>) -> i32 { own++; return *p + *q; }
            fn add_own(p: ptr<private, i32>) { *p += 1; own += 1; }
            fn f() { %s }""";

    public static void main(String[] arguments) {
        try (Gpu gpu = Gpu.open()) {
            assertThat(gpu.onOpenGl).isTrue();
            assertRightNumbers(gpu);
            assertThatThrownBy(() -> gpu.createShaderModule(passing("@interpolate(flat) a: f32")))
                    .hasMessageContaining("flat, either");
            for (String call : List.of(
                    "var a = array(1, 2); swap(&a[0], &a[1]);",
                    "var a = 1; let p = &a; swap(p, &a);",
                    "add_own(&own);")) {
                assertThatThrownBy(() -> gpu.createShaderModule(LENDING.formatted(call)))
                        .hasMessageContaining("in two ways");
            }
            gpu.createShaderModule(LENDING.formatted("var a = 1; var b = 2; swap(&a, &b); a = sum(&b, &b);"));
        }
    }

    private static void assertRightNumbers(Gpu gpu) {
        Texture image = gpu.createTexture(2, 1, TextureFormat.RGBA8_UNORM);
        image.write(new int[] {0, -1});
        Sampler repeating = gpu.createSampler(
                new SamplerDescriptor().filter(FilterMode.LINEAR).addressMode(AddressMode.REPEAT));
        for (List<String> each : CASES) {
            GpuBuffer out = gpu.createBuffer(64);
            ComputePipeline pipeline = gpu.createComputePipeline("""
                    @group(0) @binding(0) var<storage, read_write> out: array<i32>;
                    @group(0) @binding(1) var image: texture_2d<f32>;
                    @group(0) @binding(2) var repeating: sampler;
                    override rows = 3;
                    var<workgroup> tile: array<i32, rows>;
                    var<workgroup> votes: atomic<i32>;
                    var<private> count = 0;
                    fn put(value: i32) -> i32 { out[count] = value; count++; return value; }
                    @compute @workgroup_size(1) fn main() { let zero = out[15]; %s }
                    """.formatted(each.getFirst()));
            gpu.submit(commands -> commands.computePass(pass ->
                    pass.setPipeline(pipeline).bind(0, out, image, repeating).dispatchWorkgroups(1)));
            int[] right = Arrays.stream(each.getLast().split(" ", 0))
                    .mapToInt(Integer::parseInt)
                    .toArray();
            assertThat(out.readInts()).as(each.getFirst()).startsWith(right);
        }
    }

    @Test
    void vulkanGivesTheseNumbers() {
        assertRightNumbers(gpu);
    }

    @Test
    void openGlGivesThemToo() {
        Child.run(
                        Child.mainOf(OpenGlRepairTest.class, "-Dswell.webgpu.backends=gl"),
                        Map.of("EGL_PLATFORM", "surfaceless"))
                .succeeded();
    }

    private static String passing(String member) {
        return "struct V { @builtin(position) p: vec4f, @location(0) %s } @vertex fn v() -> V { return V(); }"
                .formatted(member);
    }

    @ParameterizedTest
    @ValueSource(strings = {"@interpolate(flat) a: f32", "@interpolate(flat, first) a: u32", "a: vec2i"})
    void aValueOfTheFirstVertexIsRefused(String member) {
        assertThatThrownBy(() -> OpenGlInterpolation.check(Wgsl.read(passing(member))))
                .hasMessageContaining("flat, either");
    }

    @ParameterizedTest
    @ValueSource(strings = {"@interpolate(flat, either) a: u32", "@interpolate(linear) a: f32", "a: f32"})
    void otherValuesAreAccepted(String member) {
        assertThatCode(() -> OpenGlInterpolation.check(Wgsl.read(passing(member))))
                .doesNotThrowAnyException();
    }
}
