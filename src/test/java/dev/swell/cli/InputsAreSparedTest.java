package dev.swell.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.testing.Child;
import dev.swell.window.internal.recording.Recorder;
import dev.swell.window.internal.recording.Recording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No output replaces an input. The images here are not real ones, since the refusal comes before any is decoded. */
class InputsAreSparedTest {
    private static final String TAKE = "swell-input 1\neffect ripple\nsize 8 8\n55 open later.png\n55 end\n";
    private static final String PIXEL = "fn pixel(p: vec2f) -> vec4f { return vec4f(1); }\n";
    private static final Recording.Start START = new Recording.Start("ripple", 8, 8, 0, Map.of(), List.of());

    @TempDir
    Path folder;

    @BeforeEach
    void write() throws IOException {
        Files.createDirectories(folder.resolve("photos"));
        Files.createDirectories(folder.resolve("media"));
        for (String name : "clip.mp4 a.jpg later.png photos/3.jpg media/sky.png media/sky_4.png".split(" ", -1)) {
            Files.writeString(folder.resolve(name), name);
        }
        Files.writeString(folder.resolve("take.txt"), TAKE);
        Files.writeString(folder.resolve("drops.csv"), "x,y,birth,amplitude\n");
        Files.writeString(folder.resolve("part.wgsl"), "");
        Files.writeString(folder.resolve("broken.wgsl"), "#nonsense");
        Files.writeString(folder.resolve("mine.wgsl"), "#include \"part.wgsl\"\n#image photo = \"a.jpg\"\n" + PIXEL);
        Files.writeString(
                folder.resolve("toy.glsl"),
                "#pragma iChannel0 cubemap \"sky.png\"\nvoid mainImage(out vec4 O, vec2 U) { O = texture(iChannel0, U.xyy); }");
        Files.writeString(folder.resolve("toy.common.glsl"), "");
        Files.createSymbolicLink(folder.resolve("album"), Path.of("photos"));
        Files.createSymbolicLink(folder.resolve("soft.png"), Path.of("a.jpg"));
        Files.createSymbolicLink(folder.resolve("drops.png"), Path.of("drops.csv"));
        Files.createLink(folder.resolve("hard.jpg"), folder.resolve("a.jpg"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            render ripple --image /clip.mp4 -o /clip.mp4           | /clip.mp4        | /clip.mp4
            render ripple --image /a.jpg -o /photos/../a.jpg       | /photos/../a.jpg | /a.jpg
            render ripple --image /a.jpg -o /soft.png              | /soft.png        | /a.jpg
            render ripple --image /soft.png -o /hard.jpg           | /hard.jpg        | /soft.png
            render ripple --image /photos -o /album/%d.jpg         | /album/3.jpg     | /photos/3.jpg
            render ripple --ripples /drops.csv -o /drops.png       | /drops.png       | /drops.csv
            render --input /take.txt -o /later.png                 | /later.png       | /later.png
            render /mine.wgsl -o /a.jpg                            | /a.jpg           | /a.jpg
            render /toy.glsl -o /media/sky_%d.png                  | /media/sky_4.png | /media/sky_4.png
            run /mine.wgsl --record /mine.wgsl                     | /mine.wgsl       | /mine.wgsl
            run /mine.wgsl --record /part.wgsl                     | /part.wgsl       | /part.wgsl
            run /broken.wgsl --record /broken.wgsl                 | /broken.wgsl     | /broken.wgsl
            run /toy.glsl --record /toy.common.glsl                | /toy.common.glsl | /toy.common.glsl
            run --input /take.txt --record /album/../take.txt      | /album/../take.txt | /take.txt
            run ripple --ripples /drops.csv --record /drops.csv    | /drops.csv       | /drops.csv
            """)
    void aCommandRefusesWithBothNames(String command, String output, String input) throws IOException {
        byte[] before = Files.readAllBytes(Path.of(folder + input));
        Child.Result result = Cli.run(Stream.of(command.split(" +"))
                .map(word -> word.startsWith("/") ? folder + word : word)
                .toArray());
        assertThat(result.status()).as(result.err()).isEqualTo(1);
        assertThat(result.err())
                .contains("write " + folder + output + ":", "input " + folder + input)
                .hasLineCount(1);
        assertThat(Path.of(folder + input)).hasBinaryContent(before);
    }

    @Test
    void aRecordingReplacesOnlyARecording() throws IOException {
        assertThatThrownBy(() -> new Recorder(folder.resolve("drops.csv")))
                .hasMessageContainingAll("drops.csv", "not a recording");
        try (Recorder recorder = new Recorder(folder.resolve("take.txt"))) {
            recorder.begin(START);
        }
        assertThat(Recording.read(folder.resolve("take.txt")).events()).isEmpty();

        Path notes = folder.resolve("notes.txt");
        Recorder recorder = new Recorder(notes);
        recorder.begin(START);
        Files.writeString(notes, "saved meanwhile");
        assertThatThrownBy(recorder::close).hasMessageContainingAll("not a recording", "notes.txt.part");
        assertThat(notes).hasContent("saved meanwhile");
    }
}
