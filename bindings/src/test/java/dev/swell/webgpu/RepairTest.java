package dev.swell.webgpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.swell.webgpu.internal.repair.Repairs;
import dev.swell.webgpu.internal.repair.Rewritten;
import dev.swell.webgpu.internal.wgsl.SourceException;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import dev.swell.webgpu.support.Child;
import dev.swell.webgpu.support.GpuTest;
import dev.swell.webgpu.support.Shaders;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Each fault of wgpu's compiler, with and without its repair. When an upgrade makes {@link #wgpuAloneGetsItWrong} fail
 * for every case of a repair, delete that repair.
 */
class RepairTest extends GpuTest {
    /** {@code out} starts as eight zeros and then 1 to 8. */
    @SuppressWarnings("ArrayRecordComponent") // They are never compared.
    record Fault(String repair, String declarations, String statements, float... right) {
        String wgsl() {
            return declarations + Shaders.once(statements);
        }

        @Override
        public String toString() {
            return repair + ": " + statements;
        }
    }

    private static final String COUNTED = "var<private> n = 0.0; fn yes() -> bool { n += 1; return true; }";
    private static final String RAY =
            "struct Ray { at: vec2f, steps: array<f32, 3> } fn add(x: ptr<function, f32>) { *x += 3; }";

    private static final String NESTED = "const V = vec3f(vec2f(1, 2), 3); override unused = 0.0;";

    private static final String ALIASED =
            "alias V = vec2f; alias P = ptr<function, V>; struct S { x: f32 } alias T = S; alias Row = array<T, 1>;";

    private static final String LENT = ALIASED + "fn f(p: P) { p.x = 7; }";

