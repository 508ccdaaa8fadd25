package dev.swell.webgpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.swell.webgpu.DebugMessage.Kind;
import dev.swell.webgpu.support.GpuTest;
import dev.swell.webgpu.support.Shaders;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DebugPrintTest extends GpuTest {
    /** A call's arguments, and what C's printf gives for each number. */
    private static final List<List<String>> FORMATS =
            """
            "plain 100%% // no comment\\n"                  ~ plain 100% // no comment
            "%d %i %u %d", -7, 3, -1, 4000000000u           ~ -7 3 4294967295 4000000000
            "[%5d|%-5d|%05d|%+d|% d|%.3d]", 42, 42, -42, 42, 42, 7 ~ [   42|42   |-0042|+42| 42|007]
            "%x %X %#x %#o %08x %c", 255u, 255, 255u, 8, -2, 65 ~ ff FF 0xff 010 fffffffe A
            "%f %.2f %.0f %.0f %8.3f|", 0.1, 2.675, 0.5, 1.5, -x ~ 0.100000 2.67 0 2   -1.500|
            "%.10f %f %f", 0.1, 1, 1e20                     ~ 0.1000000015 1.000000 100000002004087734272.000000
            "%e %.1E %e", 1234.5, 0.00999, 0.0              ~ 1.234500e+03 1.0E-02 0.000000e+00
            "%g %g %g %g %.3g %#g", 100000.0, 1e6, 0.0001, 1e-5, 999.9, x ~ 100000 1e+06 0.0001 1e-05 1e+03 1.50000
            "%a %a", x, 1.0                                 ~ 0x1.8p+0 0x1p+0
            "%f %05G %f", bitcast<f32>(0x7fc00000 + n), bitcast<f32>(0x7f800000 + n), -x / f32(n) ~ nan   INF -inf
            "%s %d %s", x > 1, x > 1, vec2(x, 0) > vec2(1)  ~ true 1 (true, false)
            "%.1f %v2d %.0v3f", vec3(x, 2, 3), vec2(n, -1), vec3f(4) ~ (1.5, 2.0, 3.0) (0, -1) (4, 4, 4)
            "%g", mat2x3(1, 2, 3, 4, 5, x)                  ~ ((1, 2, 3), (4, 5, 1.5))
            "%g %ld %lu", f16(x), i64(n) - 5000000000, ~u64(n) ~ 1.5 -5000000000 18446744073709551615
            "\\"q\\"\\t\\\\"                                ~ "q"\t\\
            """.lines().map(line -> List.of(line.split("\\s+~ ", 0))).toList();

    private static final String PRINTING_PIXELS = Shaders.COVER + """
            @fragment fn paint(@builtin(position) p: vec4f) -> @location(0) vec4f {
                for (var i = 0; i < 2; i++) { debugPrintf("%d at %g", i, p.xy); }
                return vec4f(dpdx(p.x));
            }""";

    private final List<DebugMessage> messages = new ArrayList<>();

    @BeforeEach
    void listen() {
        gpu.debugger().onMessage(messages::add);
    }

    private List<String> texts() {
        return messages.stream().map(DebugMessage::text).toList();
    }

    @Test
    void printsAsCDoes() {
        var calls = new StringBuilder("let n = i32(out[0]); let x = out[0] + 1.5;");
        FORMATS.forEach(each -> calls.append("\ndebugPrintf(" + each.getFirst() + ");"));
        evaluate("enable f16; enable wgpu_debug_printf;", calls.toString(), 1);
        assertThat(texts()).isEqualTo(FORMATS.stream().map(List::getLast).toList());
        assertThat(messages.getFirst()).hasToString("shader:4: thread (0, 0, 0): plain 100% // no comment");
    }

    @Test
    void refusesAWrongCallAtItsPlace() {
        """
                debugPrintf("%f", ^1u);             ~ %f cannot print this value, which is u32; use %d
                debugPrintf("%d", ^vec2(out[0]));   ~ use %f
                debugPrintf("%s", ^1);              ~ use %d
                debugPrintf("%v3f", ^vec2(1.0));    ~ takes a vector of 3
                debugPrintf("%d ^%d", 1);           ~ no value for this %d
                debugPrintf("%d", 1, ^2);           ~ no % for this value
                debugPrintf("50^%");                ~ %% for a percent sign
                debugPrintf("^%*d", 1, 2);          ~ no conversion
                debugPrintf("^\\q");                ~ escapes
                debugPrintf("%d", ^array(1, 2));    ~ scalars, vectors or matrices
                debugPrintf("%d", ^nothing);        ~ nothing
                debugPrintf(^"open);                ~ closing
                ^debugPrintf(1);                    ~ takes a format first
                let a = ^debugPrintf("a");          ~ gives no value
                ^debugAssert(vec2(true));           ~ all() or any()
                debugAssert(^bump() > 0);           ~ must not write memory
                """.lines().map(line -> line.split("\\s+~ ", 0)).forEach(each -> assertThatThrownBy(
                        () -> gpu.createShaderModule("fn bump() -> i32 { out[0] += 1; return 1; }"
                                + Shaders.once("\n" + each[0].replace("^", ""))))
                .as(each[0])
                .isInstanceOfSatisfying(
                        ShaderException.class,
                        e -> assertThat(List.of(e.line(), e.column()))
                                .as(each[0])
                                .containsExactly(4, each[0].indexOf('^') + 1))
                .hasMessageContaining(each[1]));
    }

    @Test
    void leavesOtherShadersAlone() {
        String own = "fn debugPrintf(x: f32) { out[0] = x; } fn debugAssert() { out[1] = 2; }";
        assertThat(evaluate(own, "debugPrintf(3); debugAssert();", 2)).containsExactly(3, 2);
        String wgsl = own + Shaders.once("debugPrintf(3);");
        assertThat(gpu.createShaderModule(wgsl).code.text()).isEqualTo(wgsl);
        assertThat(gpu.createComputePipeline(wgsl).probe).isNull();
        // The assertion is not worked out, but its buffer is still in the automatic layout.
        ComputePipeline asserting = gpu.createComputePipeline(Shaders.once("debugAssert(out[0] > 1);"));
        dispatch(asserting, 1, gpu.createBuffer(4));
        assertThat(asserting.probe).isNull();
        assertThat(messages).isEmpty();
    }

    @Test
    void printsInTheOrderOfDispatchesThreadsAndCalls() {
        ComputePipeline pipeline = gpu.createComputePipeline("""
                @group(0) @binding(0) var<uniform> turn: u32;
                var<workgroup> shared_value: u32;
                var<private> calls: u32;
                fn next() -> u32 { calls++; return calls; }
                fn say() -> bool { debugPrintf("said"); return true; }
                @compute @workgroup_size(4, 2) fn main(@builtin(local_invocation_index) i: u32) {
                    for (debugPrintf("%u %u", turn, next()); calls < 2; debugPrintf("%u", next())) {}
                    workgroupBarrier();
                    if i == 99 && say() { shared_value = 1; }
                }""");
        gpu.submit(commands -> commands.computePass(pass -> {
            pass.setPipeline(pipeline).bind("turn", 7).dispatchWorkgroups(3, 2);
            pass.bind("turn", 8).dispatchWorkgroups(1);
        }));
        List<String> expected = new ArrayList<>();
        for (int i = 0; i < 48 + 8; i++) {
            String thread = i < 48 ? i % 12 + ", " + i / 12 : i % 4 + ", " + (i - 48) / 4;
            expected.add("shader:7: thread (" + thread + ", 0): " + (i < 48 ? 7 : 8) + " 1");
            expected.add("shader:7: thread (" + thread + ", 0): 2");
        }
        assertThat(messages).map(DebugMessage::toString).isEqualTo(expected);
    }

    @Test
    void boundsTheLinesOfTwoMillionPixelsAndFindsOnePixelsAmongThem() {
        RenderPipeline pipeline = gpu.createRenderPipeline(PRINTING_PIXELS, TextureFormat.R8_UNORM);
        Texture target = gpu.createTexture(1920, 1080, TextureFormat.R8_UNORM);
        Runnable draw = () -> gpu.submit(commands ->
                commands.renderPass(target, pass -> pass.setPipeline(pipeline).draw(3)));
        assertThat(gpu.debugger().linesAt(1919, 700, draw))
                .map(DebugMessage::toString)
                .containsExactly(
                        "shader:5: pixel (1919, 700): 0 at (1919.5, 700.5)",
                        "shader:5: pixel (1919, 700): 1 at (1919.5, 700.5)");
        assertThat(messages).isEmpty();
        draw.run();
        assertFirstHundredOf(2L * 1920 * 1080);
    }

    @Test
    void givesTheSameLinesHoweverADrawIsCut() {
        RenderPipeline pipeline = gpu.createRenderPipeline(PRINTING_PIXELS, TextureFormat.R8_UNORM);
        Texture target = gpu.createTexture(63, 63, TextureFormat.R8_UNORM);
        gpu.debugger().asOneDispatch(() -> {
            for (int piece = 8; piece >= 0; piece--) {
                int x = piece % 3 * 21; // The edges cut through quads, whose helpers must not print.
                int y = piece / 3 * 21;
                gpu.submit(commands -> commands.renderPass(
                        target,
                        pass -> pass.setScissorRect(x, y, 21, 21)
                                .setPipeline(pipeline)
                                .draw(3)));
            }
        });
        assertFirstHundredOf(2L * 63 * 63);
    }

    private void assertFirstHundredOf(long lines) {
        assertThat(texts().subList(0, 100))
                .isEqualTo(IntStream.range(0, 100)
                        .mapToObj(i -> i % 2 + " at (" + i / 2 + ".5, 0.5)")
                        .toList());
        assertThat(messages.subList(100, messages.size()))
                .extracting(DebugMessage::kind, DebugMessage::count)
                .containsExactly(tuple(Kind.OMITTED, lines - 100));
    }

    @Test
    void keepsThePassesOwnGroupsAndPushConstants() {
        BindGroupLayout one = gpu.createBindGroupLayout(
                new BindGroupLayoutDescriptor().buffer(0, BufferBindingType.STORAGE, true, 0));
        PipelineLayout narrow =
                gpu.createPipelineLayout(new PipelineLayoutDescriptor(one).pushConstants(4, ShaderStage.COMPUTE));
        PipelineLayout wide = gpu.createPipelineLayout(one, one);
        GpuBuffer values = gpu.createBuffer(512);
        BindGroup group = gpu.createBindGroup(one, values.range(0, 4));
        one.close();
        ShaderModule module = gpu.createShaderModule("""
                @group(0) @binding(0) var<storage, read_write> first: f32;
                @group(1) @binding(0) var<storage, read_write> second: f32;
                var<push_constant> pushed: f32;
                @compute @workgroup_size(1) fn printing() { debugPrintf("%g %g", pushed, first); }
                @compute @workgroup_size(1) fn adding() { first += pushed; }
                @compute @workgroup_size(1) fn copying() { second = first; }""");
        ComputePipeline printing =
                gpu.createComputePipeline(new ComputePipelineDescriptor(module, "printing").layout(narrow));
        ComputePipeline adding =
                gpu.createComputePipeline(new ComputePipelineDescriptor(module, "adding").layout(narrow));
        ComputePipeline copying =
                gpu.createComputePipeline(new ComputePipelineDescriptor(module, "copying").layout(wide));
        gpu.submit(commands -> commands.computePass(pass -> {
            pass.setBindGroup(0, group, 0).setBindGroup(1, group, 256);
            pass.setPipeline(adding).setPushConstants(0, new float[] {5}).dispatchWorkgroups(1);
            pass.setPipeline(printing).dispatchWorkgroups(1);
            pass.setPipeline(adding).dispatchWorkgroups(1);
            pass.setPipeline(copying).dispatchWorkgroups(1);
        }));
        assertThat(texts()).containsExactly("5 5");
        assertThat(values.readFloats()[64]).isEqualTo(10);
    }

    @Test
    void printsFromABundleEachTimeAndCreatesNothingInASteadyFrame() {
        RenderPipeline pipeline = gpu.createRenderPipeline(PRINTING_PIXELS, TextureFormat.R8_UNORM);
        RenderBundle bundle = gpu.createRenderBundle(
                new RenderBundleDescriptor(TextureFormat.R8_UNORM),
                draws -> draws.setPipeline(pipeline).draw(3));
        Texture target = gpu.createTexture(1, 1, TextureFormat.R8_UNORM);
        long created = 0;
        for (int frame = 0; frame < 3; frame++) {
            created = gpu.objectsCreated();
            gpu.submit(commands -> commands.renderPass(
                    target,
                    pass -> pass.executeBundles(bundle).setPipeline(pipeline).draw(3)));
        }
        assertThat(gpu.objectsCreated()).isEqualTo(created);
        pipeline.close();
        gpu.submit(commands -> commands.renderPass(target, pass -> pass.executeBundles(bundle)));
        assertThat(texts()).hasSize(14).containsOnly("0 at (0.5, 0.5)", "1 at (0.5, 0.5)");
    }

    @Test
    void saysWhatADeviceWithNoRoomCannotPrint() {
        try (Gpu narrow = Gpu.open(new GpuOptions().limit(Limit.MAX_BIND_GROUPS, 1))) {
            narrow.debugger().onMessage(messages::add);
            assertThatThrownBy(() -> narrow.createComputePipeline(Shaders.once("\ndebugPrintf(\"%f\", out[0]);")))
                    .hasMessageStartingWith("shader:4:1: debugPrintf cannot run: it needs a bind group");
            RenderPipeline sharing = narrow.createRenderPipeline("""
                    fn corner(i: u32) -> vec4f {
                        debugPrintf("corner %u", i);
                        return vec4f(f32(i & 1) * 4 - 1, f32(i >> 1) * 4 - 1, 0, 1);
                    }
                    @vertex fn place(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f { return corner(i); }
                    @fragment fn paint() -> @location(0) vec4f { return corner(9); }""", TextureFormat.R8_UNORM);
            Texture target = narrow.createTexture(1, 1, TextureFormat.R8_UNORM);
            narrow.submit(commands -> commands.renderPass(
                    target, pass -> pass.setPipeline(sharing).draw(3)));
            assertThat(messages)
                    .map(DebugMessage::toString)
                    .containsExactly(
                            "shader:2: a vertex stage prints only with VERTEX_WRITABLE_STORAGE",
                            "shader:2: pixel (0, 0): corner 9");
        }
    }
}
