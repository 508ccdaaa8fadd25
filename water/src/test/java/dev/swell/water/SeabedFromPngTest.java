package dev.swell.water;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's lines that make a coast of a picture. */
class SeabedFromPngTest {
    private static Waves coast(File file) throws IOException {
        Raster png = ImageIO.read(file).getRaster();
        float[] heights = png.getSamples(0, 0, png.getWidth(), png.getHeight(), 0, (float[]) null);
        for (int i = 0; i < heights.length; i++) {
            heights[i] = heights[i] / 65535 * 80 - 30;
        }
        Seabed bed = Seabed.of(heights, png.getWidth(), -png.getWidth(), -png.getHeight(), 2);
        Waves waves = new Waves(SeaState.wind(5).swell(1.5, 11, 0), bed);
        return waves;
    }

    @Test
    void aRampOfGreysIsABeachWithSurf(@TempDir Path folder) throws IOException {
        var ramp = new BufferedImage(100, 150, BufferedImage.TYPE_USHORT_GRAY);
        for (int i = 0; i < 100 * 150; i++) {
            int row = i / 100;
            ramp.getRaster().setSample(i % 100, row, 0, (int) Math.round(((2 * row - 150) / 25.0 + 30) / 80 * 65535));
        }
        File file = folder.resolve("beach.png").toFile();
        ImageIO.write(ramp, "png", file);
        Waves waves = coast(file);
        assertThat(waves.seabed().orElseThrow().height(7, -33)).isCloseTo(-33 / 25.0, within(0.001));
        var inSurf = new double[40];
        for (int i = 0; i < inSurf.length; i++) {
            inSurf[i] = waves.height(0, -33, 1.7 * i);
        }
        assertThat(4 * Measured.deviation(inSurf) / (33 / 25.0)).isBetween(0.4, 0.9);

        String lines =
                Files.readString(Path.of("../docs/coast.md")).replaceFirst("(?s).*```java\\s*(Raster.*?)```.*", "$1");
        assertThat(Files.readString(Path.of("src/test/java/dev/swell/water/SeabedFromPngTest.java")))
                .containsIgnoringWhitespaces(lines);
    }
}
