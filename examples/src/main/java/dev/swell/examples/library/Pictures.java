package dev.swell.examples.library;

import dev.swell.webgpu.Texture;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import javax.imageio.ImageIO;

/** Saves what the larger examples draw. */
final class Pictures {
    private Pictures() {}

    /** Writes an opaque BGRA8 texture as a PNG file. */
    static void save(Texture texture, String file) throws IOException {
        var image = new BufferedImage(texture.width(), texture.height(), BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, texture.width(), texture.height(), texture.readInts(), 0, texture.width());
        ImageIO.write(image, "png", new File(file));
    }
}
