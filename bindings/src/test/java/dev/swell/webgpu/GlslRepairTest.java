package dev.swell.webgpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.swell.webgpu.internal.repair.Rewritten;
import dev.swell.webgpu.support.GpuTest;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** GLSL that wgpu's reader gets wrong is mended or refused by name, and what it gets right is left alone. */
class GlslRepairTest extends GpuTest {
    private static final String START = """
            #version 450
            layout(local_size_x = 1) in;
            layout(set = 0, binding = 0) buffer Out { float o[]; };
            struct Ray { float t; vec2 at; };
            Ray shared_ray;
            void grow(inout float v);
            #define Q 0
            #define GONE
            #undef GONE
            #if Q > 0 || defined(GONE)
            #define SKIP
            #endif
            #define BOTH(a, b) ((a) && (b) && yes())
            #define EITHER o[0] > 5. || o[0] > 6.
            #define AND(a, b) a && b
            #define YES() yes()
            #define GROW grow
            #define FIELD(ray) ray.t
            #define THEN(a, b) a, b
            const int SELF = 1;
            #define SELF (SELF + 1)
            #if 0
            void unused() { Ray r; grow(r.t); }
            #endif
            #ifndef SKIP
            bool yes() { o[0] += 1.; return true; }
            #endif
            bool slow(int n) { int s = 0; for (int i = 0; i < n; i++) { s += i; } return s > 0; }
            #define HIT(n) n > 0 && slow(n)
            void never() { o[0] = 1., o[1] = 2.; }
            bool pure(float x) { float y = x; y *= 2.; return y > 0.; }
            void grow(inout float x) { x += 3.; }
            void turn(float by, inout vec2 v) { v += by; }
            void main() {
            """;

    private static ShaderSource source(String statements) {
        return ShaderSource.glsl(ShaderStage.COMPUTE, START + statements + "\n}");
    }

    private float run(ShaderModule module) {
        GpuBuffer out = gpu.createBuffer(16);
        dispatch(gpu.createComputePipeline(new ComputePipelineDescriptor(module)), 1, out);
        return out.readFloats()[0];
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            if (o[1] > 5. && yes()) {} if (o[1] == 0. || yes()) {}                        ~ 0
            bool b = o[1] > 5.&&yes()&&yes()||yes()||yes() && yes(); o[0] += float(b)     ~ 2
            if (o[1] == 0.) o[0] = o[1] == 0. && (o[2] == 0. || yes()) ? o[0] + 6. : 9.   ~ 6
            for (int i = 0; i < 3 && yes(); i++) {}                                       ~ 3
            int i = 0, j = 0; while (i++ < 2 && j++ < 9) {} o[0] = float(j)               ~ 2
            if (EITHER && yes()) {}                                                       ~ 0
            if (AND(AND(o[1] > 5., yes()), YES())) {} o[0] += float(SELF)                 ~ 2
            if (BOTH(o[1] > 5., true)) {}                                                 ~ 0
            """)
    void andAndOrSkipTheirRightSides(String statements, float right) {
        assertThat(run(gpu.createShaderModule(source(statements + ";")))).isEqualTo(right);
        Rewritten unrepaired = Rewritten.unchanged(START + statements + ";}");
        assertThat(run(gpu.create(call -> source("").compile(call, unrepaired, null))))
                .as("wgpu alone")
                .isNotEqualTo(right);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            float x = 1., y = max(x, 2.); grow(x); o[0] = x + y                         ~ 6
            grow(o[0]); grow(shared_ray.t); o[0] += shared_ray.t                        ~ 6
            Ray r = Ray(2., vec2(1.)); vec4 v = vec4(0.); turn(r.t, v.zw); o[0] = v.w   ~ 2
            switch (int(o[1])) { case 0: int a = 1, b = 2, c = 3; o[0] = float(a + b + c); break; } ~ 6
            if (HIT(3)) o[0] = 1.                                                       ~ 1
            float a[2] = {o[1] += 1., 2.}; o[0] = float(a[0] > 0. && pure(a[1]))        ~ 1
            """)
    void whatWgpuGetsRightStillRuns(String statements, float right) {
        assertThat(run(gpu.createShaderModule(source(statements + ";")))).isEqualTo(right);
    }

