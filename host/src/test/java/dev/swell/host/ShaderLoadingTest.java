package dev.swell.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.SwellException;
import dev.swell.host.internal.Extent;
import dev.swell.host.internal.Pass;
import dev.swell.host.internal.Resource;
import dev.swell.host.settings.Settings;
import dev.swell.testing.TestGpu;
import dev.swell.webgpu.internal.source.Includes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Mistakes in a shader are reported at their place in the user's own file. */
class ShaderLoadingTest {
    private static final String PIXEL = "\nfn pixel(p: vec2f) -> vec4f { return vec4f(1); }\n";

    @TempDir
    Path folder;

    private void compile(String wgsl) {
        try (Renderer renderer = new Renderer(TestGpu.get(), TestGpu.effect(folder, wgsl))) {
            renderer.prepare();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            `#parm a: f32 = 1 in 0..2`              ~ did you mean 'param'
            `#param a: f32 = 3 in 0..2`             ~ from 0 to 2
            `#param a: f32 = NaN in 0..2`           ~ NaN
            `#param a: float = 1 in 0..2`           ~ unknown type 'float'
            `#param a: f32 = 1`                     ~ needs a range
            `#param filter: f32 = 1 in 0..2`        ~ reserved
            `#include <noize>`                      ~ did you mean 'noise'
            `#include "gone.wgsl"`                  ~ gone.wgsl: no such file
            `#include "effect.wgsl"`                ~ include cycle
            `#texture t: rgba16flaot`               ~ did you mean 'rgba16float'
            `#buffer b: array<u32>`                 ~ needs a length
            `#buffer b: array<Missing, 4>`          ~ Missing
            `#buffer b: array<u32, 1 / 0>`          ~ zero
            `#buffer b: array<mat4x4f, 2000000000>` ~ bytes
            `#pass pixel -> nowhere`                ~ #texture nowhere
            `#compute pixel over 4`                 ~ @compute
            `const frame = 1;`                      ~ 'frame' is taken
            `fn f() -> f32 { return missing; }`     ~ missing
            `fn f() -> f32 { return vec2f(); }`     ~ vec2
            `fn f() { _ = frame.tmie; }`            ~ did you mean 'time'
            `fn f() { _ = params.speed; }`          ~ unknown parameter 'speed'
            `fn f() { _ = to_srgb(vec3f()); }`      ~ add #include <color>
            `fn f() { _ = value_noise(frame.time); }` ~ argument 1 has the wrong type
            `fn f() -> f32 { return frame.size; }`  ~ is not of the type that the function returns
            """)
    void aMistakeIsNamedWithItsLine(String line, String reason) {
        assertThatThrownBy(() -> compile("#include <noise>\n/* #nothing\n*/\n" + line + PIXEL))
                .isInstanceOf(SwellException.class)
                .hasMessageStartingWith(folder.resolve("effect.wgsl") + ":4:")
                .hasMessageContaining(reason);
    }

    @Test
    void aMistakeInAnIncludeNamesThatFileLineAndColumn() throws IOException {
        Files.createDirectory(folder.resolve("my parts"));
        Path part = Files.writeString(
                folder.resolve("my parts/é.wgsl"), "\uFEFF// héllo\r\n#include <color>\r\nconst a = oops;\r\n");
        assertThatThrownBy(() -> compile("#include \"my parts/é.wgsl\"" + PIXEL))
                .hasMessageStartingWith(part + ":3:11: ")
                .hasMessageEndingWith("\n    const a = oops;\n              ^");
    }

    @Test
    void anOpenBraceIsReportedWhereTheNextFunctionBegins() {
        assertThatThrownBy(() -> compile("fn f() {" + PIXEL)).hasMessageContaining("effect.wgsl:2:");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            `#param foam: bool = true\\nfn pixel(p: vec2f) -> vec4f { _ = params.foam; }` ~ 2:42: ~ the constant FOAM
            `#param speed: i32 = 1 in 0..1\\nfn pixel(p: vec2f) { _ = params.sped; }`     ~ 2:33: ~ mean 'speed'
            `\\nfn pixel(p: vec2f) -> vec4f {`                                            ~ 2:30: ~ ends too early
            `\\nfn pixel(p: vec2i) -> vec4f { return vec4f(); }`                          ~ 2:1:  ~ take one vec2f
            `\\nfn fresnel() {}\\n#include <fresnel>\\nfn pixel(p: vec2f) {}`               ~ 2:1:  ~ <fresnel>
            `void mainImage(out vec4 O, vec2 U) {}`                                      ~ 1:1:  ~ swell-toys
            """)
    void aMistakeAtTheInterfaceIsPlacedAndExplained(String source, String place, String reason) {
        assertThatThrownBy(() -> compile(source.replace("\\n", "\n")))
                .hasMessageStartingWith(folder.resolve("effect.wgsl") + ":" + place)
                .hasMessageContaining(reason);
    }

    @Test
    void javaReadsAShadersConstants() {
        Effect effect = TestGpu.effect(folder, "#include <noise>\nconst SUN = vec2f(3, 4); const N = 8u;" + PIXEL);
        assertThat(List.of(effect.constant("N * 2"), effect.constant("length(SUN)")))
                .containsExactly(16.0, 5.0);
        assertThatThrownBy(() -> effect.constant("M"))
                .isInstanceOf(SwellException.class)
                .hasMessageContaining("'M' is not a constant");
    }

    @Test
    void aDirectivesSizeMayMixIntegersAndUseAnyConstant() {
        Effect effect = TestGpu.effect(
                folder, "const W = 1u << 4; const H = max(2i, 3);\n#texture t: r32float size W * H, 2\n" + PIXEL);
        assertThat(effect.program().resources()).contains(new Resource.Target("t", "r32float", Extent.of(48, 2, 1)));
    }

    @Test
    void aFileWithNoPictureSaysWhatToAdd() {
        assertThatThrownBy(() -> compile("")).hasMessageContaining("fn pixel(p: vec2f)");
    }

    @Test
    void includesNestOnlySoDeep() throws IOException {
        for (int i = 0; i < 40; i++) {
            Files.writeString(folder.resolve(i + ".wgsl"), "#include \"" + (i + 1) + ".wgsl\"");
        }
        assertThatThrownBy(() -> Effect.load(folder.resolve("0.wgsl"))).hasMessageContaining("limit of 32");
    }

    @Test
    void aHugeShaderIsRefused() {
        assertThatThrownBy(() -> compile(" ".repeat(5 << 20))).hasMessageContaining("4 MiB");
    }

    @Test
    void everyLibraryFileCompilesAloneAndWithTheOthers() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/main/resources/dev/swell/wgsl/library"))) {
            List<String> includes = Stream.concat(files.map(Path::getFileName), Includes.STANDARD.stream())
                    .map(name -> "#include <" + name + ">\n")
                    .toList();
            assertThat(includes).isNotEmpty().allSatisfy(include -> compile(include + PIXEL));
            compile(String.join("", includes) + PIXEL);
        }
    }

    @Test
    void aReloadKeepsTheValuesThatStillSuit() {
        String a = "#param a: f32 = 1 in 0..9\n";
        Effect effect = TestGpu.effect(folder, a + "#param b: f32 = 1 in 0..9\n#param c: f32 = 1 in 0..9" + PIXEL)
                .with("a", 5)
                .with("b", 5);
        TestGpu.effect(folder, a + "#param b: f32 = 2 in 0..3\n#param c: f32 = 7 in 0..9" + PIXEL);
        List<Path> touched = new ArrayList<>();
        Settings settings = effect.reload(touched::add).settings();
        assertThat(Stream.of("a", "b", "c").map(settings::text)).containsExactly("5", "2", "7");
        assertThat(touched).containsExactly(folder.resolve("effect.wgsl"));
    }

    /** Whatever is done to a shader's text, loading it either works or explains itself. */
    @Test
    void mangledShadersNeverBreakTheLoader() throws IOException {
        List<String> samples = List.of("""
                // A sample.
                #include <ripples>
                #param a: f32 = 1 in 0..2 // doc
                #param m: choice = x in x|y
                #image i: linear = "a.png"
                const N = (2 + 2) * 0x10u;
                alias V = vec3<f32>;
                struct S { a: V, b: array<atomic<u32>, N>, }
                #buffer s: array<S> size screen / 2
                #texture t: rgba16float size N, N
                #pass pixel -> t
                #compute c over N
                /* a /* nested */ comment */
                @compute @workgroup_size(N, 1) fn c() { s[0].a = V(); }
                """ + PIXEL, """
                @group(0) @binding(2) var<uniform> t: f32;
                @fragment fn main(@location(0) uv: vec2f, @builtin(position) p: vec4f) -> @location(0) vec4f { return vec4f(t); }
                """);
        Random random = new Random(11);
        int loaded = 0;
        for (int trial = 0; trial < 3000; trial++) {
            StringBuilder text = new StringBuilder(samples.get(trial % 2));
            for (int edit = random.nextInt(3); edit >= 0; edit--) {
                int at = random.nextInt(text.length());
                int from = random.nextInt(text.length());
                text.replace(
                        at,
                        at + random.nextInt(4),
                        text.substring(from, Math.min(text.length(), from + random.nextInt(5))));
            }
            try {
                Effect effect = Effect.load(Files.writeString(folder.resolve("effect.wgsl"), text));
                for (Pass pass : effect.program().passes()) {
                    boolean fragmentOnly = pass.work() instanceof Pass.Draw draw && draw.fragmentOnly() != null;
                    pass.coder()
                            .write(
                                    fragmentOnly ? Pass.Entry.FRAGMENT : Pass.Entry.COMPUTE,
                                    effect.settings(),
                                    new Pass.Output("rgba8unorm", false, false, Extent.SCREEN, true, false));
                }
                loaded++;
            } catch (SwellException e) {
                assertThat(e).as(text.toString()).hasMessageMatching("(?s).*effect\\.wgsl:\\d+:\\d+: .+");
            } catch (RuntimeException e) {
                throw new AssertionError(text.toString(), e);
            }
        }
        assertThat(loaded).isBetween(300, 2700);
    }
}
