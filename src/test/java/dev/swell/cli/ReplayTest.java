package dev.swell.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.effects.Effects;
import dev.swell.effects.Script;
import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.input.Button;
import dev.swell.host.input.Input;
import dev.swell.host.input.InputEvent;
import dev.swell.host.input.Key;
import dev.swell.testing.Child;
import dev.swell.testing.Pictures;
import dev.swell.testing.TestGpu;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayTest {
    private static final String RECORDING = """
            swell-input 1
            effect ripple
            size 48 32
            start 1.5
            set refraction 0.1
            1.0 press 0.25 0.5 left
            1.25 set glint 1
            2.0 end
            """;

    @TempDir
    private Path folder;

    @Test
    void aRecordingNeedsNoOtherOptionsAndYieldsToAny() throws IOException {
        Path recording = Files.writeString(folder.resolve("take.txt"), RECORDING);
        Path png = folder.resolve("out.png");
        Input input = new Input(
                List.of(new InputEvent.Press(1, 0.25, 0.5, Button.LEFT), new InputEvent.Change(1.25, "glint", "1")));
        Effect ripple = Effects.load("ripple");

        assertThat(Cli.run("render", "--input", recording, "-o", png).err()).isEmpty();
        BufferedImage expected = TestGpu.draw(
                ripple.with("refraction", 0.1), Frame.of(48, 32).at(1.5).withInput(input));
        assertThat(Pictures.compare(Pictures.read(png), expected).max()).isZero();

        Cli.run("render", "--input", recording, "--size", "20x20", "--time", 1.1, "--set", "refraction=0.2", "-o", png);
        expected = TestGpu.draw(
                ripple.with("refraction", 0.2), Frame.of(20, 20).at(1.1).withInput(input));
        assertThat(Pictures.compare(Pictures.read(png), expected).max()).isZero();
    }

    @Test
    void aPresetComesFirstAmongOptionsAndInItsTurnAmongEvents() throws IOException {
        Files.writeString(folder.resolve("grey.wgsl"), """
                #param preset: choice = dark in dark|light
                #param level: i32 = 10|200 in 0..255
                fn pixel(p: vec2f) -> vec4f { return vec4f(f32(params.level) / 255); }
                """);
        Path recording = Files.writeString(folder.resolve("take.txt"), """
                swell-input 1
                shader grey.wgsl
                size 1 1
                start 0
                1 set preset light
                2 set level 50
                3 set preset light
                4 end
                """);
        Path png = folder.resolve("out.png");
        assertThat(Stream.of(0, 1, 2, 3).map(time -> {
                    Cli.run(
                            "render",
                            "--input",
                            recording,
                            "--time",
                            time,
                            "--set",
                            "level=10",
                            "--set",
                            "preset=light",
                            "-o",
                            png);
                    return Pictures.rgb(Pictures.read(png), 0, 0)[0];
                }))
                .containsExactly(10, 200, 50, 200);
    }

    @ParameterizedTest
    @CsvSource({"1, ''", "2, set preset golden"})
    void aRecordingFromBeforeTheIslandSailsTheOpenSea(int version, String header) throws IOException {
        // This course would end on the beach.
        Path recording = Files.writeString(folder.resolve("take.txt"), """
                swell-input %s
                effect sea
                size 48 27
                %s
                0 keydown d
                5.4 keyup d
                5.4 keydown w
                20 end
                """.formatted(version, header));
        Path png = folder.resolve("out.png");
        assertThat(Cli.run("render", "--input", recording, "--time", 20, "-o", png)
                        .err())
                .isEmpty();
        BufferedImage open = Script.NONE
                .with("preset", "golden")
                .and(new InputEvent.Resize(0, 48, 27))
                .hold(Key.D, 0, 5.4)
                .hold(Key.W, 5.4, 30)
                .draw("sea", Frame.of(48, 27).at(20));
        assertThat(Pictures.compare(Pictures.read(png), open).max()).isZero();
    }

    @Test
    void saysWhatIsWrongWithARecording() throws IOException {
        Path recording = folder.resolve("take.txt");
        Path png = folder.resolve("out.png");
        assertThat(Cli.run("render", "-o", png).status()).isEqualTo(2);

        Files.writeString(recording, RECORDING.replace("input 1", "input 7"));
        Child.Result newer = Cli.run("render", "--input", recording, "-o", png);
        assertThat(newer.status()).isEqualTo(1);
        assertThat(newer.err()).contains("version 7").hasLineCount(1);

        Files.writeString(
                recording, RECORDING.replace("refraction 0.1", "refraction 9").replace("glint", "glnit"));
        Child.Result unsuitable = Cli.run("render", "--input", recording, "-o", png);
        assertThat(unsuitable.status()).isZero();
        assertThat(unsuitable.err())
                .contains("refraction must be", "did you mean 'glint'")
                .hasLineCount(2);

        Files.writeString(recording, RECORDING.replace("2.0 end\n", "2.0 move 0.5 0.1"));
        Child.Result cut = Cli.run("render", "--input", recording, "-o", png);
        assertThat(cut.status()).isZero();
        assertThat(cut.err()).contains("cut short").hasLineCount(1);
    }
}
