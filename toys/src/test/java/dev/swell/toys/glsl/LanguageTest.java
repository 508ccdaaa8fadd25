package dev.swell.toys.glsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.SwellException;
import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.PipelineKind;
import dev.swell.host.Renderer;
import dev.swell.testing.Pictures;
import dev.swell.testing.TestGpu;
import dev.swell.webgpu.internal.glsl.Cursor;
import dev.swell.webgpu.internal.source.Line;
import dev.swell.webgpu.internal.source.ShaderFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class LanguageTest {
    private static final String LANGUAGE = new ShaderFile.InJar(LanguageTest.class, "language.glsl").read();
    private static final int ROUNDS = Integer.getInteger("swell.rounds", 1);

    /** A call of debugPrintf that never runs has the tab written as WGSL. */
    private static final String AS_WGSL =
            "int quiet() { if (iTime < 0.) debugPrintf(\"\"); return 0; } int hush = quiet();";

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(names = {"RENDER", "COMPUTE"})
    void codeMeansWhatGlslSays(PipelineKind pipeline) {
        Effect checks = Effect.load(LanguageTest.class, "language.glsl").withPipeline(pipeline);
        int[] pixel = Pictures.rgb(TestGpu.draw(checks, Frame.of(1, 1)), 0, 0);
        assertThat(pixel[0] * 256 + pixel[1]).as("the first line to fail").isZero();
        assertThat(pixel[2]).as("checks made").isGreaterThan(70);
    }

    @Test
    void codeMeansTheSameAsWgsl() throws IOException {
        String spare = list(40, "void spare#() {}").replace(",", "")
                + "int one() { spare15(); spare16(); spare31(); spare32(); return 1; }";
        Effect checks = load(spare + " int called = one();" + LANGUAGE + "\n" + AS_WGSL);
        int[] pixel = Pictures.rgb(TestGpu.draw(checks, Frame.of(1, 1)), 0, 0);
        assertThat(pixel[0] * 256 + pixel[1]).as("the first line to fail").isZero();
        assertThat(pixel[2]).as("checks made").isGreaterThan(70);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", AS_WGSL})
    void everyOverloadOfEveryBuiltInCompiles(String dialect) throws IOException {
        StringBuilder body = new StringBuilder();
        for (String name : Builtins.names()) {
            assertThat(new Builtins().overloads(name)).as(name).isNotEmpty();
            for (Builtins.Builtin builtin : new Builtins().overloads(name)) {
                List<Type> types = builtin.signature().parameters();
                body.append('{');
                IntStream.range(0, types.size())
                        .forEach(i -> body.append(types.get(i) + " a" + i
                                + (types.get(i) instanceof Type.Sampler(SamplerKind kind)
                                        ? " = iChannel"
                                                + List.of(SamplerKind.values()).indexOf(kind) + ";"
                                        : ";")));
                Type result = builtin.signature().result();
                body.append((result == Type.Opaque.VOID ? "" : result + " r = ") + name)
                        .append(IntStream.range(0, types.size())
                                .mapToObj(i -> "a" + i)
                                .collect(Collectors.joining(",", "(", ");}\n")));
            }
        }
        Effect all = load("#pragma iChannel1 cubemap \"\"\n#pragma iChannel2 volume \"\"\n"
                        + main(body + "O = vec4(1, 0, 0, 1);") + dialect)
                .withImage(Pictures.solid(2, 2, 0));
        assertThat(Pictures.rgb(TestGpu.draw(all, Frame.of(1, 1)), 0, 0)).containsExactly(255, 0, 0);
    }

    /** A ~ marks the place that the message must name. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            void f() { float x = ~1; }                       | expected float, found int; write 1.0
            void f() { vec2 v = vec2(1) ~* 2; }              | '*' cannot be used on vec2 and int
            void f() { float x = ~iTme; }                    | did you mean 'iTime'?
            void f() { ~smothstep(0., 1., 2.); }             | did you mean 'smoothstep'?
            void f() { ~flaot x; }                           | did you mean 'float'?
            void f() { ~cross(vec2(1), vec2(1)); }           | there is cross(vec3, vec3)
            void f() { vec2 v; v.~z; }                       | vec2 has no .z
            void f() { vec2 v; v.xx ~= v; }                  | repeated component
            void f() { iTime ~= 1.; }                        | only a variable
            void f() { ~vec4(vec3(1)); }                     | takes 4 numbers, and is given 3
            void f() { float a[2]; a~[2]; }                  | outside float[2]
            void f(int n) { float a[~n]; }                   | a constant whole number
            void f() { float x = 1.~\\n float y; }           | expected ';'
            void f() ~{ if (true) { }                        | never closed
            void f() { ~break; }                             | no loop
            void f() { switch (1) { case 1: ~case 1: ; } }   | that case already
            void f() { if (~1) ; }                           | expected bool
            \\n#pragma iChannel0 noise\\nvec4 c = ~texture(iChannel0, vec3(1)); | no texture(sampler2D, vec3)
            void f() { float ~é; }                           | found 'é'
            float x = ~1.2.3;                                | not a number
            float x; int ~x;                                 | declared already
            float f() { return ~f(); } float x = f();        | calling itself
            float f(); float x = ~f();                       | never defined
            uniform float speed; void f() { speed ~= 1.; }   | only a variable
            float big~[9999999];                             | from 1 to 1048576
            \\n ~/* open                                     | never closed
            \\n#~ifdef A\\n                                  | no #endif
            \\n#~defin A\\n                                  | did you mean 'define'?
            \\n#define A(x) x + y\\nfloat z = ~A(1.);        | unknown name 'y'
            \\n#define A(x) x\\nfloat z = ~A(1., 2.);        | takes 1 arguments, not 2
            \\n#pragma iChannel0 ~B\\n                       | toy.b.glsl
            \\n#pragma ~iChannel4 noise\\n                   | unknown channel
            \\n#pragma iChannel0 noise ~repeet\\n            | did you mean 'repeat'?
            """)
    void aMistakeIsNamedWhereItIs(String marked, String message) {
        String source = marked.replace("\\n", "\n");
        List<String> before =
                (source.substring(0, source.indexOf('~')) + "~").lines().toList();
        assertThatThrownBy(() -> load(main("") + source.replace("~", "")))
                .hasMessageStartingWith(folder.resolve("toy.glsl") + ":" + (before.size() + 1) + ":"
                        + before.getLast().length() + ": ")
                .hasMessageContaining(message);
    }

    @Test
    void whatWouldOverwhelmADriverIsRefused() {
        String calls = "void f0() {}"
                + IntStream.range(1, 40)
                        .mapToObj(i -> "void f%s() { f%s(); f%<s(); }".formatted(i, i - 1))
                        .collect(Collectors.joining());
        String macros = IntStream.range(1, 40)
                .mapToObj(i -> "#define M%s M%s M%<s\n".formatted(i, i - 1))
                .collect(Collectors.joining());
        for (String source : List.of(
                calls + main("f39();"),
                macros + "M39",
                main("O = " + "(".repeat(9999)),
                main("O = " + "-".repeat(9999)),
                main("{".repeat(9999)),
                "#define A(x) x\n" + "A(".repeat(999) + ")".repeat(999),
                main("float a[32769];"),
                "vec4 a[8193];" + main(""),
                main("float[8000] a, b, c, d, e;"))) {
            assertThatThrownBy(() -> load(source))
                    .isInstanceOf(SwellException.class)
                    .hasMessageContaining("the limit of");
        }
    }

    /** It is only translated, since a driver takes minutes over it. */
    @Test
    void oneArrayMayHoldAsManyNumbersAsAllMay() {
        String source = main("float a[32768]; a[int(U.x)] = 1.; O.r = a[int(U.y)];");
        Translation translation = Translation.of(
                new Translation.Source(List.of(Line.split("toy", source)), _ -> {}), Translation.Main.IMAGE, Map.of());
        assertThat(Line.join(translation.lines())).contains("[32768]");
    }

    @Test
    void oddCornersOfTheGrammarAreTaken() throws IOException {
        Effect odd = load("""
                #define SUM(a, b,) (a + b)
                struct Lamp { float tint; }, lamps[2];
                uniform highp usampler2DArray spare;
                vec4 sky(samplerCube s, vec3 d) { return texture(s, d); }
                const int SIZES[] = int[](1, 3);
                float three[SIZES[1]];
                """ + main("""
                lam\\
                ps[1].tint = SUM(
                #ifdef GL_ES
                    .2,
                #else
                    .9,
                #endif
                    .2);
                O = vec4(lamps[1].tint, float(three.length()) / 255., 0, 1);"""));
        assertThat(Pictures.rgb(TestGpu.draw(odd, Frame.of(1, 1)), 0, 0)).containsExactly(102, 3, 0);
    }

    /** Each table has i at index i, and only the one that is changed may be copied for each pixel. */
    @ParameterizedTest
    @EnumSource(names = {"RENDER", "COMPUTE"})
    void largeTablesAreReadFromABuffer(PipelineKind pipeline) throws IOException {
        String source = "struct S { bool odd; mat2 m; int[2] n; };\n"
                + "const uvec4 big[] = uvec4[](" + list(9000, "uvec4(0, 1, 2, #)") + ");\n"
                + "S structs[] = S[](" + list(40, "S(# % 2 == 1, mat2(0, 0, -#. / 4., 0), int[](0, -#))") + ");\n"
                + "float changed[] = float[](" + list(70, "#.") + "), copied[70] = changed;\n"
                + "void bump(inout float x) { x += 100.; }\nfloat last(float[70] all) { return all[69]; }\n"
                + main("int i = int(U.x) + 5; bump(changed[i]); int local[] = int[](" + list(80, "#") + ");"
                        + "S s = structs[i]; bool right = s.odd && s.m[1].x == -1.25 && s.n[1] == -5"
                        + " && big[8000 + i].w == 8005u && big.length() == 9000 && local[i] == 5 && big[7].w == 7u;"
                        + "O = vec4(right, changed[i] / 255., (copied[i] + last(copied)) / 255., 1);");
        assertThat(Pictures.rgb(TestGpu.draw(load(source).withPipeline(pipeline), Frame.of(1, 1)), 0, 0))
                .containsExactly(255, 105, 74);
        Translation translation = Translation.of(
                new Translation.Source(List.of(Line.split("toy", source)), _ -> {}), Translation.Main.IMAGE, Map.of());
        assertThat(Line.join(translation.lines())).hasSizeLessThan(6000).doesNotContainPattern("\\[(40|80)] [gv]");
    }

    private static String list(int count, String element) {
        return IntStream.range(0, count)
                .mapToObj(i -> element.replace("#", String.valueOf(i)))
                .collect(Collectors.joining(","));
    }

    @Test
    void longAndDeepExpressionsRun() throws IOException {
        String sum = "O.g = (U.x" + " + U.x".repeat(2999) + ") / 1500.;";
        String nest =
                "O.b = " + "abs(".repeat(Cursor.MAX_NESTING - 9) + "1." + ")".repeat(Cursor.MAX_NESTING - 9) + ";";
        Effect large = load(main("O.r = 1.;" + sum + nest));
        assertThat(Pictures.rgb(TestGpu.draw(large, Frame.of(1, 1)), 0, 0)).containsOnly(255);
    }

    /** Nothing is drawn, since the damage may be an endless loop. */
    @Test
    void damagedCodeIsRefusedAtAPlaceOrCompiles() throws IOException {
        List<String> tokens = Pattern.compile("[\\w.]+|[-+*/&|^<>=!]+|\\S|\\s+")
                .matcher(LANGUAGE)
                .results()
                .map(MatchResult::group)
                .toList();
        List<String> words = tokens.stream().filter(token -> !token.isBlank()).toList();
        Random random = new Random(Long.getLong("swell.seed", 6));
        int taken = 0;
        for (int round = 0; round < 60 * ROUNDS; round++) {
            List<String> damaged = new ArrayList<>(tokens);
            int at = random.nextInt(damaged.size());
            String other = words.get(random.nextInt(words.size()));
            switch (random.nextInt(4)) {
                case 0 -> damaged.remove(at);
                case 1 -> damaged.add(at, other);
                case 2 -> damaged.set(at, other);
                default -> damaged.set(at, damaged.get(Math.max(0, at - 1 - random.nextInt(9))));
            }
            Effect effect;
            try {
                effect = load(String.join("", damaged));
            } catch (SwellException e) {
                assertThat(e).hasMessageMatching("(?s).*toy\\.glsl:\\d+:\\d+: .*");
                continue;
            }
            taken++;
            try (Renderer renderer = new Renderer(TestGpu.get(), effect)) {
                renderer.check();
            }
        }
        assertThat(taken).isPositive();
    }

    @Test
    void wgpuTakesEveryRandomStatementThatIsWellTyped() throws IOException {
        Random random = new Random(Long.getLong("swell.seed", 6));
        for (int round = 0; round < ROUNDS; round++) {
            StringBuilder body = new StringBuilder();
            for (int kept = 0; kept < 400; ) {
                String statement = RandomCode.statement(random);
                try {
                    String source = RandomCode.GLOBALS + main(RandomCode.LOCALS + statement);
                    List<Line> lines = List.of(new Line(source.strip(), "random", 1, ""));
                    Translation.of(new Translation.Source(List.of(lines), _ -> {}), Translation.Main.IMAGE, Map.of());
                    body.append(statement).append('\n');
                    kept++;
                } catch (SwellException e) {
                    assertThat(e).hasMessageStartingWith("random:1:");
                }
            }
            Effect effect = load(RandomCode.GLOBALS + main(RandomCode.LOCALS + body));
            try (Renderer renderer = new Renderer(TestGpu.get(), effect)) {
                renderer.check();
            }
        }
    }

    private static String main(String body) {
        return "void mainImage(out vec4 O, vec2 U) { " + body + " }\n";
    }

    private Effect load(String source) throws IOException {
        return Effect.load(Files.writeString(folder.resolve("toy.glsl"), source));
    }
}