    static List<Fault> faults() {
        return List.of(
                new Fault("FixedOverrides", NESTED, "var v = vec2(mix(unused, 4, 0.5), 1); out[0] = v.x;", 2),
                new Fault("ConstantSelect", NESTED, "out[0] = select(V, vec3f(), false).z;", 3),
                new Fault("FixedOverrides", NESTED, "let v = V; out[0] = select(v, vec3f(unused), false).z;", 3),
                new Fault(
                        "Aliases",
                        "alias uint = u32; var<workgroup> n: atomic<uint>;",
                        "atomicStore(&n, 2u); out[0] = f32(atomicLoad(&n));",
                        2),
                new Fault(
                        "Aliases",
                        ALIASED,
                        "var a: array<V, 2>; a[1].x = 7; let b: array<vec2f, 2> = a; out[0] = b[1].x;",
                        7),
                new Fault(
                        "Aliases",
                        ALIASED + "fn f() -> array<V, 1> { loop { return array<V, 1>(V(7)); } }",
                        "out[0] = f()[0].x;",
                        7),
                new Fault("Aliases", LENT, "var a: array<V, 3>; f(&a[1]); out[0] = a[1].x;", 7),
                new Fault(
                        "Aliases",
                        ALIASED,
                        "let S = 7.0; var a: array<Row, 1> = array(array(T(S))); out[0] = a[0][0].x;",
                        7),
                new Fault(
                        "AbstractElements",
                        "",
                        "let a = array(array(1, 2), array(3, out[9])); out[0] = a[0][1] + a[1][1];",
                        4),
                new Fault(
                        "IndexClamp",
                        "",
                        "var a = array(1.0, 2.0); let i = 5; if i < 2 { a[i] = 0; } out[0] = a[1];",
                        2),
                new Fault("ShadowedNames", "", "let signed = -1.0; out[0] = signed;", -1),
                new Fault(
                        "NestedAlignment",
                        "struct Inner { @align(16) x: f32 } struct Outer { a: f32, inner: array<Inner, 1> } @group(0) @binding(0) var<storage, read_write> outer: Outer;",
                        "outer.inner[0].x = 5;",
                        0,
                        0,
                        0,
                        0,
                        5),
                new Fault(
                        "ShortCircuit", COUNTED, "if out[8] > 5 && yes() {} if out[8] > 0 || yes() {} out[0] = n;", 0),
                new Fault("ShortCircuit", COUNTED, "for (var i = 0; i < 3 && yes(); i++) { continue; } out[0] = n;", 3),
                new Fault("ShortCircuit", COUNTED, "var i = 0; while i < 2 && yes() { i++; } out[0] = n;", 2),
                new Fault("ShortCircuit", COUNTED, "loop { continuing { break if n > 1 || !yes(); } } out[0] = n;", 2),
                new Fault(
                        "ShortCircuit",
                        COUNTED,
                        "out[u32(n)] = n * 10 + f32(out[8] > 0 && yes()) + f32(n > 0 || yes()) + n * 100;",
                        102,
                        0),
                new Fault(
                        "ShortCircuit",
                        COUNTED,
                        "if n > 5 {}" + " else if n > 5 && yes() {}".repeat(200) + " else { out[0] = n + 1; }",
                        1),
                new Fault(
                        "CompoundOrder",
                        "var<private> x = 1.0; fn f() -> f32 { x = 10; return 2; }",
                        "x += f(); out[0] = x;",
                        3),
                new Fault(
                        "CompoundOrder",
                        "fn f(p: ptr<function, vec2i>) -> i32 { (*p).x += 5; return 1; }",
                        "var v = vec2(1, 2); v[f(&v) - 1] -= f(&v); out[0] = f32(v.x);",
                        5),
                new Fault(
                        "LoopVariable",
                        "",
                        "for (var i = 0; i < 3; i++) { var sum: array<f32, 2>; sum[1] += out[9]; out[i] = sum[1]; }",
                        2,
                        2,
                        2),
                new Fault("PointerArguments", RAY, "var r: Ray; add(&r.steps[1]); out[0] = r.steps[1];", 3),
                new Fault(
                        "PointerArguments",
                        RAY,
                        "var r: Ray; var i = 1; let p = &r.steps[i]; i++; { let r = 0; add(p); } out[0] = r.steps[1];",
                        3),
                new Fault(
                        "PointerArguments",
                        "fn set_to(p: ptr<storage, f32, read_write>, out: f32) { *p = out; } fn both(a: ptr<storage, array<f32>, read_write>) { set_to(&a[0], f32(arrayLength(a))); set_to(&(*a)[1], 7); }",
                        "both(&out);",
                        16,
                        7),
                new Fault(
                        "ConstantSign",
                        "const S = sign(vec2(0.0, -2));",
                        "out[0] = sign(0.0); out[1] = S.x; out[2] = S.y;",
                        0,
                        0,
                        -1),
                new Fault(
                        "ZeroVectorPart",
                        "const Z = vec3f();",
                        "let v = vec4f(Z, 7).zwx + vec3f(vec2f(), 1); out[0] = v.x; out[1] = v.y; out[2] = v.z;",
                        0,
                        7,
                        1),
                new Fault(
                        "ConstantFolding",
                        "const STEP = 0x9E3779B9u;",
                        "out[0] = f32((STEP * 4u) & 7u); out[1] = f32(0xffffffffu + 2u);",
                        4,
                        1),
                new Fault(
                        "ConstantFolding",
                        "const A = mat2x2f(1, 2, 3, 4); const B = A * A;",
                        "out[0] = B[0].x; out[1] = B[0].y;",
                        7,
                        10),
                new Fault(
                        "ConstantFolding",
                        "const PARTS = modf(2.5); const SAFE = false && 1 / 0 > 0;",
                        "var x = mix(0, 1, .5); out[0] = x + PARTS.whole + f32(SAFE);",
                        2.5f),
                new Fault(
                        "MissingReturn",
                        "fn f() -> f32 { var x = 0.0; loop { x += 1; if x > 2 { return x; } } }",
                        "out[0] = f();",
                        3),
                new Fault(
                        "Directives",
                        "enable f16, subgroups; requires unrestricted_pointer_parameters;",
                        "out[0] = subgroupAdd(out[9]);",
                        2),
                new Fault(
                        "StatementDiagnostics",
                        "",
                        "@diagnostic(off, derivative_uniformity) if true @diagnostic(off, a.b) { out[0] = 1; }",
                        1),
                new Fault("ParserGaps", "", "var<function> i = 1; for (i++; i < 3; i++) { out[0] = f32(i--i); }", 4),
                new Fault("ShadowedNames", "struct vec2f { x: f32 }", "let vec3f = vec2f(4); out[0] = vec3f.x;", 4),
                new Fault(
                        "ShadowedNames",
                        "",
                        "loop { let x = 1.0; continuing { let x = x + 1; out[0] = x; break if true; } }",
                        2),
                new Fault(
                        "SwizzleAssignment",
                        "",
                        "var v = vec3f(1, 2, 3); v.zx = v.xz; v.yz *= 2; out[0] = v.x; out[1] = v.y; out[2] = v.z;",
                        3,
                        4,
                        2),
                new Fault(
                        "HalfOperations",
                        "enable f16;",
                        "let h = vec2h(vec2(out[8] > 0, false)); out[0] = f32(bool(h.x)) + f32(h.y);",
                        1),
                new Fault(
                        "HalfOperations",
                        "enable f16;",
                        "let h = f16(out[13]); out[0] = f32(saturate(h)); out[1] = f32(frexp(h).fract); out[2] = f32(frexp(h).exp);",
                        1,
                        0.75f,
                        3),
                new Fault(
                        "HalfBitcast",
                        "enable f16;",
                        "let h = bitcast<vec2h>(0x40003c00u * u32(out[8])); out[0] = f32(h.y); out[1] = f32(bitcast<vec2u>(vec4h(h, h.yx)).y & 0xffff);",
                        2,
                        0x4000),
                new Fault(
                        "SubgroupFunctions",
                        "",
                        "out[0] = subgroupShuffle(out[9], i32(out[0])) + f32(subgroupElect());",
                        3),
                new Fault(
                        "UniformLoadOfAtomic",
                        "var<workgroup> votes: atomic<u32>;",
                        "atomicStore(&votes, 4u); out[0] = f32(workgroupUniformLoad(&votes));",
                        4),
                new Fault("FixedOverrides", "override z = 0.0;", "let y = 0.0; out[0] = sign(z) + sign(y) + 5;", 5),
                new Fault(
                        "FixedOverrides",
                        "override seed = 4u; override half = mix(0.0, f32(seed), 0.5);",
                        "out[0] = f32((seed * 0x9E3779B9u) & 7u) + half;",
                        6));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aRepairGivesTheRightResult(Fault fault) {
        ShaderModule module = gpu.createShaderModule(fault.wgsl());
        assertThat(run(gpu, module)).startsWith(fault.right());
        if (!fault.repair().equals("FixedOverrides")) { // That one is made for each pipeline.
            assertThat(module.code.repairs()).contains(fault.repair());
        }
    }

    @ParameterizedTest
    @MethodSource("faults")
    void wgpuAloneGetsItWrong(Fault fault) {
        if (List.of(RAY, NESTED, LENT).contains(fault.declarations())) {
            Child child = Child.run(Child.mainOf(RepairTest.class, fault.wgsl()));
            assertThat(child.output()).contains("panicked");
            return;
        }
        try {
            float[] result = run(gpu, unrepaired(gpu, fault.wgsl()));
            assertThat(Arrays.copyOf(result, fault.right().length)).isNotEqualTo(fault.right());
        } catch (SourceException | ValidationException refusal) {
            assertThat(refusal).message().isNotBlank();
        }
    }

    public static void main(String[] arguments) {
        try (Gpu gpu = Gpu.open()) {
            run(gpu, unrepaired(gpu, arguments[0]));
        }
    }

    private static ShaderModule unrepaired(Gpu gpu, String wgsl) {
        return gpu.create(call -> ShaderSource.wgsl(wgsl).compile(call, Rewritten.unchanged(wgsl), null));
    }

    private static float[] run(Gpu gpu, ShaderModule module) {
        return run(gpu, new ComputePipelineDescriptor(module), 1);
    }

    private static float[] run(Gpu gpu, ComputePipelineDescriptor descriptor, int workgroups) {
        GpuBuffer out = gpu.createBuffer(new float[] {0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8});
        ComputePipeline pipeline = gpu.createComputePipeline(descriptor);
        gpu.submit(commands -> commands.computePass(
                pass -> pass.setPipeline(pipeline).bind(0, out).dispatchWorkgroups(workgroups)));
        return out.readFloats();
    }

    /** Each workgroup notes any memory that is not zero, and then fills it all. */
    private static String dirtyWorkgroups(String attribute, String parameter) {
        return """
                override rows = 5;
                struct Cell { count: atomic<i32>, turns: array<mat2x2f, 3>, flag: bool }
                struct Ids { @builtin(local_invocation_index) i: u32 }
                var<workgroup> cells: array<array<Cell, 7>, rows * 2>;
                var<workgroup> total: vec3f;
                @group(0) @binding(0) var<storage, read_write> out: array<f32>;
                fn visit() {
                    for (var k = 0; k < rows * 14; k++) {
                        let cell = &cells[k / 7][k %% 7];
                        if atomicAdd(&cell.count, 1) != 0 || cell.turns[2][1].y != 0 || cell.flag { out[0] = 1; }
                        cell.turns[2][1].y = 1; cell.flag = true;
                    }
                    if total.z != 0 { out[0] = 1; }
                    total.z = 1; out[1] = 1;
                }
                %s @compute @workgroup_size(3, rows) fn main(@builtin(local_invocation_id) total: vec3u, %s) {
                    if all(total == vec3(2, 1, 0)) { visit(); }
                }""".formatted(attribute, parameter);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "ids: Ids", "@builtin(local_invocation_index) i: u32"})
    void workgroupMemoryStartsAtZero(String parameter) {
        String wgsl = dirtyWorkgroups("", parameter);
        assertThat(run(gpu, new ComputePipelineDescriptor(gpu.createShaderModule(wgsl)).constant("rows", 6), 64))
                .startsWith(0, 1);
        assertThat(run(gpu, new ComputePipelineDescriptor(unrepaired(gpu, wgsl)), 64))
                .startsWith(1, 1);
    }

