package dev.swell.examples.water;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IslandTest {
    private static Color at(BufferedImage picture, double x, double y) {
        return new Color(picture.getRGB((int) (x * picture.getWidth()), (int) (y * picture.getHeight())));
    }

    @Test
    void itDrawsAGreenIslandInABlueSeaInAHundredLines(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("island.png");
        System.setProperty("swell.canvas.output", file.toString());
        try {
            Island.main(new String[0]);
        } finally {
            System.clearProperty("swell.canvas.output");
        }
        BufferedImage picture = ImageIO.read(file.toFile());
        assertThat(at(picture, 0.5, 0.3)).matches(land -> land.getGreen() > land.getBlue() + 10);
        assertThat(at(picture, 0.03, 0.34)).matches(sea -> sea.getBlue() > sea.getRed() + 30);
        assertThat(at(picture, 0.05, 0.1)).matches(sky -> sky.getBlue() > 180);
        assertThat(Files.readAllLines(Path.of("src/main/java/dev/swell/examples/water/Island.java")))
                .hasSizeLessThanOrEqualTo(100);
    }
}
