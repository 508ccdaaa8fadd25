package dev.swell.examples.canvas;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.joml.Intersectionf;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(180)
class CanvasExamplesTest {
    private static final Path SOURCES = Path.of("src/main/java/dev/swell/examples/canvas");
    private static final String CLASS_PATH = System.getProperty("java.class.path");

    /** The triangle's middle is the mean of its corners' colours, in linear light. */
    private static final Color MIDDLE = new Color(163, 149, 177);

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(classes = {TriangleInGlfw.class, TriangleInSwing.class, TriangleInJavaFx.class})
    void anotherToolkitShowsTheTriangle(Class<?> example) throws Exception {
        showTriangle("--enable-native-access=ALL-UNNAMED", "-cp", CLASS_PATH, example.getName());
    }

    @Test
    void aProgramWithOnlyTheCanvasOpensItsWindowFromTheClassPathAndTheModulePath() throws Exception {
        String jars = Stream.of(CLASS_PATH.split(File.pathSeparator, -1))
                .filter(entry -> entry.matches(
                        ".*/((bindings|canvas)/target/[^/]*|(swell-(webgpu|canvas)|lwjgl|lwjgl-sdl)-\\d[^/]*)"))
                .collect(Collectors.joining(File.pathSeparator));
        Path module =
                Files.writeString(folder.resolve("module-info.java"), "module app { requires dev.swell.canvas; }");
        String classes = folder.resolve("classes").toString();
        String[] javac = {"-p", jars, "-d", classes, module.toString(), SOURCES + "/TriangleWindow.java"};
        assertThat(ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, javac))
                .isZero();

