package dev.swell.host;

import dev.swell.host.internal.Media;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where one of an effect's images comes from. Equal sources share a texture. */
sealed interface ImageSource {
    record InFile(Path path) implements ImageSource {}

    record InMemory(BufferedImage image) implements ImageSource {}

    /** The picture that the host draws when it is given none. */
    record Generated(int width, int height) implements ImageSource {
        /** Halves the picture while it keeps two texels to a pixel, since the whole takes seconds on a CPU. */
        static Generated toCover(int frameWidth, int frameHeight) {
            int width = 1920;
            int height = 1200;
            while (width > 240 && width >= 4 * frameWidth && height >= 4 * frameHeight) {
                width /= 2;
                height /= 2;
            }
            return new Generated(width, height);
        }
    }

    /** One of the caller's textures, by its place among those of the frame. */
    record Live(int index) implements ImageSource {}

    /** A site's media: from its file, or made if there is none. */
    record OfSite(Media media, @Nullable Path file) implements ImageSource {}

    /** One transparent texel. */
    record None() implements ImageSource {}
}
