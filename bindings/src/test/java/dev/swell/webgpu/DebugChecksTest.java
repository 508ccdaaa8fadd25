package dev.swell.webgpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.webgpu.support.Child;
import dev.swell.webgpu.support.Shaders;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class DebugChecksTest {
    /** A statement, and its finding. {@code n} is 0, {@code x} is 0.0 and {@code nan} a NaN, but only as they run. */
    private static final String RANGES = """
            var a = array(1, 2, 3); keep(a[n + 3]);     ~ `a[n + 3]` is out of range: n + 3 = 3, the length = 3
            let v = vec2(1, 2); keep(v[n - 1]);         ~ `v[n - 1]` is out of range: n - 1 = -1, the length = 2
            keep(i32(data.rest[9]));                    ~ `data.rest[9]` is out of range: the length = 2
            let p = &data.rest; keep(i32(p[n + 2]));    ~ `p[n + 2]` is out of range: n + 2 = 2, the length = 2
            atomicAdd(&tile[TILE + n], 1);              ~ `tile[TILE + n]` is out of range: TILE + n = 4, the length = 4
            keep(7 / n);                                ~ `7 / n` divides by zero: n = 0
            var v = vec2(7, 8); v %= vec2(1, n); keep(v.x); ~ `v %= vec2(1, n)` divides by zero: v = (7, 8), vec2(1, n) = (1, 0)
            var a = array(6, 6); a[keep(1)] /= n;       ~ `a[keep(1)] /= n` divides by zero: a[keep(1)] = 6, n = 0
            _ = textureLoad(image, vec2(n + 4, 1), 0);  ~ `textureLoad(image, vec2(n + 4, 1), 0)` is out of range: vec2(n + 4, 1) = (4, 1), the size = (4, 2)
            _ = textureLoad(image, vec2(2, 2), 0);      ~ `textureLoad(image, vec2(2, 2), 0)` is out of range: the size = (4, 2)
            _ = textureLoad(layers, vec2(n), keep(2), 0); ~ `textureLoad(layers, vec2(n), keep(2), 0)` is out of range: vec2(n) = (0, 0), keep(2) = 2, the size = (1, 1), the count of layers = 2
            textureStore(half, vec2(n - 1), vec4f());   ~ `textureStore(half, vec2(n - 1), vec4f())` is out of range: vec2(n - 1) = (-1, -1), the size = (1, 1)
            debugAssert(n >= 0 && x > 0.5);             ~ `x > 0.5` is false: x = 0.0
            debugAssert(all(vec2(n, 3) < vec2(2)));     ~ `all(vec2(n, 3) < vec2(2))` is false: vec2(n, 3) = (0, 3)
            debugAssert(n == 1 || f32(n) > data.x);     ~ `n == 1 || f32(n) > data.x` is false: n = 0, data.x = 0.0
            """;

    private static final String FLOATS = """
            _ = textureLoad(image, vec2(0), n + 2);     ~ `textureLoad(image, vec2(0), n + 2)` is out of range: n + 2 = 2, the size = (1, 1), the count of levels = 2
            _ = textureLoad(image, vec2(2, 0), 1);      ~ `textureLoad(image, vec2(2, 0), 1)` is out of range: the size = (2, 1), the count of levels = 2
            see(2 * sqrt(x - 1) + 1);                   ~ `sqrt(x - 1)` makes a NaN: x - 1 = -1.0
            see(normalize(vec2(x)).x);                  ~ `normalize(vec2(x))` makes a NaN: vec2(x) = (0.0, 0.0)
            see(pow(x - 2, 2));                         ~ `pow(x - 2, 2)` makes a NaN on some GPUs: x - 2 = -2.0
            var none = 0.0; _ = none / x;               ~ `none / x` makes a NaN on some GPUs: none = 0.0, x = 0.0
            see(1 / x);                                 ~ `1 / x` makes an infinity: x = 0.0
            let big = x + 1e30; see(big * big + x);     ~ `big * big + x` makes an infinity: big = 1.0e30, x = 0.0
            var v = vec3(x + 3e38); v.xy *= 2; see(v.x); ~ `v.xy *= 2` makes an infinity: v.xy = (3.0e38, 3.0e38)
            let m = mat2x2(x + 1e30, 0, 0, 1); see((m * m)[0].x); ~ `m * m` makes an infinity: m = ((1.0e30, 0.0), (0.0, 1.0))
            see(f32(f16(x + 1e5)));                     ~ `f16(x + 1e5)` makes an infinity: x + 1e5 = 100000.0
            textureStore(half, vec2(n), vec4(x + 7e4)); ~ a number is too large for the 16-bit floats of its texture: the colour = (70000.0, 70000.0, 70000.0, 70000.0)
            see(select(0, log(x), n == 0));             ~ `log(x)` makes an infinity: x = 0.0
            let vec3f = x; see(max(acos(vec3f + 2)));   ~ `acos(vec3f + 2)` makes a NaN: vec3f + 2 = 2.0
            """;

    private static final String INNOCENT = """
            var a = array(1, 2, 3); if n > 0 && a[n + 5] > 0 { keep(1); } else if n == 0 || 1 / n > 0 { keep(2); }
            var a = array(1, 2, 3); for (var i = n; i < 3 && a[i] > 0; i += 2 / (i + 1) + 1) { keep(i); }
            var a = array(1.0, 2.0); a[keep(1)] += f32(keep(3)); see(a[1]);
            see(sqrt(nan) * 2 + x); see(nan / x); see(bitcast<f32>(0x7f800000 + n) * (x + 2));
            see(select(0, 1 / x, x != 0)); keep(select(5 / n, 0, n == 0));
            let c = vec2(x - 1, x + 4); let r = select(c, 2 * pow(c, vec2(0.5)), c > vec2(0)); see(r.x + r.y);
            @diagnostic(off, swell.debug) { see(1 / x); }
            const SIDE = 6 / 2; var a: array<i32, SIDE * 2>; switch n { case SIDE / 3: {} default: { keep(a[5]); } }
            let twice = 2 * x; workgroupBarrier(); see(f32(workgroupUniformLoad(&common_value)) + twice);
            debugAssert(n == 0 && (x < 1 || 1 / n == 0));
            """;

    private static final String HEAD = """
            struct Data { n: i32, x: f32, nan: f32, kept: u32, seen: array<f32, 60>, rest: array<u32> }
            @group(0) @binding(0) var<storage, read_write> data: Data;
            @group(0) @binding(1) var image: texture_2d<f32>;
            @group(0) @binding(2) var layers: texture_2d_array<f32>;
            @group(0) @binding(3) var half: texture_storage_2d<rgba16float, write>;
            override TILE = 4;
            var<workgroup> tile: array<atomic<i32>, TILE>;
            var<workgroup> common_value: i32;
            fn see(value: f32) { data.seen[data.kept] = value; data.kept++; }
            fn keep(value: i32) -> i32 { see(f32(value)); return value; }
            fn max(only: f32) -> f32 { return only; }
            @compute @workgroup_size(1) fn main() { let n = data.n; let x = data.x; let nan = data.nan;
            """;

    private final List<DebugMessage> messages = new ArrayList<>();
    private final Map<String, Long> handlesBefore = Gpu.liveHandles();
    private final Gpu gpu = Gpu.open(options().debug(true));

    DebugChecksTest() {
        gpu.debugger().onMessage(messages::add);
    }

    /** The checks must find room of their own. */
    private static GpuOptions options() {
        return new GpuOptions()
                .optionalFeatures(Feature.SHADER_F16)
                .limit(Limit.MAX_BIND_GROUPS, 1)
                .limit(Limit.MAX_STORAGE_BUFFERS_PER_SHADER_STAGE, 1);
    }

    @AfterEach
    void close() {
        gpu.close();
        assertThat(Gpu.liveHandles()).isEqualTo(handlesBefore);
    }

    /** Runs a line of statements for each of the cases, and returns the buffer. */
    private static int[] run(Gpu gpu, String cases) {
        String enable = cases.contains("f16") ? "enable f16;" : "";
        String body = cases.lines()
                .map(line -> "{ " + line.split("\\s+~ ", 0)[0] + " }\n")
                .collect(Collectors.joining());
        ComputePipeline pipeline = gpu.createComputePipeline(enable + HEAD + body + "}");
        var words = new int[66];
        words[2] = Float.floatToIntBits(Float.NaN);
        GpuBuffer data = gpu.createBuffer(words);
        Texture image = gpu.createTexture(new TextureDescriptor(4, 2, TextureFormat.RGBA8_UNORM).mipLevelCount(2));
        Texture layers =
                gpu.createTexture(new TextureDescriptor(1, 1, TextureFormat.RGBA8_UNORM).depthOrArrayLayers(2));
        Texture half = gpu.createTexture(1, 1, TextureFormat.RGBA16_FLOAT, TextureUsage.STORAGE_BINDING);
        gpu.submit(commands -> commands.computePass(pass ->
                pass.setPipeline(pipeline).bind(0, data, image, layers, half).dispatchWorkgroups(1)));
        return data.readInts();
    }

    private void assertFindsEachAndChangesNothing(String cases) {
        int[] checked = run(gpu, cases);
        List<String> expected = new ArrayList<>();
        int line = (int) HEAD.lines().count();
        for (String each : cases.lines().toList()) {
            String place = "shader:" + ++line + ": ";
            if (each.contains(" ~ ")) {
                expected.add(place + each.split("\\s+~ ", 0)[1] + "; at thread (0, 0, 0)");
            }
        }
        assertThat(gpu.debugger().findings()).map(DebugMessage::toString).containsExactlyElementsOf(expected);
        assertThat(messages).isEqualTo(gpu.debugger().findings());
        try (Gpu plain = Gpu.open(options().debug(false))) {
            assertThat(checked).isEqualTo(run(plain, cases));
            assertThat(plain.debugger().findings()).isEmpty();
        }
    }

    @Test
    void findsWhatIsOutOfRangeDividedByZeroOrFalse() {
        assertFindsEachAndChangesNothing(RANGES);
    }

    @Test
    void findsWhereANumberStopsBeingFinite() {
        assertFindsEachAndChangesNothing(FLOATS);
    }

    @Test
    void findsNothingInWhatIsNotWorkedOutNotChosenOrNotNew() {
        assertFindsEachAndChangesNothing(INNOCENT);
    }

    public static void main(String[] arguments) {
        var test = new DebugChecksTest();
        assertThat(test.gpu.onOpenGl).isTrue();
        assertThat(new GpuOptions().debug).isTrue();
        test.assertFindsEachAndChangesNothing(RANGES + "see(sqrt(x - 1)); ~ `sqrt(x - 1)` makes a NaN: x - 1 = -1.0");
        test.close();
    }

    @Test
    void checksOnOpenGlWhenThePropertyAsks() {
        Child.run(
                        Child.mainOf(DebugChecksTest.class, "-Dswell.webgpu.backends=gl", "-Dswell.webgpu.debug=true"),
                        Map.of("EGL_PLATFORM", "surfaceless"))
                .succeeded();
    }

    @Test
    void reportsAPlaceOnceWithItsFirstPixelAndACountOverAllFrames() {
        RenderPipeline pipeline = gpu.createRenderPipeline("""
                struct Corner { @builtin(position) at: vec4f, @location(0) weight: f32 }
                @vertex fn place(@builtin(vertex_index) i: u32) -> Corner {
                    let weight = min(1, 1 / (2 - f32(i)));
                    return Corner(vec4f(f32(i & 1) * 4 - 1, f32(i >> 1) * 4 - 1, 0, 1), weight);
                }
                @fragment fn paint(corner: Corner) -> @location(0) vec4f {
                    var sum = 0.0;
                    for (var i = 0; i < 3; i++) { sum += saturate(sqrt(5 - corner.at.y)); }
                    debugAssert(corner.at.x < 7); // It fails in helpers alone.
                    if corner.at.y > 6 { discard; }
                    return vec4f(dpdx(corner.at.x), sum, select(0, 1e5, corner.at.x > 6), 1);
                }""", TextureFormat.RGBA16_FLOAT);
        Texture target = gpu.createTexture(7, 7, TextureFormat.RGBA16_FLOAT);
        for (int frame = 0; frame < 2; frame++) {
            gpu.submit(commands -> commands.renderPass(
                    target, pass -> pass.setPipeline(pipeline).draw(3)));
        }
        assertThat(messages).hasSize(3);
        assertThat(gpu.debugger().findings())
                .map(DebugMessage::toString)
                .containsExactly(
                        "shader:3: `1 / (2 - f32(i))` makes an infinity: 2 - f32(i) = 0.0; at vertex 2 of instance 0 and 1 more",
                        "shader:8: `sqrt(5 - corner.at.y)` makes a NaN: 5 - corner.at.y = -0.5; at pixel (0, 5) and 27 more",
                        "shader:6: a number is too large for the 16-bit floats of its texture: the colour = (1.0, 3.0, 100000.0, 1.0); at pixel (6, 0) and 11 more");
    }

    @Test
    void knowsTheLengthOfAnArrayThatIsBoundFromJava() {
        ComputePipeline pipeline = gpu.createComputePipeline("""
                @group(0) @binding(0) var<storage> given: array<f32>;
                @compute @workgroup_size(4) fn main(@builtin(local_invocation_index) i: u32) { _ = given[i] + given[i]; }""");
        gpu.submit(commands -> commands.computePass(
                pass -> pass.setPipeline(pipeline).bind("given", new float[3]).dispatchWorkgroups(1)));
        String found = "shader:2: `given[i]` is out of range: i = 3, the length = 3; at thread (3, 0, 0)";
        assertThat(messages).map(DebugMessage::toString).containsExactly(found, found);
    }

    @Test
    void saysWhatItCannotCheckAndLeavesMistakesAsTheyAre() {
        assertThat(gpu.limit(Limit.MAX_BIND_GROUPS)).isEqualTo(1);
        gpu.createComputePipeline(new ComputePipelineDescriptor(gpu.createShaderModule(
                ShaderSource.glsl(ShaderStage.COMPUTE, "#version 450\nlayout(local_size_x = 1) in; void main() {}")
                        .label("idle.comp"))));
        assertThatThrownBy(() -> gpu.createComputePipeline("override SIDE: u32;" + Shaders.once("out[SIDE] = 1;")))
                .hasMessageContaining("SIDE");
        try (Gpu full = Gpu.open(new GpuOptions().debug(true))) {
            full.debugger().onMessage(messages::add);
            long last = full.limit(Limit.MAX_BIND_GROUPS) - 1;
            full.createComputePipeline(Shaders.DOUBLE.replace("group(0)", "group(" + last + ")"));
            assertThat(messages)
                    .map(DebugMessage::toString)
                    .containsExactly(
                            "idle.comp:1: is not checked, since it is not WGSL",
                            "shader:2: is not checked: it needs a bind group, and the pipeline uses all " + (last + 1));
        }
    }
}
