package dev.swell.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The last release's examples, which scripts/test fetches from the history, with today's libraries. */
class ReleasedExamplesTest {
    private static final Path SOURCES = Path.of(System.getenv("SWELL_RELEASED"), "examples/src/main");
    private static final String LIBRARIES = System.getProperty("java.class.path");

    @TempDir
    static Path classes;

    @BeforeAll
    static void allCompile() throws IOException {
        List<String> javac = new ArrayList<>(List.of("-proc:none", "-cp", LIBRARIES, "-d", classes.toString()));
        try (Stream<Path> files = Files.walk(SOURCES)) {
            files.map(Path::toString).filter(name -> name.endsWith(".java")).forEach(javac::add);
        }
        assertThat(ToolProvider.findFirst("javac")
                        .orElseThrow()
                        .run(System.out, System.err, javac.toArray(String[]::new)))
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"library.Cube", "canvas.Lantern", "host.Driven"})
    @Timeout(120)
    void oneDrawsItsPicture(String example, @TempDir Path folder) throws Exception {
        Path picture = folder.resolve("picture.png");
        Path log = folder.resolve("log");
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "-XX:TieredStopAtLevel=1",
                        "-Dswell.webgpu.library=" + System.getProperty("swell.webgpu.library", ""),
                        "-Dswell.canvas.output=" + picture,
                        "-cp",
                        String.join(File.pathSeparator, classes.toString(), SOURCES + "/resources", LIBRARIES),
                        "dev.swell.examples." + example,
                        picture.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(java.waitFor()).as(Files.readString(log)).isZero();
        } finally {
            java.destroy();
        }
        var image = ImageIO.read(picture.toFile());
        int[] colors = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        assertThat(IntStream.of(colors).distinct().count()).isGreaterThan(2);
    }
}
