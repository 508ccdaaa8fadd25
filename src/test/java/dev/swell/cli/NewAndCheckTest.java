package dev.swell.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.testing.Child;
import dev.swell.testing.Pictures;
import dev.swell.testing.TestGpu;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NewAndCheckTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"new folder/mér.WGSL", "toy.glsl"})
    void aStarterIsAMovingPicture(String name) {
        Path file = folder.resolve(name);
        assertThat(Cli.run("new", file).out().strip()).isEqualTo(file.toString());
        try (Renderer renderer = new Renderer(TestGpu.get(), Effect.load(file))) {
            Frame frame = Frame.of(64, 36);
            assertThat(Pictures.compare(renderer.image(frame), renderer.image(frame.at(2)))
                            .mean())
                    .isGreaterThan(2);
        }
    }

    @Test
    void newOverwritesNothingAndWantsAnExtension() throws IOException {
        Path mine = Files.writeString(folder.resolve("mine.wgsl"), "mine");
        Child.Result taken = Cli.run("new", mine);
        assertThat(taken.err()).contains("exists already");
        assertThat(taken.status()).isEqualTo(1);
        assertThat(mine).hasContent("mine");
        assertThat(Cli.run("new", folder.resolve("mine")).status()).isEqualTo(2);
        assertThat(folder.toFile().list()).containsOnly("mine.wgsl");
    }

    @Test
    void checkTakesWgslThatIsNoEffect() throws IOException {
        String kernel = "@compute @workgroup_size(SIDE) fn main() { textureStore(screen, vec2i(), vec4f(GREY)); }";
        List<String> valid = List.of(
                "#include <noise>\nfn rough(p: vec2f) -> f32 { return GREY * value_noise(p); }",
                "override SIDE: u32; @group(3) @binding(0) var screen: texture_storage_2d<rgba8unorm, write>;\n"
                        + kernel,
                "struct View { m: mat4x4f } @group(1) @binding(0) var<uniform> view: View;"
                        + " @vertex fn v(@location(0) p: vec4f) -> @builtin(position) vec4f { return view.m * p; }\n"
                        + "@fragment fn f() -> @location(0) vec4f { return view.m[0] * GREY; }",
                "enable f16; var<push_constant> scale: f64;\nfn pixel(x: f16, y: f16) -> f16 { return x * y * GREY; }",
                "\nfn pulse() -> f32 { return GREY * frame.time; }",
                "#include <time>\nfn fade() -> f32 { return GREY * params.a * time_angle(2); }\n#param a: f32 = 1 in 0..1");
        List<Object> words = new ArrayList<>(List.of("check", Files.writeString(folder.resolve("empty.wgsl"), "")));
        List<String> mistakes = new ArrayList<>();
        for (String text : valid) {
            words.add(Files.writeString(folder.resolve(words.size() + ".wgsl"), text + "\nconst GREY = 0.5;"));
            Path broken = Files.writeString(folder.resolve(words.size() + ".wgsl"), text);
            words.add(broken);
            int column = text.lines().toList().get(1).indexOf("GREY") + 1;
            mistakes.add(broken + ":2:" + column + ": no definition in scope for identifier: `GREY`");
        }
        Path picture = Files.writeString(folder.resolve("picture.wgsl"), "fn pixel(p: vec2i) -> f32 { return 1; }");
        words.add(picture);
        mistakes.add(picture + ":1:1: a function that draws must take one vec2f and return a vec4f");

        Child.Result result = Cli.run(words.toArray());
        assertThat(result.err().lines().filter(line -> !line.startsWith(" "))).containsExactlyElementsOf(mistakes);
        assertThat(verdicts(result))
                .containsExactly(
                        "helpers, with no 'fn pixel' to run",
                        "helpers, with no 'fn pixel' to run",
                        "the kernel 'main' (no pipeline was made, since 'SIDE' has no default)",
                        "a pipeline's stages",
                        "helpers, with no 'fn pixel' to run",
                        "a part of an effect, with no 'fn pixel' to run",
                        "a part of an effect, with no 'fn pixel' to run");
    }

    private static List<String> verdicts(Child.Result result) {
        return result.out()
                .lines()
                .map(line -> line.replaceFirst(".*?\\.wgsl: ok, as ", ""))
                .toList();
    }

    @Test
    void checkMakesThePipelinesThatItCan() throws IOException {
        String kernels = """
                override COUNT = %s;
                override UNUSED: f32;
                var<workgroup> tile: array<f32, COUNT>;
                var<push_constant> scale: f32;
                @compute @workgroup_size(1) fn scaled() { tile[0] = scale; }
                @compute @workgroup_size(1) fn plain() { tile[0] = 1; }""";
        String fragment = "@fragment fn main(@location(0) uv: vec%sf) -> @location(0) vec4f { return uv.xyxy; }";
        List<Object> words = new ArrayList<>(List.of("check"));
        for (String text : List.of(
                kernels.formatted(1_000_000),
                kernels.formatted(16),
                fragment.formatted(2),
                fragment.formatted(3),
                "fn pixle(p: vec2f) -> vec4f { return vec4f(p / frame.size, 0, 1); }")) {
            words.add(Files.writeString(folder.resolve(words.size() + ".wgsl"), text));
        }
        Child.Result result = Cli.run(words.toArray());
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).startsWith(words.get(1) + ":").contains("workgroup", "4000000");
        assertThat(verdicts(result))
                .zipSatisfy(
                        List.of(
                                "the kernel 'scaled' (no pipeline was made, since 'scale' needs a layout) and the kernel 'plain'",
                                "an effect with its own fragment shader",
                                "a pipeline's stage (it cannot run as an effect: " + words.get(4) + ":1:",
                                "a part of an effect, with no 'fn pixel' to run"),
                        (verdict, start) -> assertThat(verdict).startsWith(start));
    }

    @Test
    void checkReportsEachFileAndRunsNone() throws IOException {
        Path endless = Files.writeString(
                folder.resolve("a.frag"), "void mainImage(out vec4 O, vec2 U) { while (U.x > 0.) O++; }");
        Path wgsl = Files.writeString(folder.resolve("b.wgsl"), "fn pixel(p: vec2f) -> vec4f {\n  return q;\n}");
        Path glsl = Files.writeString(folder.resolve("c.glsl"), "\n\nfloat x = 1;");
        Path photo = Files.writeString(
                folder.resolve("d.wgsl"), "#image i = \"no.png\"\nfn pixel(p: vec2f) -> vec4f { return vec4f(); }");
        assertThat(Cli.run("check", endless))
                .isEqualTo(new Child.Result(0, endless + ": ok" + System.lineSeparator(), ""));

        Child.Result result = Cli.run("check", wgsl, glsl, photo, folder.resolve("e.wgsl"), endless);
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out().lines()).containsExactly(endless + ": ok");
        assertThat(result.err())
                .startsWith(wgsl + ":2:10: ")
                .contains("\n" + glsl + ":3:11: ", "no.png: no such file", "e.wgsl: no such file");
    }
}