    /** Each of these works in wgpu alone, and meets a repair. */
    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            override A = 2.0;                                ~ if mix(A, 1.0, 0.5) > 0 && yes() { out[0] = 1; }
            fn g() -> bool { return!(n > 0)&&yes(); }        ~ if(n==0)&&g() { out[0] = 1; }
            override N: u32; var<workgroup> w: array<i32, N / 2>; ~ let y = 0.0; out[0] = 1 + sign(y) + vec2f().x;
            const texture_w = 0.0;                           ~ out[0] = f32(vec2(texture_w < out[8], out[8] > 0).x);
            var<workgroup> w: f32; fn workgroupBarrier() { n = 5; } ~ out[0] = 1 + n + w;
            """)
    void whatWorkedStillDoes(String declarations, String statements) {
        assertThat(run(gpu, gpu.createShaderModule(COUNTED + declarations + Shaders.once(statements))))
                .startsWith(1);
    }

    @Test
    void aTunedKernelCanDeclineZeroing() {
        String decline = "diagnostic(off, swell.zero_workgroup)";
        for (String wgsl : List.of(dirtyWorkgroups("@" + decline, ""), decline + ";" + dirtyWorkgroups("", ""))) {
            assertThat(gpu.createShaderModule(wgsl).code.text()).isEqualTo(wgsl);
        }
    }

    /** Mesa's drivers have no such fault, so only the repair can be shown here. */
    @Test
    void aSignedRemainderComesFromDivision() {
        String wgsl = COUNTED + "override k = -9; var<private> folded = k % 2;" + Shaders.once("""
                let one = i32(out[8]);
                var v = array(vec2(-7, 7), vec2(0));
                v[u32(!yes())] %= -3 * one;
                out[0] = f32(-one % 768); out[1] = f32(v[0].x); out[2] = f32(v[0].y); out[3] = n;
                out[4] = f32(5 % (one - 1)); out[5] = f32((-2147483647 - one) % -one);
                out[6] = f32(insertBits(-1i, 0, 1, 2) % 4); if(k)%4 == -1 { out[7] = f32(folded); }""");
        Rewritten repaired = new Repairs(Wgsl.read(wgsl)).signedRemainder().result();
        assertThat(repaired.text()).containsOnlyOnce("%");
        assertThat(run(gpu, unrepaired(gpu, repaired.text()))).startsWith(-1, -1, 1, 1, 0, 0, -3, -1);
    }

    @Test
    void aShaderThatNeedsNoRepairReachesWgpuAsItIs() {
        String wgsl =
                """
                // Pure operands, a whole variable's pointer, and constants that wgpu can fold.\r
                const HALF = sign(2.0) / 2;   /* é */
                fn near(x: f32) -> bool { var d: f32; d = x - HALF; return abs(d) < 1; }
                fn grow(x: ptr<function, f32>) { *x += 1; }
                """ + Shaders.once("var x = out[0]; if x > 0 && near(x) { grow(&x); } x += sin(x); out[0] = x % 2;");
        assertThat(gpu.createShaderModule(wgsl).code.text()).isSameAs(wgsl);
    }

    /** In each source, § stands just before the mistake. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "enable subgroups; fn f() { loop { var x: f32; x = §nope; } }",
                "fn g() -> bool { loop {} }\nfn f() { for (; true && g() &&\n\t§nope; ) {} }",
                "fn g(p: ptr<storage, f32>) -> f32 {\n return *p + §nope; }\n@group(0) @binding(0) var<storage> a: f32; fn f() { _ = g(&a); }",
                "fn g(p: ptr<function, f32>) {} fn f() { var a = array(1, 2); g(§&a[0]); }",
                "const A = mix(0, 1, .5) + f32(0xffffffffu + 2u); const B = §nope;",
                "var<workgroup> w: f32;\n@compute @workgroup_size(1) fn main() { w = §nope; }",
                "enable subgroups;\nfn f() { let x = 1 §}"
            })
    void aMistakeInRepairedCodeIsAtTheUsersLineAndColumn(String marked) {
        String before = marked.substring(0, marked.indexOf('§'));
        ShaderException error =
                catchThrowableOfType(ShaderException.class, () -> gpu.createShaderModule(marked.replace("§", "")));
        assertThat(List.of(error.line(), error.column()))
                .containsExactly(before.split("\n", -1).length, before.length() - before.lastIndexOf('\n'));
        assertThat(error.getMessage()).doesNotContain("repair");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "const A = 1 / 0;",
                "const A: u32 = -1;",
                "const A = 1u << 32;",
                "const A = vec2f(1, 2, 3);",
                "const A = 1.5f + 1u;",
                "const A = array(1, 2)[2];",
                "fn f() -> f32 { loop { if true { break; } } }",
                "fn f() { var v = vec2f(); v.xx = v; }"
            })
    void repairsDoNotHideMistakes(String wgsl) {
        assertThatThrownBy(() -> gpu.createShaderModule(wgsl))
                .isInstanceOf(ShaderException.class)
                .hasMessageNotContaining("our limit");
    }

    @Test
    void aLimitThatOnlyAPipelineMeetsIsCalledOursToo() {
        String wgsl = "enable f16;" + Shaders.COVER + "@fragment fn paint() -> @location(0) vec4h { return vec4h(); }";
        assertThatThrownBy(() -> gpu.createRenderPipeline(wgsl, TextureFormat.RGBA16_FLOAT))
                .isInstanceOf(ShaderException.class)
                .hasMessageContainingAll("our limit", "return f32");
    }

    static Stream<Arguments> limits() {
        return Stream.of(
                Arguments.of(
                        "@group(0) @binding(0) var t: texture_external; fn f() { _ = textureDimensions(t); }",
                        "texture_2d<f32>"),
                Arguments.of("fn f() { var v = vec3f(); v.zyx.x = 1; }", "the vector itself"),
                Arguments.of("@compute @workgroup_size(8, 8) fn f(@builtin(subgroup_id) id: u32) {}", "one dimension"),
                Arguments.of("var<immediate> x: f32;", "var<push_constant>"),
                Arguments.of("requires linear_indexing;", "three axes"),
                Arguments.of("const A = " + "(".repeat(300) + "1" + ")".repeat(300) + ";", "a function or a `let`"),
                Arguments.of("fn f() " + "{".repeat(200) + "}".repeat(200), "a function or a `let`"),
                Arguments.of(
                        "struct S0 { a: f32 }"
                                + IntStream.range(0, 30)
                                        .mapToObj(i -> "struct S%d { a: S%d, b: S%2$d }".formatted(i + 1, i))
                                        .collect(Collectors.joining())
                                + "var<workgroup> w: S30; @compute @workgroup_size(1) fn main() { _ = &w; }",
                        "simplify"));
    }

    @ParameterizedTest
    @MethodSource("limits")
    void validCodeThatCannotBeBuiltIsCalledOurLimit(String wgsl, String cure) {
        assertThatThrownBy(() -> gpu.createShaderModule(wgsl))
                .isInstanceOf(ShaderException.class)
                .hasMessageContainingAll("our limit", cure);
    }
}
