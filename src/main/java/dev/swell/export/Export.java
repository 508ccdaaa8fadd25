package dev.swell.export;

import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.internal.Failures;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import javax.imageio.ImageIO;

/** Writes frames to files. */
public final class Export {
    private Export() {}

    /** Writes one frame as a PNG. A failure leaves an existing file as it was. */
    public static void still(Renderer renderer, Frame frame, Path file) {
        BufferedImage image = renderer.image(frame);
        Path partial = file.resolveSibling("." + file.getFileName() + ".part");
        try {
            try (OutputStream out = Files.newOutputStream(partial)) {
                ImageIO.write(image, "png", out);
            }
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw Failures.of("write", file, e);
        }
    }
}
