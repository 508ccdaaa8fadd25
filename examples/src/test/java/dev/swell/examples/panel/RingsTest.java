package dev.swell.examples.panel;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class RingsTest {
    private static final Path SOURCE = Path.of("src/main/java/dev/swell/examples/panel/Rings.java");

    @Test
    void itRunsOnTheModulePathWithOnlyThePanelAndWhatThatNeeds(@TempDir Path folder) throws Exception {
        String jars = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> entry.matches(".*/((bindings|canvas|panel)/target/[^/]*"
                        + "|(swell-(webgpu|canvas|panel)|lwjgl|lwjgl-sdl|lwjgl-nuklear)-\\d[^/]*)"))
                .collect(Collectors.joining(File.pathSeparator));
        Path module =
                Files.writeString(folder.resolve("module-info.java"), "open module app { requires dev.swell.panel; }");
        String classes = folder.resolve("classes").toString();
        String[] javac = {"-p", jars, "-d", classes, module.toString(), SOURCE.toString()};
        assertThat(ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, javac))
                .isZero();

        Path file = folder.resolve("rings.png");
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=dev.swell.webgpu,dev.swell.canvas,org.lwjgl,org.lwjgl.nuklear",
                        "-Dswell.webgpu.library=" + System.getProperty("swell.webgpu.library", ""),
                        "-Dswell.canvas.output=" + file,
                        "--module-path=" + classes + File.pathSeparator + jars,
                        "--module=app/" + Rings.class.getName())
                .redirectErrorStream(true)
                .start();
        String said = new String(java.getInputStream().readAllBytes(), UTF_8);
        assertThat(java.waitFor()).as(said).isZero();
        BufferedImage picture = ImageIO.read(file.toFile());
        assertThat(new Color(picture.getRGB(212, 148))).as("the swatch").isEqualTo(new Color(0x58b8ff));
        assertThat(new Color(picture.getRGB(439, 180)).getBlue()).as("a ring").isGreaterThan(240);
    }

    @Test
    void theManualQuotesIt() throws IOException {
        String source = Files.readString(SOURCE).replaceAll("\\s", "");
        assertThat(Pattern.compile("(?s)```java\n(.*?)\n```")
                        .matcher(Files.readString(Path.of("../docs/panel.md")))
                        .results())
                .isNotEmpty()
                .allSatisfy(block -> assertThat(source).contains(block.group(1).replaceAll("\\s", "")));
    }
}
