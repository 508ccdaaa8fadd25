package dev.swell.examples.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.TextureImages;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HostExamplesTest {
    private static final int TINT = 0xff8000;

    @TempDir
    Path folder;

    @Test
    void theImageAndTheBytesAreTheSameOcean() throws Exception {
        Path file = folder.resolve("ocean.png");
        String printed = printedBy(() -> {
            Still.main(new String[] {file.toString()});
            return null;
        });
        BufferedImage image = ImageIO.read(file.toFile());
        assertThat(printed).endsWith(" " + new Color(image.getRGB(0, 0)).getRed());
        Color water = new Color(image.getRGB(20, 340));
        assertThat(water.getBlue()).isGreaterThan(water.getRed());
    }

    @Test
    void theRipplesBendAndLightTheScene() throws IOException {
        Path file = folder.resolve("scene.png");
        System.setProperty("swell.canvas.output", file.toString());
        try {
            RipplesOverScene.main(new String[0]);
        } finally {
            System.clearProperty("swell.canvas.output");
        }
        BufferedImage rippled = ImageIO.read(file.toFile());
        try (Gpu gpu = Gpu.open()) {
            Texture plain = gpu.createTexture(rippled.getWidth(), rippled.getHeight(), TextureFormat.RGBA8_UNORM_SRGB);
            gpu.submit(commands -> new Columns(gpu, plain.format()).record(commands, plain, 0));
            BufferedImage scene = TextureImages.toImage(plain);
            int pixels = scene.getWidth() * scene.getHeight();
            long changed = IntStream.range(0, pixels)
                    .filter(i -> {
                        int x = i % scene.getWidth();
                        int y = i / scene.getWidth();
                        return Math.abs(new Color(scene.getRGB(x, y)).getGreen()
                                        - new Color(rippled.getRGB(x, y)).getGreen())
                                > 12;
                    })
                    .count();
            assertThat((double) changed / pixels).isBetween(0.02, 0.6);
        }
    }

    @Test
    void theFilmHasItsFramesAndTheyMove() throws IOException {
        Film.main(new String[] {"shaders/pool.wgsl", folder + "/%02d.png"});
        assertThat(folder.toFile().list()).hasSize(25);
        assertThat(Files.mismatch(folder.resolve("23.png"), folder.resolve("24.png")))
                .isPositive();
    }

    @Test
    void theProgramsOwnTextureGetsTheTint() throws Exception {
        assertThat(printedBy(() -> {
                    OwnTexture.main(new String[0]);
                    return null;
                }))
                .isEqualTo("ffff8000");
    }

    @Test
    void theDriverMovesTheMoon() throws Exception {
        Path file = folder.resolve("moon.png");
        Driven.main(new String[] {file.toString()});
        BufferedImage image = ImageIO.read(file.toFile());
        // Half a turn on, it is 100 pixels left of the centre.
        assertThat(new Color(image.getRGB(28, 128))).isEqualTo(Color.WHITE);
        assertThat(new Color(image.getRGB(228, 128))).isEqualTo(Color.BLACK);
    }

    @ParameterizedTest
    @ValueSource(classes = {InWindow.class, InSwing.class})
    @Timeout(120)
    void aWindowShowsTheEffect(Class<?> example) throws Exception {
        Process server = new ProcessBuilder(
                        "Xvfb",
                        "-displayfd",
                        "1",
                        "-nolisten",
                        "tcp",
                        "-screen",
                        "0",
                        "640x480x24",
                        "-fbdir",
                        folder.toString())
                .redirectError(Redirect.DISCARD)
                .start();
        List<Process> processes = new ArrayList<>(List.of(server));
        try {
            ProcessBuilder java = new ProcessBuilder(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                    "--enable-native-access=ALL-UNNAMED",
                    "-XX:TieredStopAtLevel=1",
                    "-Dswell.webgpu.library=" + System.getProperty("swell.webgpu.library", ""),
                    "-cp",
                    System.getProperty("java.class.path"),
                    example.getName());
            java.environment().keySet().removeIf(name -> name.matches(".*DISPLAY|SDL_.*|DBUS_.*|XDG_RUNTIME_DIR"));
            java.environment().put("DISPLAY", ":" + server.inputReader(UTF_8).readLine());
            Path log = folder.resolve("log");
            processes.addFirst(
                    java.redirectErrorStream(true).redirectOutput(log.toFile()).start());
            while (!screenHasTint()) {
                assertThat(processes.getFirst().waitFor(100, TimeUnit.MILLISECONDS))
                        .as(Files.readString(log))
                        .isFalse();
            }
        } finally {
            for (Process process : processes) {
                process.destroy();
                process.waitFor();
            }
        }
    }

    @Test
    void theManualQuotesTheseExamples() throws IOException {
        StringBuilder sources = new StringBuilder();
        try (Stream<Path> files = Files.list(Path.of("src/main/java/dev/swell/examples/host"))) {
            for (Path file : files.toList()) {
                sources.append(Files.readString(file).replaceAll("\\s", ""));
            }
        }
        assertThat(Pattern.compile("(?s)```java\n(.*?)}?\n```")
                        .matcher(Files.readString(Path.of("../docs/from-java.md")))
                        .results())
                .isNotEmpty()
                .allSatisfy(block -> assertThat(sources).contains(block.group(1).replaceAll("\\s", "")));
    }

    /** The server keeps its screen in a file, as 32-bit pixels after a header. */
    private boolean screenHasTint() throws IOException {
        IntBuffer screen = ByteBuffer.wrap(Files.readAllBytes(folder.resolve("Xvfb_screen0")))
                .order(ByteOrder.nativeOrder())
                .asIntBuffer();
        return IntStream.range(0, screen.limit())
                        .filter(i -> (screen.get(i) & 0xffffff) == TINT)
                        .count()
                > 200;
    }

    private static String printedBy(Callable<?> program) throws Exception {
        PrintStream out = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, UTF_8));
        try {
            program.call();
        } finally {
            System.setOut(out);
        }
        return printed.toString(UTF_8).strip();
    }
}
