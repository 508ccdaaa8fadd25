package dev.swell.webgpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.swell.webgpu.support.GpuTest;
import java.util.List;
import org.joml.Matrix3f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShaderFunctionTest extends GpuTest {
    record Hit(boolean found, Vector3f place, List<Side> sides) {}

    record Side(int number, boolean lit) {}

    record Rule(float scale) {}

    private <R> ShaderFunction<R> function(String wgsl, Class<R> result) {
        return gpu.createFunction(ShaderSource.wgsl(wgsl), "f", result);
    }

    @Test
    void aFunctionOfAnIncludedFileIsCalledInALine() {
        try (var fresnel = gpu.createFunction(ShaderSource.wgsl("#include <fresnel>"), "fresnel", float.class)) {
            Vector3f up = new Vector3f(0, 1, 0);
            assertThat(fresnel.call(up, new float[] {0, -1, 0}, 0.02)).isCloseTo(0.02f, within(1e-6f));
            assertThat(fresnel.call(up, new Vector3f(1, 0, 0), 0)).isCloseTo(1, within(1e-6f));
        }
    }

    @Test
    void valuesKeepTheirPlacesWhateverTheirPadding() {
        try (var f = function(
                "alias V = vec3f; fn f(a: u32, m: mat3x3f, b: i32, v: array<V, 2>) -> V { return m * v[a] * f32(b); }",
                Vector3f.class)) {
            Matrix3f matrix = new Matrix3f(1, 2, 3, 4, 5, 6, 7, 8, 9);
            assertThat(f.call(1, matrix, -2, List.of(new Vector3f(), new Vector3f(1, 10, 100))))
                    .isEqualTo(matrix.transform(new Vector3f(1, 10, 100)).mul(-2));
        }
    }

    @Test
    void boolsGoInAndOutAtAnyDepth() {
        try (var f = function("""
                struct Side { number: i32, lit: bool }
                struct Hit { found: bool, place: vec3f, sides: array<Side, 2> }
                fn f(hit: Hit, flip: vec2<bool>, found: bool) -> Hit {
                    let a = hit.sides;
                    return Hit(found, hit.place.zyx, array(Side(a[1].number, a[1].lit != flip.y), Side(a[0].number, a[0].lit != flip.x)));
                }""", Hit.class)) {
            Hit hit = new Hit(false, new Vector3f(1, 2, 3), List.of(new Side(5, true), new Side(6, true)));
            assertThat(f.call(hit, new boolean[] {true, false}, true))
                    .isEqualTo(new Hit(true, new Vector3f(3, 2, 1), List.of(new Side(6, true), new Side(5, false))));
        }
        try (var f = function("fn f() -> bool { return true; }", boolean.class)) {
            assertThat(f.call()).isTrue();
        }
    }

    @Test
    void aPointerIsGivenItsValueAndIsTheResultIfThereIsNoOther() {
        try (var f = function("fn f(p: ptr<private, u32>) -> u32 { *p += 1; return *p * 2; }", long.class);
                var g = function("fn f(by: i32, p: ptr<function, vec2i>) { *p *= by; }", int[].class)) {
            assertThat(f.call(2_000_000_000)).isEqualTo(4_000_000_002L);
            assertThat(g.call(3, new int[] {1, -2})).containsExactly(3, -6);
        }
    }

    @Test
    void itUsesWhatIsBoundAndLeavesTheEntryPointsAlone() {
        try (GpuBuffer table = gpu.createBuffer(new float[] {5, 7});
                var f = function("""
                        struct Rule { scale: f32 }
                        override BIAS = 0.5;
                        @group(0) @binding(0) var<uniform> rule: Rule;
                        @group(0) @binding(1) var unused: texture_2d<f32>;
                        @group(2) @binding(2) var<storage> table: array<f32>;
                        @fragment fn main() -> @location(0) vec4f { return textureLoad(unused, vec2i(), 0); }
                        fn f(i: u32) -> f32 { return table[i] * rule.scale + BIAS; }""", double.class)) {
            assertThatThrownBy(() -> f.bind("table", table).call(1)).hasMessageContaining("rule");
            assertThat(f.bind("rule", new Rule(2)).call(1)).isEqualTo(14.5);
            assertThat(f.constant("BIAS", 3).call(0)).isEqualTo(13);
        }
    }

    @Test
    void aValueThatDoesNotFitIsNamed() {
        try (var f = function("fn f(count: u32, at: vec3f) -> f32 { return 1; }", int.class)) {
            assertThatThrownBy(() -> f.call(1)).hasMessage("function 'f': takes [count, at], but was given 1 argument");
            assertThatThrownBy(() -> f.call(1.5, new float[3])).hasMessageContainingAll("argument 'count'", "use int");
            assertThatThrownBy(() -> f.call(1, new float[2])).hasMessageContainingAll("argument 'at'", "given 2");
            assertThatThrownBy(() -> f.call(1, new float[3])).hasMessageContainingAll("result", "use float");
        }
        assertThatThrownBy(() -> function("fn g() {} const f = 1;", int.class))
                .hasMessageEndingWith("no function is named 'f'; there are [g]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            `fn f(a: f32, §t: sampler) -> f32 { return a; }`            ~ append a function
            `fn f(§p: ptr<workgroup, f32>) -> f32 { return *p; }`       ~ append a function
            `fn f(a: §Missing) -> f32 { return 1; }`                    ~ Missing
            `§fn f(a: f32) {}`                                          ~ no result
            `§@compute @workgroup_size(1) fn f() {}`                    ~ entry point
            `fn f(a: f32) -> f32 { return §dpdx(a); }`                  ~ for fragment shaders
            """)
    void whatCannotBeCalledIsRefusedAtItsPlace(String marked, String words) {
        assertThatThrownBy(() -> function("\n" + marked.replace("§", ""), float.class))
                .isInstanceOf(ShaderException.class)
                .hasMessageStartingWith("shader:2:" + (marked.indexOf('§') + 1) + ": ")
                .hasMessageContaining(words);
    }
}