        String path = classes + File.pathSeparator + jars;
        String main = TriangleWindow.class.getName();
        assertThat(showTriangle("--enable-native-access=ALL-UNNAMED", "-cp", path, main))
                .isEmpty();
        String modules = "dev.swell.webgpu,dev.swell.canvas,org.lwjgl,org.lwjgl.sdl";
        assertThat(showTriangle("--enable-native-access=" + modules, "-p", path, "-m", "app/" + main))
                .isEmpty();
    }

    @Test
    void withNoDisplayAPropertySendsTheLanternToAFile() throws IOException {
        BufferedImage picture = lastFrame(() -> Lantern.main(new String[0]), 1);
        assertThat(new Color(picture.getRGB(320, 200)).getRed()).isGreaterThan(250);
        assertThat(new Color(picture.getRGB(0, 0)).getRed()).isLessThan(40);
    }

    private BufferedImage lastFrame(Runnable program, int frames) throws IOException {
        Path file = folder.resolve("frame.png");
        System.setProperty("swell.canvas.output", file.toString());
        System.setProperty("swell.canvas.frames", Integer.toString(frames));
        try {
            program.run();
        } finally {
            System.clearProperty("swell.canvas.output");
            System.clearProperty("swell.canvas.frames");
        }
        return ImageIO.read(file.toFile());
    }

    /** A boid's colour tells its heading, so in a shoal the patches of the picture are nearly all warm or all cool. */
    @Test
    void theBoidsComeToSwimAsTheirNeighboursDo() throws IOException {
        assertThat(agreement(lastFrame(() -> Boids.main(new String[0]), 1))).isLessThan(0.6);
        assertThat(agreement(lastFrame(() -> Boids.main(new String[0]), 150))).isGreaterThan(0.75);
    }

    private static double agreement(BufferedImage picture) {
        double net = 0;
        double all = 0;
        for (int patch = 0; patch < 16 * 10; patch++) {
            int[] warmth = IntStream.of(picture.getRGB(patch % 16 * 60, patch / 16 * 60, 60, 60, null, 0, 60))
                    .mapToObj(Color::new)
                    .filter(color -> color.getGreen() > 120)
                    .mapToInt(color -> Integer.signum(color.getRed() - color.getBlue()))
                    .toArray();
            net += Math.abs(IntStream.of(warmth).sum());
            all += warmth.length;
        }
        return net / all;
    }

    @Test
    void theGroundIsDarkJustWhereAPillarHidesTheSun() throws IOException {
        BufferedImage picture = lastFrame(() -> Shadows.main(new String[0]), 1);
        Matrix4f eye = Shadows.eye(960 / 600f);
        List<Boolean> shaded = new ArrayList<>();
        int wrong = 0;
        for (int i = 0; i < 1600; i++) {
            var ground = new Vector3f(i % 40, 0, Math.floorDiv(i, 40)).mul(0.2f).sub(4, 0, 4);
            if (!meetsAPillar(ground, eye.perspectiveOrigin(new Vector3f()).sub(ground))) {
                Vector3f clip = eye.transformProject(ground, new Vector3f());
                var seen = new Color(picture.getRGB((int) (480 + 480 * clip.x), (int) (300 - 300 * clip.y)));
                shaded.add(meetsAPillar(ground, Shadows.towardsSun(0)));
                wrong += shaded.getLast() == (seen.getRed() < 170) ? 0 : 1;
            }
        }
        assertThat(shaded).filteredOn(Boolean::booleanValue).hasSizeGreaterThan(150);
        assertThat(wrong).as("at the edges of shadows").isLessThan(shaded.size() / 25);
    }

    private static boolean meetsAPillar(Vector3f from, Vector3f direction) {
        return Shadows.blocks().stream()
                .skip(1)
                .map(block -> block.place().invert())
                .anyMatch(toBlock -> Intersectionf.intersectRayAab(
                        toBlock.transformPosition(from, new Vector3f()),
                        toBlock.transformDirection(direction, new Vector3f()),
                        new Vector3f(-0.5f, 0, -0.5f),
                        new Vector3f(0.5f, 1, 0.5f),
                        new Vector2f()));
    }

    @Test
    void theManualQuotesTheseExamples() throws IOException {
        StringBuilder sources = new StringBuilder();
        try (Stream<Path> files = Files.list(SOURCES)) {
            for (Path file : files.toList()) {
                sources.append(Files.readString(file).replaceAll("\\s", ""));
            }
        }
        assertThat(Pattern.compile("(?s)```java\n(.*?)\n```")
                        .matcher(Files.readString(Path.of("../docs/canvas.md")))
                        .results())
                .hasSizeGreaterThan(3)
                .allSatisfy(block -> assertThat(sources).contains(block.group(1).replaceAll("\\s", "")));
    }

    /** Runs Java on a screen of its own until the triangle is there, and returns what it has printed. */
    private String showTriangle(String... arguments) throws Exception {
        Path screen = Files.createTempDirectory(folder, "screen");
        List<String> xvfb =
                new ArrayList<>(List.of("Xvfb -displayfd 1 -nolisten tcp -screen 0 640x480x24 -fbdir".split(" ")));
        xvfb.add(screen.toString());
        List<Process> processes = new ArrayList<>();
        processes.add(new ProcessBuilder(xvfb).redirectError(Redirect.DISCARD).start());
        try {
            ProcessBuilder java = new ProcessBuilder(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                    "-XX:TieredStopAtLevel=1",
                    "-XX:+UseSerialGC",
                    "-Djavafx.cachedir=" + screen,
                    "-Dswell.webgpu.library=" + System.getProperty("swell.webgpu.library", ""));
            java.command().addAll(List.of(arguments));
            java.environment()
                    .keySet()
                    .removeIf(name -> name.matches(".*DISPLAY|SDL_.*|DBUS_.*|XDG_RUNTIME_DIR|JAVA_TOOL_OPTIONS"));
            java.environment()
                    .put(
                            "DISPLAY",
                            ":" + processes.getFirst().inputReader(UTF_8).readLine());
            Path log = screen.resolve("log");
            processes.addFirst(
                    java.redirectErrorStream(true).redirectOutput(log.toFile()).start());
            while (!hasTriangle(screen.resolve("Xvfb_screen0"))) {
                assertThat(processes.getFirst().waitFor(200, TimeUnit.MILLISECONDS))
                        .as(Files.readString(log))
                        .isFalse();
            }
            // JDKs before 25 give LWJGL no way around sun.misc.Unsafe, and JDK 24 warns of it.
            return Files.readString(log).replaceAll("(?m)^WARNING: .*(Unsafe|reporting this).*\n", "");
        } finally {
            for (Process process : processes) {
                process.destroy();
                process.waitFor();
            }
        }
    }

    /** The server keeps its screen in a file, as 32-bit pixels after a header. */
    private static boolean hasTriangle(Path screen) throws IOException {
        IntBuffer pixels = ByteBuffer.wrap(Files.readAllBytes(screen))
                .order(ByteOrder.nativeOrder())
                .asIntBuffer();
        return IntStream.range(0, pixels.limit())
                        .mapToObj(i -> new Color(pixels.get(i)))
                        .filter(color -> Math.abs(color.getRed() - MIDDLE.getRed()) < 4
                                && Math.abs(color.getGreen() - MIDDLE.getGreen()) < 4
                                && Math.abs(color.getBlue() - MIDDLE.getBlue()) < 4)
                        .count()
                > 20;
    }
}
