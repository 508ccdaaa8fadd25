package dev.swell.cli;

import static dev.swell.host.internal.access.HostAccess.HOST;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.Gson;
import dev.swell.SwellException;
import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.testing.Pictures;
import dev.swell.testing.TestGpu;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShadertoyExportTest {
    @TempDir
    Path folder;

    /** Buffer D comes before B, so B sees it as it is now. */
    private String wired() {
        return export(
                pass(
                        "image",
                        37,
                        "O = vec4(AT(iChannel0).x, AT(iChannel1).x, AT(iChannel2).a, 1);",
                        input(0, "buffer", 258, ""),
                        input(1, "buffer", 260, "")),
                Map.of("type", "common", "code", "#define AT(c) texelFetch(c, ivec2(0), 0)"),
                pass("buffer", 260, "O.x = .2;"),
                pass("buffer", 258, "O.x = 3. * AT(iChannel3).x;", input(3, "buffer", 260, "")),
                Map.of("type", "sound", "code", "vec2 mainSound(int n, float t) { return vec2(0); }"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"Shader\": %s}", "%s", "[%s]", "\ufeff{\"numShaders\": 1, \"shaders\": [%s]}"})
    void tabsAreWiredAndOrderedAsSaved(String wrapper) throws IOException {
        String shader = wired();
        if (!wrapper.contains("\"Shader\"")) {
            shader = shader.replace("\"ctype\"", "\"type\"")
                    .replace("\"src\"", "\"filepath\"")
                    .replace("258", "\"XsXGR8\"")
                    .replace("260", "\"XdfGR8\"");
        }
        Effect toy = Effect.load(save(wrapper.formatted(shader)));
        assertThat(pixel(toy)).containsExactly(153, 51, 255);
        assertThat(toy.description()).isEqualTo("A / toy, by someone");
        assertThat(toy.notes()).singleElement().asString().contains("Sound tab");
    }

    @Test
    void aWholeNumberMayBeWrittenInAnyWayButMustBeWhole() throws IOException {
        String shader =
                wired().replace("258", "258.0").replace("260", "2.6e2").replace("\"channel\":3", "\"channel\":3.0");
        assertThat(pixel(Effect.load(save(shader)))).containsExactly(153, 51, 255);
        Path half = save(shader.replace("\"channel\":3.0", "\"channel\":2.5"));
        assertThatThrownBy(() -> Effect.load(half)).hasMessageContaining("channel is not 0 to 3");
    }

    @Test
    void aBufferIsFoundByAnIdThatTheSiteDoesNotUse() throws IOException {
        assertThat(pixel(Effect.load(save(wired().replace("258", "7").replace("260", "9")))))
                .containsExactly(153, 51, 255);
    }

    @Test
    void anExportUnpacksIntoFilesThatDrawTheSameAndReplacesNone() throws IOException {
        String json = save(wired()).toString();
        Path into = folder.resolve("new é");
        assertThat(Cli.run("new", into.toString(), "--from", json).out().lines())
                .map(line -> Path.of(line).getFileName().toString())
                .containsExactly("toy.glsl", "toy.common.glsl", "toy.b.glsl", "toy.d.glsl", "toy.sound.glsl");
        Effect unpacked = Effect.load(into.resolve("toy.glsl"));
        assertThat(pixel(unpacked)).containsExactly(153, 51, 255);
        assertThat(unpacked.notes()).isEmpty();

        Files.delete(into.resolve("toy.glsl"));
        assertThat(Cli.run("new", into.toString(), "--from", json).err()).contains("exists already");
        assertThat(into.resolve("toy.glsl")).doesNotExist();

        Path media = Files.createDirectory(Path.of(json).resolveSibling("media"));
        assertThat(Cli.run("new", folder.resolve("other").toString(), "--from", json)
                        .err())
                .contains("--media " + media);
    }

    @Test
    void aMistakeNamesItsTabAndLine() throws IOException {
        Path file = save(export(pass("image", 37, ""), pass("buffer", 259, "\n\n  O = oops;")));
        assertThatThrownBy(() -> Effect.load(file))
                .hasMessageStartingWith(file + " (Buffer C):3:7: unknown name 'oops'");
    }

    @Test
    void mediaComeFromTheFolderWithTheirSamplers() throws IOException {
        Path media = Files.createDirectories(folder.resolve("site/media/a"));
        for (int face = 0; face < 6; face++) {
            Pictures.write(
                    Pictures.solid(2, 2, (face + 1) << 16),
                    media.resolve(face == 0 ? "sky.png" : "sky_" + face + ".png"));
        }
        BufferedImage twoRows = Pictures.solid(1, 2, 0x0a0a0a);
        twoRows.setRGB(0, 0, 0x141414);
        Pictures.write(twoRows, media.resolve("0c7bf5fe.png"));
        ByteBuffer volume = ByteBuffer.allocate(24).order(ByteOrder.LITTLE_ENDIAN);
        volume.putInt(0).putInt(1).putInt(2).putInt(2).putInt(1).put(new byte[] {1, 2, 3, 4});
        Files.write(media.resolve("v.bin"), volume.array());
        Path file = save(export(pass(
                "image",
                37,
                "O.r = 10. * texture(iChannel0, vec3(0, 1, 0)).r + texture(iChannel0, vec3(0, 0, -1)).r;"
                        + "O.gb = texture(iChannel1, vec2(.5, 1.3)).rg; O.b += texture(iChannel2, vec3(.5, .25, .75)).r;",
                input(0, "cubemap", 22, "/media/a/sky.png"),
                input(1, "texture", 17, "/media/a/0c7bf5fe.png"),
                input(2, "volume", 39, "/media/a/v.bin"))));
        Path picture = folder.resolve("out.png");
        var run = Cli.run(
                "render",
                file.toString(),
                "--media",
                folder.resolve("site").toString(),
                "--size",
                "1x1",
                "-o",
                picture.toString());
        assertThat(run.err()).doesNotContain("stand-in");
        assertThat(Pictures.rgb(ImageIO.read(picture.toFile()), 0, 0)).containsExactly(46, 10, 3);

        Files.delete(media.resolve("sky_4.png"));
        assertThatThrownBy(() -> pixel(Effect.load(file).withMedia(media))).hasMessageContaining("sky_4.png");
    }

    @Test
    void missingMediaHaveStandInsAndOneLineSaysWhich() throws IOException {
        Path file = save(export(pass(
                "image",
                37,
                "vec4 stem = texture(iChannel0, vec2(4.5, 10.5) / 16.), beside = texture(iChannel0, vec2(4.1, 10.6) / 16.);"
                        + "O.r = float(stem.r == 1. && stem.a < .5 && beside.r == 0. && beside.g < .2 && beside.a > .6);"
                        + "O.g = float(iChannelResolution[1].xy == vec2(64) && iChannelResolution[2].xy == vec2(320, 240));"
                        + "O.b = float(texelFetch(iChannel3, ivec2(2, 0), 0).r > .5 && iChannelTime[3] == iTime);",
                input(0, "texture", 49, "/media/a/08b42b43.png"),
                input(1, "texture", 15, "/media/a/0a405623.png"),
                input(2, "video", 12, "/media/a/e81e818a.webm"),
                input(3, "musicstream", 9, "https://example.org/song"))));
        assertThat(Pictures.rgb(TestGpu.draw(Effect.load(file), Frame.of(1, 1).at(1.1)), 0, 0))
                .containsOnly(255);
        assertThat(Effect.load(file).notes())
                .singleElement()
                .asString()
                .contains("stand-ins", "08b42b43.png", "0a405623.png", "e81e818a.webm", "soundcloud.mp3");
        Effect given = Effect.load(file).withImage(Pictures.solid(1, 1, 0));
        assertThat(given.notes().getFirst()).doesNotContain("webm");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "../private.png",
                "..\\private.png",
                "FOLDER/private.png",
                "x\"\n#pragma iChannel0 \"private.png",
                ".."
            })
    void noPathInAnExportLeavesTheMediaFolder(String path) throws IOException {
        Files.createDirectory(folder.resolve("media"));
        Pictures.write(Pictures.solid(3, 3, 0), folder.resolve("private.png"));
        Path file = save(export(pass(
                "image",
                37,
                "O.rg = vec2(textureSize(iChannel0, 0).x == 3, textureSize(iChannel1, 0).x == 3);\n#pragma iChannel1 \"private.png\"\n",
                input(0, "texture", 1, path.replace("FOLDER", folder.toString())))));
        Cli.run("new", folder.toString(), "--from", file.toString());
        for (Path shader : List.of(file, folder.resolve("toy.glsl"))) {
            assertThat(pixel(Effect.load(shader))).containsOnly(0);
            assertThat(HOST.imageFiles(Effect.load(shader))).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ' '                                                        | is empty
            {"Shader": {"renderpass": [{"code": "vo                    | cut short at line 1
            <!DOCTYPE html>                                            | not JSON
            {"Error": "Shader not found"}                              | Shader not found
            {"name": "package"}                                        | no "renderpass"
            null                                                       | no "renderpass"
            [{}, {}]                                                   | lists 2
            {"renderpass": 7}                                          | wrong kind at path $.renderpass
            {"renderpass": [null]}                                     | no Image tab
            {"renderpass": [{"type": "image"}]}                        | Image has no code
            {"renderpass": [{"type": "mesh"}]}                         | unknown type 'mesh'
            {"renderpass": [{"type": "image", "code": "", "inputs": [{"channel": 4}]}]} | not 0 to 3
            """)
    void aDamagedExportIsRefusedWithItsCause(String text, String cause) throws IOException {
        Path file = save(text);
        assertThatThrownBy(() -> Effect.load(file))
                .isInstanceOf(SwellException.class)
                .hasMessageStartingWith(file.toString())
                .hasMessageContaining(cause);
    }

    @Test
    void anOversizedOrEndlesslyNestedExportIsRefused() {
        assertThatThrownBy(() -> Effect.load(save(" ".repeat(5 << 20)))).hasMessageContaining("the limit of 4 MiB");
        assertThatThrownBy(() -> Effect.load(save("[".repeat(100_000)))).isInstanceOf(SwellException.class);
    }

    private Path save(String json) throws IOException {
        return Files.writeString(folder.resolve("toy.json"), json);
    }

    private static int[] pixel(Effect effect) {
        return Pictures.rgb(TestGpu.draw(effect, Frame.of(1, 1)), 0, 0);
    }

    private static String export(Object... passes) {
        return new Gson()
                .toJson(Map.of("info", Map.of("name", "A\n*/ toy\\", "username", "someone"), "renderpass", passes));
    }

    private static Map<String, Object> pass(String type, int output, String body, Object... inputs) {
        String code = "void mainImage(out vec4 O, vec2 U) { " + body + " } // \\";
        return Map.of("type", type, "code", code, "inputs", inputs, "outputs", List.of(Map.of("id", output)));
    }

    private static Map<String, Object> input(int channel, String type, int id, String path) {
        Map<String, Object> sampler = Map.of("filter", "nearest", "wrap", "repeat", "vflip", "true");
        return Map.of("channel", channel, "ctype", type, "id", id, "src", path, "sampler", sampler);
    }
}
