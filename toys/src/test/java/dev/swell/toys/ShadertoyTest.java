package dev.swell.toys;

import static dev.swell.host.internal.access.HostAccess.HOST;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.PipelineKind;
import dev.swell.host.Renderer;
import dev.swell.host.input.Button;
import dev.swell.host.input.Input;
import dev.swell.host.input.InputEvent;
import dev.swell.host.input.Key;
import dev.swell.testing.Pictures;
import dev.swell.testing.TestGpu;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ShadertoyTest {
    @TempDir
    Path folder;

    @Test
    void thePictureIsUprightOpaqueAndNotReencoded() throws IOException {
        Effect toy = toy("", "O = vec4(U.y / iResolution.y, dFdy(gl_FragCoord.y), .25, 0);");
        try (Renderer renderer = new Renderer(TestGpu.get(), toy)) {
            assertThat(renderer.pixels(Frame.of(1, 2))).containsExactly(191, 255, 64, 255, 64, 255, 64, 255);
        }
    }

    @Test
    void aTabSavedAsWgslIsToldItsName() throws IOException {
        Path file = Files.writeString(folder.resolve("toy.wgsl"), "void mainImage(out vec4 O, vec2 U) {}");
        assertThatThrownBy(() -> Effect.load(file)).hasMessageContaining("end the file's name with .glsl");
    }

    @Test
    void theInputsAreShadertoys() throws IOException {
        Input clock = new Input(List.of(new InputEvent.Clock(0, LocalDateTime.of(2030, 3, 9, 0, 1))));
        Effect toy = showing(
                "uniform vec3 iResolution;",
                "iResolution.x",
                "iResolution.z",
                "iTime",
                "iFrame",
                "1. / iTimeDelta",
                "iFrameRate",
                "iDate.x - 2000.",
                "iDate.y",
                "iDate.z",
                "iDate.w");
        assertThat(values(toy, Frame.of(10, 1).at(2).withInput(clock)))
                .containsExactly(10, 1, 2, 120, 60, 60, 30, 2, 9, 62);
    }

    /** Lavapipe ends the process here, unless an input has been read before the loop. */
    @Test
    void anInputIsReadAfterALoopThatWasTheFirstToReadOne() throws IOException {
        Effect toy = toy("", """
                int id = int(U.x) & 3;
                float sum = 0.;
                if (id > 0) {
                    while (true) {
                        sum += 1. + iTime;
                        if (sum == 777.) sum = tan(sum * iDate.x) + iDate.y;
                        if (sum > float(id)) break;
                    }
                    for (int i = 0; i < id; i++) sum += sum * iFrameRate / 60.;
                }
                O.r = (sum + 128.) / 255.;""");
        assertThat(values(toy, Frame.of(4, 1))).containsExactly(0, 4, 12, 32);
    }

    @Test
    void theMouseFollowsDragsAndSignsItsPress() throws IOException {
        Effect toy = showing("", "iMouse.x", "iMouse.y", "iMouse.z", "iMouse.w");
        Frame frame = Frame.of(4, 40)
                .withInput(new Input(List.of(
                        new InputEvent.Resize(0, 4, 40),
                        new InputEvent.Move(0, 0.5, 0.5),
                        new InputEvent.Press(1, 0.25, 0.25, Button.LEFT),
                        new InputEvent.Move(2, 0.75, 0.75),
                        new InputEvent.Release(3, 0.75, 0.75, Button.LEFT),
                        new InputEvent.Move(3, 0, 0))));
        assertThat(values(toy, frame)).containsExactly(0, 0, 0, 0);
        assertThat(values(toy, frame.at(1))).containsExactly(1, 30, 1, 30);
        assertThat(values(toy, frame.at(2))).containsExactly(3, 10, 1, -30);
        assertThat(values(toy, frame.at(3))).containsExactly(3, 10, -1, -30);
        assertThat(values(toy, frame.withInput(new Input(List.of(new InputEvent.Move(0, 0.5, 0.25))))))
                .containsExactly(2, 30, 2, -30);
    }

    @Test
    void imagesAreUprightWithStraightAlphaAndTheirOptions() throws IOException {
        BufferedImage image = new BufferedImage(1, 2, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, 0xff640000);
        image.setRGB(0, 1, 0x00140000);
        Pictures.write(image, folder.resolve("é two.png"));
        Effect toy = showing(
                """
                #pragma iChannel0 "é two.png"
                #pragma iChannel2 "é two.png" nearest clamp noflip
                float red(sampler2D channel, float y) { return 255. * textureLod(channel, vec2(.5, y), 0.).r; }""",
                "red(iChannel0, .25)",
                "red(iChannel0, 1.75)",
                "red(iChannel0, .5)",
                "red(iChannel2, .4)",
                "red(iChannel2, 7.1)",
                "red(iChannel3, 0.)",
                "255. * texelFetch(iChannel0, ivec2(0, 1), 0).r",
                "255. * texelFetch(iChannel0, ivec2(0, 2), 0).a",
                "255. * texture(iChannel0, vec2(.25), 99.).r",
                "iChannelResolution[3].x",
                "textureSize(iChannel0, 0).y");
        assertThat(HOST.imageFiles(toy)).containsExactly(folder.resolve("é two.png"));
        assertThat(values(toy.withImage(Pictures.solid(7, 3, 0x090000)), Frame.of(11, 1)))
                .containsExactly(20, 100, 60, 100, 20, 9, 100, 0, 60, 7, 2);
    }

    @Test
    void theKeyboardAndNoiseAreChannels() throws IOException {
        Effect toy = showing(
                """
                #pragma iChannel0 keyboard
                #pragma iChannel1 noise
                vec4 noise(vec2 at) { return texture(iChannel1, (at + .5) / 256.); }
                float mean() { float sum; for (float x; x < 256.; x++) sum += noise(vec2(x, 3)).r; return sum / 256.; }""",
                "texelFetch(iChannel0, ivec2(65, 0), 0).x",
                "texture(iChannel0, vec2(65.5 / 256., .5)).x",
                "texelFetch(iChannel0, ivec2(66, 0), 0).x",
                "noise(vec2(5, 250)).rb == noise(vec2(42, 267)).ga",
                "noise(vec2(5)) == noise(vec2(6))",
                "10. * mean()");
        Frame frame = Frame.of(6, 1).withInput(new Input(List.of(new InputEvent.KeyDown(1, Key.A))));
        assertThat(values(toy, frame.at(1))).containsExactly(1, 1, 0, 1, 0, 5);
        assertThat(values(toy, frame.at(2))).startsWith(1, 0, 0);
    }

    @ParameterizedTest
    @EnumSource(names = {"RENDER", "COMPUTE"})
    void aBufferSeesEarlierOnesAsTheyAreAndTheRestAsTheyWere(PipelineKind pipeline) throws IOException {
        Files.writeString(folder.resolve("toy.Common.glsl"), "#define AT(channel) texelFetch(channel, ivec2(U), 0)");
        tab("toy.a.glsl", "", "O = vec4(AT(iChannel0).x + 1., AT(iChannel1).x, U.y * 2., -1e6);");
        tab("toy.b.glsl", "", "O.x = AT(iChannel0).x * 10.;");
        tab("toy.D.glsl", "", "if (iFrame > 1) discard; O.x = float(iFrame) + 7.;");
        Effect toy = showing(
                "#pragma iChannel2 D",
                "AT(iChannel0).x",
                "AT(iChannel0).y",
                "AT(iChannel1).x",
                "AT(iChannel2).x",
                "AT(iChannel0).z",
                "texture(iChannel0, vec2(.5, 9)).z",
                "AT(iChannel0).w / 1e5");
        assertThat(toy.isSimulation()).isTrue();
        assertThat(values(toy.withPipeline(pipeline), Frame.of(7, 4).at(3 / 60.0)))
                .containsExactly(4, 30, 40, 8, 7, 7, -10);
    }

    @Test
    void everyKeyHasItsThreeRows() throws IOException {
        Effect toy = showing(
                "#pragma iChannel0 keyboard\n#define KEY(code, row) texelFetch(iChannel0, ivec2(code, row), 0).x",
                "KEY(222, 0)",
                "KEY(222, 1)",
                "KEY(222, 2)",
                "KEY(49, 0)",
                "KEY(49, 1)",
                "KEY(49, 2)");
        Frame frame = Frame.of(6, 1)
                .withInput(new Input(List.of(
                        new InputEvent.KeyDown(0.995, Key.DIGIT_1),
                        new InputEvent.KeyUp(0.996, Key.DIGIT_1),
                        new InputEvent.KeyDown(1, Key.APOSTROPHE),
                        new InputEvent.KeyDown(3, Key.DIGIT_1))));
        assertThat(values(toy, frame.at(1))).containsExactly(1, 1, 1, 0, 1, 1);
        assertThat(values(toy, frame.at(2))).containsExactly(1, 0, 1, 0, 0, 1);
        assertThat(values(toy, frame.at(3))).containsExactly(1, 0, 1, 1, 1, 0);
        assertThat(HOST.wantsAllKeys(toy)).isTrue();
        assertThat(HOST.wantsAllKeys(toy("", ""))).isFalse();
    }

    @ParameterizedTest
    @EnumSource(names = {"RENDER", "COMPUTE"})
    void aBufferHasMipmapsOfItsLatestContents(PipelineKind pipeline) throws IOException {
        tab(
                "toy.a.glsl",
                "#pragma iChannel0 A mipmap",
                "O = vec4(U.x < 2. ? 40. : 0., textureLod(iChannel0, U, 9.).x, 0, 0);");
        Effect toy = showing(
                "#pragma iChannel0 A mipmap\n#pragma iChannel1 A linear",
                "textureLod(iChannel0, vec2(.1), 2.).x",
                "textureLod(iChannel0, vec2(.1), 1.5).x",
                "textureLod(iChannel1, vec2(.1), 2.).x",
                "texelFetch(iChannel0, ivec2(0), 0).y");
        assertThat(values(toy.withPipeline(pipeline), Frame.of(4, 4).at(1 / 60.0)))
                .containsExactly(20, 30, 40, 20);
    }

    @Test
    void cubeADrawsEachFaceAlongItsRaysAndKeepsWhatItDiscards() throws IOException {
        Files.writeString(folder.resolve("toy.cubea.glsl"), """
                #pragma iChannel0 none
                void mainCubemap(out vec4 O, vec2 U, vec3 from, vec3 ray) {
                    if (iFrame > 0) discard;
                    O = vec4(70. * ray, 100. * U.y / iResolution.y);
                }""");
        Effect toy = showing(
                "bool finds(vec3 ray) { return distance(textureLod(iChannel0, ray, 0.).xyz, 10. * ray) < .3; }",
                "finds(vec3(6, 2, 3))",
                "finds(vec3(-6, 2, 3))",
                "finds(vec3(2, 6, 3))",
                "finds(vec3(2, -6, 3))",
                "finds(vec3(2, 3, 6))",
                "finds(vec3(2, 3, -6))",
                "textureLod(iChannel0, vec3(0, .5, 1), 0.).a");
        assertThat(values(toy, Frame.of(7, 1).at(1 / 60.0))).containsExactly(1, 1, 1, 1, 1, 1, 25);
        assertThat(toy.notes()).singleElement().asString().contains("Image's iChannel0 reads Cube A");
    }

    @Test
    void thePictureKeepsThePixelsThatItDiscards() throws IOException {
        Effect toy = toy("", "if (int(U.x) != iFrame) discard; O.r = (129. + U.y + U.x) / 255.;");
        assertThat(values(toy, Frame.of(3, 2).at(1 / 60.0))).containsExactly(3, 4, -128);
    }

    @Test
    void whatHadToBeGuessedIsSaidOnce() throws IOException {
        tab("toy.a.glsl", "#pragma iChannel0 A", "O = texture(iChannel0, U);");
        Effect toy = showing(
                "uniform float speed, unread; uniform sampler2D;",
                "texture(iChannel0, U).a",
                "texture(iChannel1, vec3(1)).a",
                "textureSize(iChannel2, 0).x > 0 && texelFetch(iChannel2, ivec3(31), 0) != vec4(0)",
                "speed",
                "iChannelTime[3]");
        assertThat(values(toy, Frame.of(5, 1).at(1 / 60.0))).startsWith(0, 1, 1, 0);
        assertThat(toy.notes()).hasSize(2);
        assertThat(toy.notes().getFirst())
                .contains(
                        "Image's iChannel0 reads Buffer A, Image's iChannel1 reads a cube map, Image's iChannel2 reads a volume")
                .doesNotContain("Buffer A's");
        assertThat(toy.notes().getLast()).endsWith("as on Shadertoy: speed");
        assertThat(toy("#pragma iChannel0 A", "O = texture(iChannel0, U);").notes())
                .isEmpty();
    }

    @Test
    void aMacroMayWrapMainImageAndAFailedAssertionShows() throws IOException {
        Files.writeString(folder.resolve("toy.common.glsl"), """
                vec4 again() { vec4 c; mainImage(c, vec2(0)); return c; }
                #define mainImage inner(out vec4 c, vec2 p); \\
                void mainImage(out vec4 c, vec2 p) { inner(c, p); c = c.grba; st_assert(p.x < 1., 2); } void inner""");
        BufferedImage picture = TestGpu.draw(toy("", "O = vec4(1, 0, 0, 1);"), Frame.of(2, 1));
        assertThat(Pictures.rgb(picture, 0, 0)).containsExactly(0, 255, 0);
        assertThat(Pictures.rgb(picture, 1, 0)).containsExactly(0, 0, 255);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.fs   | /*{ "INPUTS": [] }*/ void main() { gl_FragColor = vec4(TIME); } | ISF
            a.glsl | vec4 transition(vec2 uv) { return getToColor(uv); }             | GL Transitions
            a.frag | uniform float time; void main() { gl_FragColor = vec4(time); }  | sketch with 'void main()'
            a.txt  | void main(void) {}                                              | sketch with 'void main()'
            a.slang| import std; [shader("compute")] void main(uint3 id) {}          | Slang
            """)
    void otherFormatsAreNamed(String name, String text, String format) throws IOException {
        Path file = Files.writeString(folder.resolve(name), text);
        assertThatThrownBy(() -> Effect.load(file)).hasMessageContaining(format).hasMessageContaining("does not run");
    }

    @Test
    void aMistakeInAPortIsNotBlamedOnItsOldFormat() {
        assertThatThrownBy(() -> toy("vec4 transition(vec2 uv) { return oops; } // void main()", ""))
                .hasMessageContaining("unknown name 'oops'");
    }

    @Test
    void noMessageListsInternalNames() {
        for (String body : List.of("O = swell_colour;", "swell_size();", "O = nothing;")) {
            assertThatThrownBy(() -> toy("", body))
                    .hasMessageContaining("unknown")
                    .hasMessageNotContainingAny("swell_color", "swell_ray", "swell_xy", "swell_sample");
        }
        assertThatThrownBy(
                        () -> Effect.load(Files.writeString(folder.resolve("m.glsl"), "#define mainImage(O,U) O = c")))
                .hasMessageContaining("unknown name 'c'")
                .hasMessageNotContaining("swell_");
    }

    @Test
    void aMistakeIsPlacedInItsOwnTabAndEveryTabIsWatched() throws IOException {
        Effect toy = toy("", "");
        Files.writeString(folder.resolve("toy.common.glsl"), "\ufeff// 波\r\n\tfloat x = y;\r\n");
        List<Path> watched = new ArrayList<>();
        assertThatThrownBy(() -> toy.reload(watched::add))
                .hasMessageStartingWith(folder + "/toy.common.glsl:2:12: unknown name 'y'");
        assertThat(watched)
                .map(file -> file.getFileName().toString())
                .containsExactly(
                        "toy.glsl",
                        "toy.common.glsl",
                        "toy.a.glsl",
                        "toy.b.glsl",
                        "toy.c.glsl",
                        "toy.d.glsl",
                        "toy.cubea.glsl");

        Files.writeString(folder.resolve("toy.common.glsl"), "");
        assertThat(HOST.shaderFiles(Effect.load(folder.resolve("toy.common.glsl"))))
                .isEqualTo(watched);
        Files.writeString(folder.resolve("toy.c.glsl"), "void other() {}");
        assertThatThrownBy(() -> toy.reload(_ -> {}))
                .hasMessageStartingWith(folder + "/toy.c.glsl:1:1: there is no 'void mainImage(");
    }

    @Test
    void mainImageMayBeAMacroInAFileOfEitherExtension() throws IOException {
        Path file =
                Files.writeString(folder.resolve("golf.FRAG"), "#define mainImage(O,U) for(float i;i++<2.;)O.g+=U.x");
        assertThat(Pictures.rgb(TestGpu.draw(Effect.load(file), Frame.of(1, 1)), 0, 0))
                .containsExactly(0, 255, 0);
    }

    private Path tab(String name, String top, String body) throws IOException {
        return Files.writeString(
                folder.resolve(name), top + "\nvoid mainImage(out vec4 O, in vec2 U) { " + body + " }");
    }

    private Effect toy(String top, String body) throws IOException {
        return Effect.load(tab("toy.glsl", top, body));
    }

    /** Returns a shader whose columns show these numbers, which {@link #values} reads from its top row. */
    private Effect showing(String top, String... numbers) throws IOException {
        return toy(top, "O.r = (float[](float(" + String.join("), float(", numbers) + "))[int(U.x)] + 128.) / 255.;");
    }

    private static List<Integer> values(Effect effect, Frame frame) {
        BufferedImage picture = TestGpu.draw(effect, frame);
        return IntStream.range(0, frame.width())
                .mapToObj(x -> Pictures.rgb(picture, x, 0)[0] - 128)
                .toList();
    }
}
