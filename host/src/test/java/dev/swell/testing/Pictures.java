package dev.swell.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import javax.imageio.ImageIO;

/** Compares pictures, in 8-bit levels over red, green and blue. */
public final class Pictures {
    private Pictures() {}

    public record Difference(int max, double mean, double psnr) {}

    public static Difference compare(BufferedImage a, BufferedImage b) {
        assertThat(List.of(a.getWidth(), a.getHeight())).as("size").isEqualTo(List.of(b.getWidth(), b.getHeight()));
        int max = 0;
        double sum = 0;
        double squares = 0;
        for (int y = 0; y < a.getHeight(); y++) {
            for (int x = 0; x < a.getWidth(); x++) {
                int[] first = rgb(a, x, y);
                int[] second = rgb(b, x, y);
                for (int channel = 0; channel < 3; channel++) {
                    int gap = Math.abs(first[channel] - second[channel]);
                    max = Math.max(max, gap);
                    sum += gap;
                    squares += gap * gap;
                }
            }
        }
        double samples = 3.0 * a.getWidth() * a.getHeight();
        return new Difference(max, sum / samples, 10 * Math.log10(255 * 255 * samples / squares));
    }

    public static int[] rgb(BufferedImage image, int x, int y) {
        int packed = image.getRGB(x, y);
        return new int[] {(packed >> 16) & 0xff, (packed >> 8) & 0xff, packed & 0xff};
    }

    public static BufferedImage solid(int width, int height, int rgb) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        int[] pixels = new int[width * height];
        Arrays.fill(pixels, rgb);
        image.setRGB(0, 0, width, height, pixels, 0, width);
        return image;
    }

    public static BufferedImage read(Path file) {
        try {
            return Objects.requireNonNull(ImageIO.read(file.toFile()), file + " is no image");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Path write(BufferedImage image, Path png) {
        try {
            ImageIO.write(image, "png", png.toFile());
            return png;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
