package dev.swell.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.swell.effects.Effects;
import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.host.input.Input;
import dev.swell.host.input.InputEvent;
import dev.swell.testing.Child;
import dev.swell.testing.Ffmpeg;
import dev.swell.testing.Pictures;
import dev.swell.testing.TestGpu;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Exports of effects that read films and photos. */
class FilmExportTest {
    private static final int RATE = 8000;

    @TempDir
    static Path folder;

    private static Path shader;
    private static Path film;

    /** Two seconds of pictures. The sound starts 0.3 s in, beeps at 0.5 and 1.2, and ends at 1.5. */
    @BeforeAll
    static void write() throws IOException {
        shader = Files.writeString(
                folder.resolve("show.wgsl"),
                "#image photo\nfn pixel(p: vec2f) -> vec4f { return textureLoad(photo, vec2i(0), 0); }");
        film = Ffmpeg.make(
                folder.resolve("beeps.mkv"),
                "color=red:16x16:r=10:d=2",
                ("-itsoffset 0.3 -f lavfi -i aevalsrc='sin(6000*t)/2*(between(t,0.2,0.25)+between(t,0.9,0.95))':d=1.2"
                                + " -c:a flac -output_ts_offset 7")
                        .split(" "));
    }

    /** Returns the moments at which beeps start that are about as loud as the film's. */
    private static double[] beeps(Path video) throws IOException {
        Path raw = Path.of(video + ".raw");
        Child.run(new ProcessBuilder(
                "ffmpeg",
                "-i",
                video.toString(),
                "-af",
                "pan=mono|c0=c0",
                "-ar",
                "" + RATE,
                "-f",
                "f32be",
                raw.toString()));
        FloatBuffer samples = ByteBuffer.wrap(Files.readAllBytes(raw)).asFloatBuffer();
        List<Double> moments = new ArrayList<>();
        for (int i = 0; i < samples.limit(); i++) {
            if (samples.get(i) > 0.42 && (moments.isEmpty() || (double) i / RATE > moments.getLast() + 0.1)) {
                moments.add((double) i / RATE);
            }
        }
        return moments.stream().mapToDouble(Double::doubleValue).toArray();
    }

    @Test
    void soundKeepsStepFromALaterStartAndThroughLoops() throws IOException {
        Path video = folder.resolve("loops.mp4");
        try (Renderer renderer = new Renderer(TestGpu.get(), Effect.load(shader).withImages(film))) {
            Export.to(video, Clip.of(4.5, 4).frames(2, 17))
                    .write(renderer, Frame.of(16, 16).at(0.5));
        }
        assertThat(beeps(video)).containsExactly(new double[] {0.2, 1.5, 2.2, 3.5}, within(0.003));
    }

    @Test
    void soundIsThatOfTheFilmInSight() throws IOException {
        Path photo = folder.resolve("still.png");
        Pictures.write(Pictures.solid(2, 2, 0), photo);
        Path video = folder.resolve("changes.webm");
        Input input = new Input(List.of(new InputEvent.Open(1, film), new InputEvent.Open(3, photo)));
        try (Renderer renderer = new Renderer(TestGpu.get(), Effect.load(shader).withImages(photo))) {
            Export.to(video, Clip.of(4, 2)).write(renderer, Frame.of(16, 16).withInput(input));
        }
        assertThat(beeps(video)).containsExactly(new double[] {1.2, 2.5}, within(0.003));
        assertThat(folder).isDirectoryNotContaining("glob:**.part");
    }

    @Test
    void aCurrentFfmpegKeepsStepToo() throws IOException {
        Path video = folder.resolve("current.mp4");
        ProcessBuilder swell = Child.swell(
                "render",
                shader.toString(),
                "--image",
                film.toString(),
                "--size",
                "16x16",
                "--time",
                "1.1",
                "--duration",
                "2",
                "--fps",
                "5",
                "-o",
                video.toString());
        swell.environment()
                .put("PATH", Objects.toString(System.getenv("SWELL_NEW_FFMPEG"), "") + ":" + System.getenv("PATH"));
        Child.Result result = Child.run(swell);
        assertThat(result.status()).as(result.err()).isZero();
        assertThat(beeps(video)).containsExactly(new double[] {0.1, 1.4}, within(0.003));
    }

    @Test
    void anExportFromJavaSparesWhatItsEffectReads() throws IOException {
        Path photo = folder.resolve("photo-1.png");
        Pictures.write(Pictures.solid(2, 2, 0xff), photo);
        byte[] before = Files.readAllBytes(photo);
        Export sequence = Export.to(folder.resolve("photo-%d.png"), Clip.of(1, 3));
        try (Renderer renderer =
                new Renderer(TestGpu.get(), Effects.load("ripple").withImages(photo))) {
            assertThatThrownBy(() -> sequence.write(renderer, Frame.of(8, 8)))
                    .hasMessageContaining("the input " + photo);
        }
        assertThat(photo).hasBinaryContent(before);
        assertThat(folder.resolve("photo-0.png")).doesNotExist();
    }
}
