package dev.swell.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import dev.swell.SwellException;
import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.testing.Child;
import dev.swell.testing.Pictures;
import dev.swell.testing.TestGpu;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportTest {
    /** Saturated and smooth, so that a wrong matrix or range shows, and different in each frame. */
    static final String MOVING = """
            fn pixel(p: vec2f) -> vec4f {
                return vec4f(0.5 + 0.45 * cos(vec3f(0, 2, 4) + p.x / 60 + p.y / 90 + frame.time * 6), 1);
            }""";

    @TempDir
    Path folder;

    @TempDir
    Path shaders;

    private Renderer renderer;

    @BeforeEach
    void open() {
        renderer = new Renderer(TestGpu.get(), TestGpu.effect(shaders, MOVING));
    }

    @AfterEach
    void close() {
        renderer.close();
    }

    @ParameterizedTest
    @CsvSource({
        "a.png,1,1,0",
        "a.png,65,3,0",
        "é b.PNG,333,77,0",
        "100%done.png,8,8,0",
        "a.jpg,65,33,6",
        "a.JPEG,16,16,6"
    })
    void aPictureHoldsTheFrame(String name, int width, int height, int tolerance) {
        Frame frame = Frame.of(width, height).at(2);
        Export.to(folder.resolve(name)).write(renderer, frame);
        assertThat(Pictures.compare(Pictures.read(folder.resolve(name)), renderer.image(frame))
                        .max())
                .isLessThanOrEqualTo(tolerance);
        assertThat(names()).containsExactly(name);
    }

    @ParameterizedTest
    @CsvSource({"a.mp4,64,36", "a.mp4,65,37", "-a: %d.webm,64,36", "a.webm,65,37", "a.gif,65,37"})
    void aVideoDecodesToTheSingleFrames(String name, int width, int height) throws IOException {
        Frame start = Frame.of(width, height).at(1);
        Path video = folder.resolve(name);
        Export.to(video, Clip.of(1, 10).frames(2, 7)).write(renderer, start);
        assertThat(names()).containsExactly(name);

        Path decoded = shaders.resolve("%d.png");
        Child.Result result = Child.run(new ProcessBuilder(
                "ffmpeg",
                "-v",
                "error",
                "-i",
                "file:" + video,
                "-sws_flags",
                "accurate_rnd+full_chroma_int",
                "-start_number",
                "2",
                decoded.toString()));
        assertThat(result.err()).isEmpty();
        for (int frame = 2; frame <= 7; frame++) {
            BufferedImage single = renderer.image(start.at(1 + frame / 10.0));
            assertThat(Pictures.compare(Pictures.read(shaders.resolve(frame + ".png")), single)
                            .psnr())
                    .as("frame %d", frame)
                    .isGreaterThan(38);
        }
        assertThat(shaders.resolve("8.png")).doesNotExist();
        assertThat(probe(video, "format=duration")).startsWith("0.60");
        if (!name.endsWith("gif")) {
            assertTagged(video);
        }
    }

    @Test
    void partsOfASimulationAreTheFramesOfTheWhole() {
        Effect trail = TestGpu.effect(shaders, """
                #texture sum: rgba32float
                #pass add -> sum
                fn add(p: vec2f) -> vec4f { return textureLoad(sum, vec2i(p), 0) + 1.0 / 255; }
                fn pixel(p: vec2f) -> vec4f { return textureLoad(sum, vec2i(p), 0); }""");
        for (int first : new int[] {3, 0}) {
            try (Renderer machine = new Renderer(TestGpu.get(), trail)) {
                Export.to(folder.resolve("film/%03d.png"), Clip.of(0.2, 30).frames(first, first + 2))
                        .write(machine, Frame.of(4, 4));
            }
        }
        for (int frame = 0; frame < 6; frame++) {
            assertThat(Pictures.rgb(Pictures.read(folder.resolve("film/00" + frame + ".png")), 0, 0))
                    .containsOnly(2 * frame + 1);
        }
    }

    @Test
    void steadyFramesCreateNoGpuObjectsAndSeveralAreInFlight() {
        AtomicInteger drawn = new AtomicInteger();
        Effect counted = TestGpu.effect(shaders, MOVING).withDriver(() -> _ -> drawn.incrementAndGet());
        List<Long> created = new ArrayList<>();
        try (Renderer counting = new Renderer(TestGpu.get(), counted)) {
            Export.to(folder.resolve("a.mp4"), Clip.of(4, 30))
                    .write(counting, Frame.of(32, 32).withSupersampling(2), done -> {
                        assertThat(drawn.get()).isEqualTo(Math.min(done + 2, 120));
                        created.add(TestGpu.get().objectsCreated());
                    });
        }
        // Of the three readback buffers, two are made only if the first is ever still busy.
        assertThat(created.getLast() - created.getFirst()).isBetween(0L, 2L);
    }

    @ParameterizedTest
    @CsvSource({"a.mp4,a.mp4", "a.gif,a.gif", "%d.png,0.png"})
    void aFailureHalfWayLeavesTheOlderFile(String name, String older) throws IOException {
        Files.writeString(folder.resolve(older), "older");
        Export export = Export.to(folder.resolve(name), Clip.of(1, 30));
        assertThatThrownBy(() -> export.write(renderer, Frame.of(16, 16), done -> {
                    if (done == 10) {
                        throw new SwellException("failed");
                    }
                }))
                .hasMessage("failed");
        assertThat(folder.resolve(older)).hasContent("older");
        assertThat(names()).noneMatch(file -> file.startsWith("."));
    }

    private void writeOlder(String... files) throws IOException {
        for (String file : files) {
            Files.writeString(folder.resolve(file), "older");
        }
    }

    private void stopAfterTen(Export export) {
        assertThatThrownBy(() -> export.write(renderer, Frame.of(4, 4), done -> {
                    if (done == 10) {
                        Thread.currentThread().interrupt();
                    }
                }))
                .hasMessageStartingWith("interrupted");
        assertThat(Thread.interrupted()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"%d.png,0.png", "%d.png,29.png", "a (%03d)+.jpg,a (007)+.jpg", "%d-%02d.png,3-03.png"})
    void aStoppedSequenceAddsNothingToAnOlderOne(String name, String older) throws IOException {
        writeOlder(older);
        Export export = Export.to(folder.resolve(name), Clip.of(1, 30));
        stopAfterTen(export);
        assertThat(names()).containsExactly(older);
        assertThat(folder.resolve(older)).hasContent("older");

        export.write(renderer, Frame.of(4, 4));
        assertThat(names()).hasSize(30);
        assertThat(Pictures.read(folder.resolve(older)).getWidth()).isEqualTo(4);
    }

    @Test
    void aStoppedSequenceThatReplacesNothingKeepsItsFrames() throws IOException {
        writeOlder("00.png", "5.png");
        stopAfterTen(Export.to(folder.resolve("%02d.png"), Clip.of(1, 30).frames(1, 29)));
        assertThat(names()).contains("01.png", "10.png").doesNotContain("29.png");
    }

    @Test
    void framesBeyondTheClipAreKeptAndNamed() throws IOException {
        Export export = Export.to(folder.resolve("%02d.png"), Clip.of(3, 1));
        writeOlder("00.png", "02.png", "7.png", "007.png", "05.jpg", "a04.png", "99999999999.png");
        assertThat(export.prepare(Frame.of(4, 4))).isEmpty();
        writeOlder("03.png", "04.png", "100.png");
        assertThat(export.prepare(Frame.of(4, 4)).orElseThrow())
                .contains("3 other frames, from " + folder.resolve("03.png") + " to " + folder.resolve("100.png"));
        export.write(renderer, Frame.of(4, 4));
        assertThat(folder.resolve("03.png")).hasContent("older");
    }

    @Test
    void aFailureAmongTheLastRenamesSaysWhereTheFilmsMeet() throws IOException {
        writeOlder("0.png", "1.png");
        Export export = Export.to(folder.resolve("%d.png"), Clip.of(3, 1));
        assertThatThrownBy(() -> export.write(renderer, Frame.of(4, 4), done -> {
                    if (done == 3) {
                        assertThat(folder.resolve("2.png").toFile().mkdir()).isTrue();
                    }
                }))
                .hasMessageContainingAll("cannot write " + folder.resolve("2.png"), "the frames before it are new");
    }

    @Test
    void aFullDiskLeavesTheOlderPicture() throws IOException {
        try (FileSystem disk = Jimfs.newFileSystem(Configuration.unix().toBuilder()
                .setBlockSize(64)
                .setMaxSize(256)
                .build())) {
            Path older = Files.writeString(disk.getPath("a.png"), "older");
            assertThatThrownBy(() -> Export.to(older).write(renderer, Frame.of(64, 64)))
                    .hasMessage("cannot write a.png: out of disk space");
            assertThat(older).hasContent("older");
            assertThat(disk.getPath("/work")).isDirectoryNotContaining("glob:**.part");
        }
    }

    @Test
    void replacingKeepsALinkAndThePermissions() throws IOException {
        Path real = Files.writeString(folder.resolve("real.png"), "older");
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(folder.resolve("link.png"), real);
        Export.to(link).write(renderer, Frame.of(3, 2));
        assertThat(link).isSymbolicLink();
        assertThat(Pictures.read(real).getWidth()).isEqualTo(3);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rw-r-----");
    }

    @ParameterizedTest
    @CsvSource({"0.1,30,3", "1,29.97,30", "0.001,30,1", "2.5,24,60", "1.01,10,11"})
    void aClipHasTheFramesThatStartWithinIt(double seconds, double fps, int count) {
        assertThat(Clip.of(seconds, fps).count()).isEqualTo(count);
    }

    static void assertTagged(Path video) {
        assertThat(probe(video, "stream=color_range,color_space,color_transfer,color_primaries"))
                .isEqualTo("tv,bt709,iec61966-2-1,bt709");
    }

    private static String probe(Path video, String entries) {
        return Child.run(new ProcessBuilder(
                        "ffprobe", "-v", "error", "-show_entries", entries, "-of", "csv=p=0", "file:" + video))
                .out()
                .strip();
    }

    private List<String> names() {
        return List.of(folder.toFile().list());
    }
}
