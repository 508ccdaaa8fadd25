package dev.swell.toys;

import static dev.swell.host.internal.access.HostAccess.HOST;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.host.input.Button;
import dev.swell.host.input.Input;
import dev.swell.host.input.InputEvent;
import dev.swell.host.input.Key;
import dev.swell.host.internal.media.Srgb;
import dev.swell.host.settings.Parameter;
import dev.swell.testing.Pictures;
import dev.swell.testing.TestGpu;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComputeToysTest {
    private static final String MAIN =
            "@compute @workgroup_size(16, 16) fn main_image(@builtin(global_invocation_id) id: uint3) ";

    @TempDir
    Path folder;

    @Test
    void theScreenIsLinearLightFromTheTopLeft() throws IOException {
        Effect toy = toy("", "textureStore(screen, id.xy, float4(0.5 * float(id.y), time.elapsed, -1, 0));");
        assertThat(toy.isSimulation()).isFalse();
        try (Renderer renderer = new Renderer(TestGpu.get(), toy)) {
            assertThat(renderer.pixels(Frame.of(1, 2).at(0.25))).containsExactly(0, 137, 0, 255, 188, 137, 0, 255);
        }
    }

    @Test
    void entryPointsRunInOrderAsTheDirectivesSay() throws IOException {
        Effect toy = showing(
                """
                #define N 3
                #define TWICE (N + N) // a comment
                #calcdefine GROUPS 2 ^ N / 3
                #calcdefine HALF N / 2.0
                #storage counts array<atomic<uint>>
                #storage state State
                struct State { seed: f32, turns: u32 }
                #dispatch_once start
                #workgroup_count start 1 1 1
                @compute @workgroup_size(1) fn start() { state.seed += 7; }
                #workgroup_count count GROUPS 1 1
                #dispatch_count count N
                @compute @workgroup_size(2) fn count() { atomicAdd(&counts[dispatch.id], dispatch.id + 1); }""",
                "state.seed",
                "atomicLoad(&counts[0])",
                "atomicLoad(&counts[2])",
                "TWICE",
                "HALF * 2",
                "time.frame",
                "time.delta * 600");
        assertThat(values(toy, Frame.of(7, 1).at(1 / 60.0))).containsExactly(7, 8, 24, 6, 3, 1, 10);
    }

    @Test
    void anIfHidesCodeButNoDirective() throws IOException {
        Files.createDirectories(folder.resolve("include/someone"));
        Files.writeString(folder.resolve("include/someone/more.wgsl"), "#define INCLUDED 4\nconst shown = 9;");
        Effect toy = showing("""
                #ifndef SCREEN_WIDTH
                #define HIDDEN 2
                #calcdefine LAST 1
                #include "someone/more"
                #storage runs atomic<u32>
                #workgroup_count count 3 1 1
                #dispatch_count count 2
                const shown = 0;
                #else
                const shown = 1;
                #endif
                #if 1
                #calcdefine LAST 2
                #else
                #calcdefine LAST LAST + 1
                #endif
                @compute @workgroup_size(1) fn count() { atomicAdd(&runs, 1); }""", "shown", "HIDDEN", "LAST", "INCLUDED", "atomicLoad(&runs)");
        assertThat(values(toy, Frame.of(5, 1))).containsExactly(1, 2, 3, 4, 6);
        assertThatThrownBy(() -> showing("#if 1\n#define A 1\n#else\n#define A 2\n#endif", "A"))
                .hasMessageContainingAll("toy.wgsl:4:", "defined already", "hides code but no directive");
    }

    @Test
    void passTexturesAreReadAsTheLastDispatchLeftThem() throws IOException {
        String code = """
                #dispatch_count add 2
                @compute @workgroup_size(8, 8) fn add(@builtin(global_invocation_id) id: uint3) {
                    passStore(3, int2(id.xy), passLoad(3, int2(id.xy), 0) + float4(1, float(id.x), 0, 0));
                    passStore(0, int2(id.xy), float4(4099));
                }""";
        String[] shown = {
            "passLoad(3, int2(0), 0).x",
            "passSampleLevelBilinearRepeat(3, float2(1.5), 0).y",
            "passLoad(0, int2(0), 0).x % 4"
        };
        assertThat(values(showing(code, shown), Frame.of(3, 1).at(2 / 60.0))).containsExactly(6, 6, 0);
        Files.writeString(folder.resolve("toy.json"), "{\"body\": {\"float32Enabled\": true}}");
        assertThat(values(showing(code, shown), Frame.of(3, 1))).containsExactly(2, 2, 3);
    }

    @Test
    void olderSpellingsAndOwnDeclarationsAreTaken() throws IOException {
        Effect toy = showing("""
                let THREE = 3;
                type float3x3 = array<f32, 9>;
                @group(0) @binding(1) var<storage, read_write> kept: float3x3;
                @stage(compute) @workgroup_size(1) fn first() {
                let now = time.elapsed;
                atomicAdd(&atomic_storage[5], THREE);
                kept[8] = now + f32(atomicLoad(&atomic_storage[5]));
                }""", "kept[8]");
        assertThat(values(toy, Frame.of(1, 1))).containsExactly(3);
    }

    @Test
    void theScreenKeepsWhatIsNotStoredAgain() throws IOException {
        Effect toy = toy("", "if id.x == time.frame { textureStore(screen, id.xy, float4(1)); }");
        assertThat(values(toy, Frame.of(3, 1).at(1 / 60.0))).containsExactly(32, 32, 0);
    }

    @Test
    void codeThatIsToldTheSizeIsCompiledForEach() throws IOException {
        Effect toy = showing(
                "#calcdefine TILES SCREEN_WIDTH / 16\nvar<private> tiles: array<f32, TILES>;",
                "TILES + tiles[0]",
                "SCREEN_HEIGHT / 10");
        try (Renderer renderer = new Renderer(TestGpu.get(), toy)) {
            renderer.prepare();
            assertThat(values(renderer.image(Frame.of(100, 70)))).startsWith(6, 7);
            assertThat(values(renderer.image(Frame.of(200, 90)))).startsWith(12, 9);
        }
    }

    @Test
    void theMouseFollowsDragsAndTheKeysAreABrowsers() throws IOException {
        Effect toy = showing(
                "",
                "mouse.pos.x",
                "mouse.pos.y",
                "mouse.click",
                "mouse.start.y",
                "mouse.delta.y",
                "mouse.zoom * 10",
                "keyDown(191)",
                "keyDown(63)");
        Frame frame = Frame.of(8, 20)
                .withInput(new Input(List.of(
                        new InputEvent.Resize(0, 8, 20),
                        new InputEvent.Move(0, 0.1, 0.1),
                        new InputEvent.Press(1, 0.25, 0.25, Button.LEFT),
                        new InputEvent.Move(2, 0.75, 0.75),
                        new InputEvent.KeyDown(2, Key.SLASH),
                        new InputEvent.Release(3, 0.75, 0.75, Button.LEFT),
                        new InputEvent.Wheel(3, 4),
                        new InputEvent.Move(3, 0, 0))));
        assertThat(values(toy, frame)).containsExactly(4, 10, 0, 0, 0, 10, 0, 0);
        assertThat(values(toy, frame.at(2))).containsExactly(6, 15, 1, 5, 10, 10, 1, 0);
        assertThat(values(toy, frame.at(3))).containsExactly(6, 15, 0, 5, 0, 12, 1, 0);
        assertThat(HOST.wantsAllKeys(toy)).isTrue();
    }

    @Test
    void theJsonBesideItGivesSlidersAndTextures() throws IOException {
        Effect alone = showing(
                "",
                "custom.Speed * 10",
                "custom.speed",
                "textureSampleLevel(channel0, bilinear, float2(0), 0).r * 32",
                "textureDimensions(channel1).x / 8");
        assertThat(values(alone, Frame.of(4, 1))).containsExactly(5, 1, 0, 16);
        assertThat(alone.notes()).singleElement().asString().contains("JSON");

        Path json = Files.writeString(folder.resolve("toy.json"), """
                {"name": "Toy", "profile": {"username": "someone"}, "body": {
                  "uniforms": [{"name": "speed", "value": 9, "minRange": 2, "maxRange": 5}, {"name": "Speed", "value": 0.3}],
                  "textures": [{"img": "https://example.org/../a/grey.png?raw=1"}, {"img": "/textures/noise2.png"}]}}""");
        Pictures.write(
                Pictures.solid(2, 2, 0xbcbcbc),
                Files.createDirectory(folder.resolve("media")).resolve("grey.png"));
        Effect toy = Effect.load(json);
        assertThat(toy.description()).isEqualTo("Toy, by someone");
        assertThat(toy.settings().parameters()).map(Parameter::name).containsExactly("speed", "speed_");
        assertThat(values(toy, Frame.of(4, 1))).containsExactly(3, 9, 16, 8);
        assertThat(values(toy.with("speed", 2), Frame.of(4, 1))).startsWith(3, 2);
        assertThat(toy.notes()).singleElement().asString().endsWith(": noise2.png");
    }

    @Test
    void includesComeFromBesideItOrHaveStandIns() throws IOException {
        Files.writeString(Files.createDirectories(folder.resolve("include/me")).resolve("six.wgsl"), "#define SIX 6");
        Effect toy = showing(
                """
                #include "me/six"
                #include <string>
                #include "Dave_Hoskins/hash"
                #include "iq/noise_simplex_2d"
                #include "nikat/noise_simplex_3d"
                // The mean of the hash, then the largest size and the largest step of each noise.
                fn survey() -> array<f32, 5> {
                    var found: array<f32, 5>;
                    for (var i = 0.0; i < 2000; i += 1) {
                        let p = float3(i * 0.01, 3 - i * 0.007, i * 0.004);
                        let here = float2(noise_simplex_2d(p.xy), noise_simplex_3d(p));
                        let step = abs(here - float2(noise_simplex_2d(p.xy + 0.01), noise_simplex_3d(p + 0.01)));
                        found = array(found[0] + hash12(float2(i, 1)) / 2000, max(found[1], abs(here.x)),
                            max(found[2], abs(here.y)), max(found[3], step.x), max(found[4], step.y));
                    }
                    return found;
                }""",
                "SIX",
                "\"a\\\"c\".len",
                "strrev(\"AB\").chars[0] - 64",
                "itoa(-207).len",
                "itoa(-207).chars[3] - 48",
                "survey()[0] * 10",
                "abs(survey()[1] - 0.7) < 0.3 && abs(survey()[2] - 0.7) < 0.3",
                "max(survey()[3], survey()[4]) < 0.15");
        assertThat(values(toy, Frame.of(8, 1))).containsExactly(6, 3, 2, 4, 7, 5, 1, 1);
        assertThat(toy.notes())
                .singleElement()
                .asString()
                .contains("include/Dave_Hoskins/hash.wgsl")
                .doesNotContain("string");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '#defin A 1'                      | did you mean 'define'?
            '#calcdefine A 1 / 0'             | no finite value
            '#calcdefine A B + 1'             | cannot work out 'B'
            '#workgroup_count main_image 1 1' | three whole numbers
            '#dispatch_count main_image 9999' | up to 256
            '#include "../secret"'            | letters, digits
            '#include "no/such"'              | include/no/such.wgsl
            '#endif'                          | no #if
            const x = nothing;                | nothing
            const x = ;                       | expected
            """)
    void aMistakeIsNamedOnItsLine(String line, String message) {
        assertThatThrownBy(() -> TestGpu.draw(showing("\n" + line, "1"), Frame.of(1, 1)))
                .hasMessageStartingWith(folder.resolve("toy.wgsl") + ":2:")
                .hasMessageContaining(message);
    }

    @Test
    void definesThatGrowWithoutEndAreRefused() {
        StringBuilder defines = new StringBuilder("#define M0 x\n");
        IntStream.range(1, 60).forEach(i -> defines.append("#define M%s M%s M%<s\n".formatted(i, i - 1)));
        assertThatThrownBy(() -> showing(defines.toString(), "1")).hasMessageContaining("the limit of");
    }

    private Effect toy(String top, String body) throws IOException {
        return Effect.load(Files.writeString(folder.resolve("toy.wgsl"), top + "\n" + MAIN + "{" + body + "}"));
    }

    /** Returns a shader whose columns show these numbers, up to 32, which {@link #values} reads from its top row. */
    private Effect showing(String top, String... numbers) throws IOException {
        return toy(
                top,
                "var all = array(f32(" + String.join("), f32(", numbers)
                        + ")); textureStore(screen, id.xy, float4(round(all[id.x] + 0.01) / 32));");
    }

    private static List<Integer> values(Effect effect, Frame frame) {
        return values(TestGpu.draw(effect, frame));
    }

    private static List<Integer> values(BufferedImage picture) {
        return IntStream.range(0, picture.getWidth())
                .mapToObj(x -> (int) Math.round(32 * Srgb.toLight(Pictures.rgb(picture, x, 0)[0] / 255.0)))
                .toList();
    }
}
