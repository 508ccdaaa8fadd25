package dev.swell.webgpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.webgpu.internal.repair.Rewritten;
import dev.swell.webgpu.internal.wgsl.SourceException;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import dev.swell.webgpu.support.GpuTest;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The front end takes all that wgpu takes, and meets anything else with a message. */
class ParserTest extends GpuTest {
    private static final String SAMPLE = """
            enable f16; diagnostic(off, derivative_uniformity);
            alias Row = array<vec3<f32>, (1 << 2) + N>; /* a /* nested */ comment */
            struct S { @align(16) @size(32) m: mat2x2f, n: atomic<u32>, r: Row, }
            const N = max(0x2, 1u); const_assert N > 1; const H = 0x1.8p1 + 1e-2f + .5;
            @id(7) override scale: f32 = 2.;
            @group(0) @binding(N) var<storage, read_write> s: S;
            var<workgroup> w: array<i32, 4>;
            fn g(p: ptr<function, vec2i>, k: i32) -> bool { (*p).x -= k; p.y++; return p[0] < 3 && k >= -1; }
            @compute @workgroup_size(N, 1) fn main(@builtin(local_invocation_index) i: u32) {
                var v = array(vec2(1, 2), vec2i()); let q = &v[i & 1];
                for (var k: i32; k < 4 && g(q, k); k += 1) { if k == 1 { continue; } else if !g(&v[0], 2) { break; } else {} }
                loop { var z: vec2f; z.xy *= scale; continuing { w[i]--; break if w[i] < 0 || sign(H) > 0; } }
                switch w[0] { case 0, 1: { _ = s.r[1].zy; } default { while false {} } }
                atomicStore(&s.n, bitcast<u32>(s.m[0].x * sign(0.0)) >> 2u);
            }
            """;

    private static final List<String> TOKENS = Pattern.compile("\\w+|\\s+|.")
            .matcher(SAMPLE)
            .results()
            .map(token -> token.group())
            .toList();

    /** Swaps, drops and copies tokens, which gives far more programs that nearly work than changing characters does. */
    private static String mutant(SplittableRandom random) {
        List<String> tokens = new ArrayList<>(TOKENS);
        for (int edit = random.nextInt(3); edit >= 0; edit--) {
            int at = random.nextInt(tokens.size());
            String other = TOKENS.get(random.nextInt(TOKENS.size()));
            switch (random.nextInt(4)) {
                case 0 -> tokens.remove(at);
                case 1 -> tokens.add(at, other);
                default -> tokens.set(at, other);
            }
        }
        return String.join("", tokens);
    }

    @Test
    void aMutantIsBuiltOrRefusedWithAMessageAndNeverRefusedIfWgpuTakesIt() {
        var random = new SplittableRandom(Long.getLong("seed", 1));
        int count = Integer.getInteger("mutants", 600);
        int built = 0;
        for (int i = 0; i < count; i++) {
            String text = mutant(random);
            try (ShaderModule module = gpu.createShaderModule(text)) {
                assertThat(module.reflection().entryPoints()).hasSizeLessThan(2);
                built++;
            } catch (ShaderException e) {
                assertThat(e.line()).as(text).isBetween(0, (int) text.lines().count() + 1);
                assertThat(e.reason()).as(text).doesNotContain("repair");
            } catch (RuntimeException e) {
                throw new AssertionError(text, e);
            }
            // wgpu itself takes these only when the sample's valid forms that it lacks are left out.
            String plain = text.replace("z.xy *=", "z *=").replace("sign(0.0)", "1");
            if (i % 4 == 0 && !isTaken(plain, true)) {
                assertThat(isTaken(plain, false)).as(plain).isFalse();
            }
        }
        assertThat(built).isBetween(count / 50, count / 2);
    }

    private boolean isTaken(String text, boolean repaired) {
        try {
            ShaderSource source = ShaderSource.wgsl(text);
            (repaired
                            ? gpu.createShaderModule(source)
                            : gpu.create(call -> source.compile(call, Rewritten.unchanged(text), null)))
                    .close();
            return true;
        } catch (ShaderException | SourceException e) {
            return false;
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "fn f(a: i32, b: i32) -> bool { return a < b && b > 0 || a & b | 1 == 0 == false; }",
                "fn f(a: i32, b: i32) -> vec2<bool> { return vec2<bool>(a < b, b > a); }",
                "struct S { array: i32 } fn f(s: S) -> vec2<bool> { return vec2(s.array < 1, 2 > s.array); }",
                "fn f() { var x: vec2<f32>= vec2f(); var y: array<vec2<u32>,2>; y[0].x>>=1; }",
                "const Δ波 = 1; // ends at a vertical tab\u000Bconst b = Δ波;",
                "const a = 1li + 2li; const b = 1.5lf; const c = 0xFFlu;"
            })
    void whatWgpuTakesBeyondTheSpecificationStillParses(String wgsl) {
        assertThat(Wgsl.read(wgsl).root.children).isNotEmpty();
    }

    @Test
    void nestingPastTheLimitIsRefused() {
        for (String text : List.of(
                "const a = " + "(".repeat(100_000),
                "const a = " + "-".repeat(100_000),
                "fn f() " + "{".repeat(100_000),
                "alias a = " + "array<".repeat(100_000) + "f32" + ">".repeat(100_000) + ";")) {
            assertThatThrownBy(() -> gpu.createShaderModule(text))
                    .isInstanceOf(ShaderException.class)
                    .hasMessageContaining("limit of 512");
        }
    }

    @Test
    void longChainsNeedNoDeepStackOfTheCaller() throws InterruptedException {
        String chain = "const c0 = 1" + " + 1".repeat(20_000) + ";"
                + IntStream.range(0, 5000)
                        .map(i -> 4999 - i)
                        .mapToObj(i -> "const c%d = c%d + 1;".formatted(i + 1, i))
                        .collect(Collectors.joining());
        var value = new double[1];
        Thread.ofPlatform()
                .stackSize(256 << 10)
                .start(() -> value[0] = ShaderReflection.of(chain).constant("c5000"))
                .join();
        assertThat(value).containsExactly(25_001);
    }
}
