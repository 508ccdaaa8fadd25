package dev.swell.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.testing.Child;
import dev.swell.testing.Pictures;
import dev.swell.testing.TestGpu;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Other builds of ffmpeg than the system's, which {@link ExportTest} uses. */
class FfmpegBuildsTest {
    @TempDir
    Path folder;

    private Path shader;

    @BeforeEach
    void write() throws IOException {
        shader = Files.writeString(folder.resolve("a.wgsl"), ExportTest.MOVING);
    }

    private Child.Result render(String bin, Path video, String size) {
        ProcessBuilder swell =
                Child.swell("render", shader.toString(), "--size", size, "--frames", "0..2", "-o", video.toString());
        swell.environment().put("PATH", bin + ":" + System.getenv("PATH"));
        return Child.run(swell);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.mp4", "a.webm"})
    void aCurrentOneKeepsTheColoursAndTheirTags(String name) {
        String bin = System.getenv("SWELL_NEW_FFMPEG");
        assumeTrue(
                bin != null || !Objects.toString(System.getenv("CI"), "").isEmpty(),
                "scripts/test gets a current ffmpeg with micromamba");
        assertThat(bin).as("SWELL_NEW_FFMPEG").isNotNull();

        Path video = folder.resolve(name);
        Child.Result result = render(bin, video, "64x36");
        assertThat(result.status()).as(result.err()).isZero();
        ExportTest.assertTagged(video);
        Child.run(new ProcessBuilder(
                "ffmpeg", "-i", video.toString(), "-sws_flags", "accurate_rnd+full_chroma_int", folder + "/%d.png"));
        var last = TestGpu.draw(Effect.load(shader), Frame.of(64, 36).at(2 / 30.0));
        assertThat(Pictures.compare(Pictures.read(folder.resolve("3.png")), last)
                        .psnr())
                .isGreaterThan(38);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            a.mp4  | echo ' V..... libx264rgb  libx264 H.264' | without libx264, which an MP4 needs; install a full build
            a.mp4  | echo ' V....D libopenh264  OpenH264'     | or choose an even size
            a.webm | echo ' V....D libx264  H.264'            | without libvpx
            a.gif  | echo 'no libavutil' >&2; exit 127        | does not run (no libavutil)
            """)
    void oneThatCannotDoTheJobIsRefusedBeforeAnyFrame(String name, String standIn, String cure, @TempDir Path bin)
            throws IOException {
        Files.writeString(bin.resolve("ffmpeg"), "#!/bin/sh\n" + standIn)
                .toFile()
                .setExecutable(true);
        Child.Result result = render(bin.toString(), folder.resolve(name), "65x36");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains(cure).hasLineCount(1);
        assertThat(folder.toFile().list()).containsOnly("a.wgsl");
    }
}
