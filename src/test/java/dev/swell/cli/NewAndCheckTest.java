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
