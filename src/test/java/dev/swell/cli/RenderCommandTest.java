package dev.swell.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.testing.Child;
import dev.swell.testing.Pictures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RenderCommandTest {
    /** Noise does not compress, so a video soon grows past a small limit. */
    private static final String NOISE = """
            #include <noise>
            fn pixel(p: vec2f) -> vec4f { return vec4f(vec3f(value_noise(p * 1.7 + frame.time * 999)), 1); }""";

    @TempDir
    Path folder;

    private String shader;

    @BeforeEach
    void write() throws IOException {
        shader = Files.writeString(folder.resolve("noise.wgsl"), NOISE).toString();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.pgn    |                            | 2 | did you mean 'png'
            a        |                            | 2 | add an extension
            a.png    | --duration 2               | 2 | a-%04d.png
            a.gif    | --fps 60                   | 2 | at most 50
            a.mp4    | --fps 0                    | 2 | frame rate must be
            a.mp4    | --fps 1/0                  | 2 | frame rate must be
            a.mp4    | --duration -1              | 2 | more than 0
            a.mp4    | --duration NaN             | 2 | finite
            a.mp4    | --duration 1e9             | 2 | 10000000
            a.mp4    | --frames 3-9               | 2 | as in 0..99
            a.mp4    | --frames 9..3              | 2 | last frame must be from 9
            a.mp4    | --duration 1 --frames 0..30 | 2 | from 0 to 29
            no/a.png |                            | 1 | there is no folder
            noise.wgsl/a.png |                    | 1 | is not a folder
            dir.png  |                            | 1 | it is a folder
            """)
    void aMistakeIsCaughtBeforeTheGpuIsOpened(String output, String options, int status, String message)
            throws IOException {
        Files.createDirectory(folder.resolve("dir.png"));
        Child.Result result = render(output, "--adapter none-such " + Objects.toString(options, ""));
        assertThat(result.err()).contains(message);
        assertThat(result.status()).isEqualTo(status);
        assertThat(folder.toFile().list()).containsOnly("noise.wgsl", "dir.png");
    }

    @Test
    void framesAreNumberedAndTimedAsInTheWholeFilm() {
        Child.Result part = render("%04d.png", "--size 8x8 --time 1 --fps 8/2 --frames 2..3");
        assertThat(part.out().lines()).containsExactly(folder + "/0002.png", folder + "/0003.png");
        assertThat(part.err().lines()).containsExactly("swell: frame 1 of 2", "swell: frame 2 of 2");
        assertThat(render("single.png", "--size 8x8 --time 1.75").err()).isEmpty();
        assertThat(folder.resolve("0003.png")).hasSameBinaryContentAs(folder.resolve("single.png"));
    }

    @Test
    void reducedMotionGivesOneFrame() {
        assertThat(render("%d.png", "--size 8x8 --duration 3 --reduced-motion")
                        .out()
                        .lines())
                .containsExactly(folder + "/0.png");
    }

    @Test
    void saysHowToGetFfmpeg() {
        ProcessBuilder swell = Child.swell("render", shader, "-o", folder + "/a.mp4");
        swell.environment().put("PATH", folder.toString());
        Child.Result result = Child.run(swell);
        assertThat(result.err()).contains("need ffmpeg", "apt install ffmpeg").hasLineCount(1);
        assertThat(result.status()).isEqualTo(1);
    }

    @Test
    void takesNamesWithSpacesAccentsAndDashesInAnyLocale() throws IOException {
        Files.writeString(folder.resolve("-mér I.wgsl"), """
                \ufeff// Vagues d'été, 波\r
                #image photo\r
                fn pixel(p: vec2f) -> vec4f { return textureLoad(photo, vec2(0), 0); }\r
                """);
        Pictures.write(Pictures.solid(2, 2, 0x336699), folder.resolve("-été 1.png"));
        ProcessBuilder swell = Child.swell(
                "render",
                "--image",
                "-été 1.png",
                "--size",
                "2x2",
                "--frames",
                "0",
                "-o",
                "-ö %02d.PNG",
                "--",
                "-mér I.wgsl");
        swell.command().addAll(1, List.of("-Duser.language=ar", "-Duser.country=EG"));
        assertThat(Child.run(swell.directory(folder.toFile())).err()).isEmpty();
        assertThat(Pictures.rgb(Pictures.read(folder.resolve("-ö 00.PNG")), 1, 1))
                .containsExactly(0x33, 0x66, 0x99);
    }

    /** A limit on the size of ffmpeg's files fails a write as a full disk does, and needs no privilege. */
    @Test
    void aFullDiskLeavesTheOlderVideo(@TempDir Path bin) throws IOException {
        Path older = Files.writeString(folder.resolve("a.mp4"), "older");
        String limited = "#!/bin/sh\ntrap '' XFSZ; ulimit -f 16; PATH=${PATH#*:} exec ffmpeg \"$@\"\n";
        assertThat(Files.writeString(bin.resolve("ffmpeg"), limited).toFile().setExecutable(true))
                .isTrue();
        ProcessBuilder swell =
                Child.swell("render", shader, "--size", "512x256", "--frames", "0", "-o", older.toString());
        swell.environment().put("PATH", bin + ":" + System.getenv("PATH"));
        Child.Result result = Child.run(swell);
        assertThat(result.err()).contains("cannot write " + older, "File too large");
        assertThat(result.status()).isEqualTo(1);
        assertThat(older).hasContent("older");
        assertThat(folder.toFile().list()).containsOnly("noise.wgsl", "a.mp4");
    }

    /** A job runner's signal reaches Swell alone. */
    @Test
    @Timeout(120)
    void beingStoppedLeavesTheOlderFileAndNoEncoder() throws Exception {
        Path older = Files.writeString(folder.resolve("a.mp4"), "older");
        Process swell = Child.swell("render", shader, "--size", "64x64", "--duration", "9999", "-o", older.toString())
                .start();
        try {
            while (Arrays.stream(folder.toFile().listFiles()).noneMatch(file -> file.isHidden() && file.length() > 0)) {
                assertThat(swell.waitFor(20, TimeUnit.MILLISECONDS)).isFalse();
            }
            List<ProcessHandle> encoders = swell.children().toList();
            swell.toHandle().destroy();
            assertThat(swell.waitFor()).isEqualTo(128 + 15);
            assertThat(encoders).isNotEmpty().noneMatch(ProcessHandle::isAlive);
        } finally {
            swell.destroyForcibly();
        }
        assertThat(older).hasContent("older");
        assertThat(folder.toFile().list()).containsOnly("noise.wgsl", "a.mp4");
    }

    /** Ctrl-C reaches ffmpeg too, which then finishes a short but sound file. That must not take the final name. */
    @Test
    @EnabledOnOs(OS.LINUX)
    @Timeout(120)
    void aTerminalShowsABarAndCtrlCLeavesTheOlderFile() throws Exception {
        Path older = Files.writeString(folder.resolve("a.mp4"), "older");
        ProcessBuilder swell =
                Child.swell("render", shader, "--size", "64x64", "--duration", "9999", "-o", older.toString());
        String quoted = swell.command().stream()
                .map(word -> "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
        // A background job inherits a signal that is ignored.
        Process terminal = swell.command("env", "--default-signal=INT", "script", "-qec", "exec " + quoted, "/dev/null")
                .start();
        try {
            assertThat(terminal.inputReader()
                            .lines()
                            .filter(line -> line.contains(" left"))
                            .findFirst()
                            .orElseThrow())
                    .matches("\\[#* *] frame \\d+ of 299970 +\\d+:\\d\\d left *");
            terminal.outputWriter().append('\003').flush();
            assertThat(terminal.inputReader().lines()).noneMatch(line -> line.contains("Exception"));
            assertThat(terminal.waitFor()).isEqualTo(128 + 2);
        } finally {
            terminal.destroy();
        }
        assertThat(older).hasContent("older");
        assertThat(folder.toFile().list()).containsOnly("noise.wgsl", "a.mp4");
    }

    private Child.Result render(String output, String options) {
        return Cli.run(Stream.concat(
                        Stream.of("render", shader, "-o", folder.resolve(output).toString()),
                        Arrays.stream(options.strip().split(" +")))
                .toArray());
    }
}
