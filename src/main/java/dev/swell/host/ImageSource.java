package dev.swell.host;

import java.awt.image.BufferedImage;
import java.nio.file.Path;

/** Where one of an effect's images comes from. Equal sources share a texture. */
sealed interface ImageSource {
    record InFile(Path path) implements ImageSource {}

    record InMemory(BufferedImage image) implements ImageSource {}

    /** The picture that the host draws when it is given none. */
    record Generated() implements ImageSource {}
}