    /** § stands just before what is refused. */
    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            Ray r; grow(§r.t)                          ~ `out` or `inout` argument
            float a[2]; grow(§a[1])                    ~ `out` or `inout` argument
            vec2 u, v; grow(§v.x)                      ~ `out` or `inout` argument
            Ray shared_ray; turn(1., §shared_ray.at)   ~ `out` or `inout` argument
            for (int i = 0, j = 0; i < 2; i++§, j++) {} ~ comma operator
            o[0] = 1.§, o[1] = 2.                      ~ comma operator
            Ray r; GROW(§r.t)                          ~ `out` or `inout` argument
            Ray r; grow(FIELD(§r))                     ~ `out` or `inout` argument
            §THEN(o[0] = 1., o[1] = 2.)                ~ comma operator
            §THEN(o[0] = 1.)                           ~ takes 2 arguments
            if (o[1] > 5. && yes()) { §nope(); }       ~ nope
            """)
    void theRestIsRefusedAtItsPlace(String marked, String reason) {
        ShaderException error = catchThrowableOfType(
                ShaderException.class, () -> gpu.createShaderModule(source(marked.replace("§", "") + ";")));
        assertThat(error.reason()).contains(reason);
        assertThat(List.of(error.line(), error.column()))
                .containsExactly((int) START.lines().count() + 1, marked.indexOf('§') + 1);
    }

    @Test
    void anOperandThatIsRuledOutIsLeftAlone() {
        assertThat(run(gpu.createShaderModule(
                        source("if (o[0] == 0.\n#if Q + LEVEL > 2\n&& yes()\n#endif\n) o[0] += 5.;")
                                .define("LEVEL", "2"))))
                .isEqualTo(5);
    }

    /** Each condition holds. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            Q == 0 || 1 / Q > 5
            !(Q != 0 && 1 % Q > 5)
            -7 / 2 == -3 && ~0 == -1 && 010 == 8 && 0x10u >= 16 && (1 << 31) < 0
            JOIN(1, 2) == 12 && UNKNOWN == 0
            """)
    void conditionsAreWorkedOut(String condition) {
        String statements = "\n#define JOIN(a, b) a##b\n#line LEVEL\n#if " + condition + "\no[0] = LEVEL;\n#endif";
        assertThat(run(gpu.createShaderModule(source(statements).define("LEVEL", "2"))))
                .isEqualTo(2);
    }

    @Test
    void aFaultyDirectiveIsRefusedAtItsPlace() {
        assertRefused(() -> gpu.createShaderModule(source("\r\n#if 1 / Q\r\n#endif")), ":7: this divides by zero");
        assertRefused(() -> gpu.createShaderModule(source("\n#if 1")), "no #endif");
        assertRefused(() -> gpu.createShaderModule(source("\n#error stop")), "#error");
        assertRefused(() -> gpu.createShaderModule(source("").define("1", "2")), "#define 1 2");
    }

    @Test
    void macrosThatDoubleWithEachLineAreRefused() {
        String doubling = IntStream.range(0, 40)
                .mapToObj(i -> "\n#define M%d M%d M%2$d".formatted(i, i + 1))
                .collect(Collectors.joining());
        assertRefused(() -> gpu.createShaderModule(source(doubling + "\nM0")), "macros expand");
    }

    @Test
    void wgpuAloneDropsTheLeftOfAComma() {
        Rewritten unrepaired = Rewritten.unchanged(START + "o[0] = 1., o[1] = 2.; }");
        assertThat(run(gpu.create(call -> source("").compile(call, unrepaired, null))))
                .isZero();
    }
}
