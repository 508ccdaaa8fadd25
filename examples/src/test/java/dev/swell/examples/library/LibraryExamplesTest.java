package dev.swell.examples.library;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.joml.Vector2d;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LibraryExamplesTest {
    private interface Program {
        void run(String[] args) throws IOException;
    }

    @TempDir
    Path folder;

    private final Map<String, Long> handlesBefore = Gpu.liveHandles();

    @AfterEach
    void nothingLeaks() {
        assertThat(Gpu.liveHandles()).isEqualTo(handlesBefore);
    }

    @Test
    void helloComputeDoubles() throws IOException {
        assertThat(printedBy(HelloCompute::main)).isEqualTo("[2.0, 4.0, 6.0, 8.0]");
    }

    @Test
    void theTriangleHasItsAreaAndAColorInEachCorner() throws IOException {
        BufferedImage image = drawnBy(Triangle::main);
        int[] pixels = image.getRGB(0, 0, 512, 512, null, 0, 512);
        assertThat(Arrays.stream(pixels).filter(pixel -> pixel != 0).count()).isCloseTo(384 * 384 / 2, within(400L));
        assertThat(new Color(image.getRGB(256, 68)).getRed()).isGreaterThan(250);
        assertThat(new Color(image.getRGB(68, 446)).getGreen()).isGreaterThan(250);
        assertThat(new Color(image.getRGB(443, 446)).getBlue()).isGreaterThan(250);
    }

    /** Far faces are drawn after near ones, so without the depth test they would cover them. */
    @Test
    void theCubeShowsEveryTileOfItsThreeNearFaces() throws IOException {
        BufferedImage image = drawnBy(Cube::main);
        for (int row = 0; row < Cube.TILES; row++) {
            for (int column = 0; column < Cube.TILES; column++) {
                float u = (2 * column + 1f) / Cube.TILES - 1;
                float v = (2 * row + 1f) / Cube.TILES - 1;
                var tile = new Color((row + column) % 2 == 0 ? Cube.LIGHT_TILE : Cube.DARK_TILE);
                assertLit(image, new Vector3f(u, v, 1), tile, 0.55);
                assertLit(image, new Vector3f(1, v, -u), tile, 0.2);
                assertLit(image, new Vector3f(u, 1, -v), tile, 1);
            }
        }
    }

    private static void assertLit(BufferedImage image, Vector3f point, Color tile, double light) {
        Vector3f clip = Cube.camera().transformProject(point, new Vector3f());
        var seen = new Color(image.getRGB((int) ((1 + clip.x) * Cube.SIZE / 2), (int) ((1 - clip.y) * Cube.SIZE / 2)));
        assertThat(linear(seen.getGreen())).as("at %s", point).isCloseTo(linear(tile.getGreen()) * light, within(0.01));
    }

    private static double linear(int srgb) {
        return Math.pow((srgb / 255.0 + 0.055) / 1.055, 2.4);
    }

    @Test
    void everyParticleFollowsItsCircle() {
        List<Particles.Star> start = Particles.bar();
        List<Particles.Star> end;
        try (Gpu gpu = Gpu.open()) {
            GpuBuffer stars = gpu.createBuffer(Particles.STARS, start);
            Particles.simulate(gpu, stars);
            end = stars.readList(Particles.STARS, Particles.Star.class);
        }
        double worst = 0;
        for (int i = 0; i < start.size(); i++) {
            Vector2d from = start.get(i).position();
            double radius = from.length();
            double angle = Math.atan2(from.y, from.x) + Particles.STEPS * Particles.STEP_SECONDS / radius;
            worst = Math.max(worst, end.get(i).position().distance(radius * Math.cos(angle), radius * Math.sin(angle)));
        }
        assertThat(worst).isLessThan(0.01);
    }

    @Test
    void theParticlesAreDrawnWhereTheArmsHaveWoundTo() throws IOException {
        BufferedImage image = drawnBy(Particles::main);
        for (double radius : List.of(0.4, 0.6, 0.8)) {
            double arm = Particles.STEPS * Particles.STEP_SECONDS / radius;
            assertThat(blueAround(image, radius, arm)).isGreaterThan(4 * blueAround(image, radius, arm + Math.PI / 2));
        }
    }

    private static int blueAround(BufferedImage image, double radius, double angle) {
        int half = image.getWidth() / 2;
        int x = (int) (half * (1 + radius * Math.cos(angle)));
        int y = (int) (half * (1 - radius * Math.sin(angle)));
        return Arrays.stream(image.getRGB(x - 3, y - 3, 7, 7, null, 0, 7))
                .map(pixel -> pixel & 0xff)
                .sum();
    }

    @Test
    void theReductionIsExactAndItsTimeIsWithinTheWallClocks() throws IOException {
        long start = System.nanoTime();
        String printed = printedBy(Reduction::main);
        double wallMillis = (System.nanoTime() - start) / 1e6;
        Matcher result =
                Pattern.compile("The sum is (\\d+), in (\\S+) ms on .+").matcher(printed);
        assertThat(result.matches()).as(printed).isTrue();
        assertThat(result.group(1)).isEqualTo("499500000");
        assertThat(Double.parseDouble(result.group(2))).isStrictlyBetween(0.0, wallMillis);
    }

    /** Counts every line from the start of {@code main}, which follows the shader, to the end of the file. */
    @ParameterizedTest
    @CsvSource({"HelloCompute, 10", "Triangle, 25"})
    void theFirstExamplesStayShort(String name, int limit) throws IOException {
        String source = Files.readString(Path.of("src/main/java/dev/swell/examples/library", name + ".java"));
        assertThat(source.substring(source.indexOf("public static void main")).lines())
                .hasSizeLessThanOrEqualTo(limit);
    }

    private BufferedImage drawnBy(Program program) throws IOException {
        Path file = folder.resolve("picture.png");
        program.run(new String[] {file.toString()});
        return ImageIO.read(file.toFile());
    }

    private static String printedBy(Program program) throws IOException {
        PrintStream out = System.out;
        var printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, UTF_8));
        try {
            program.run(new String[0]);
        } finally {
            System.setOut(out);
        }
        return printed.toString(UTF_8).strip();
    }
}
