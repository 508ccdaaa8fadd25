package dev.swell.canvas;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;

/** Where a headless canvas's frames go, and how many there are. */
record PictureFiles(Path file, int frames) {
    private static final Pattern NUMBER = Pattern.compile("%(0[1-9])?d");

    PictureFiles {
        if (frames < 1) {
            throw new IllegalArgumentException("a headless canvas draws at least 1 frame, not " + frames);
        }
        if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
            throw new IllegalArgumentException("a headless canvas writes PNG, so '" + file + "' must end in .png");
        }
    }

    static Optional<PictureFiles> fromProperties() {
        String file = System.getProperty("swell.canvas.output", "");
        String frames = System.getProperty("swell.canvas.frames", "1").strip();
        try {
            return file.isEmpty()
                    ? Optional.empty()
                    : Optional.of(new PictureFiles(Path.of(file), Integer.parseInt(frames)));
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("swell.canvas.frames must be a whole number, not '" + frames + "'", e);
        }
    }

    boolean isSequence() {
        return NUMBER.matcher(file.getFileName().toString()).find();
    }

    void write(int index, BufferedImage picture) {
        Matcher number = NUMBER.matcher(file.getFileName().toString());
        Path named =
                file.resolveSibling(number.replaceFirst(place -> String.format(Locale.ROOT, place.group(), index)));
        try {
            Path folder = named.toAbsolutePath().getParent();
            if (folder != null && !Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            try (OutputStream out = Files.newOutputStream(named)) {
                ImageIO.write(picture, "png", out);
            }
        } catch (IOException e) {
            throw new CanvasException("cannot write " + named + ": " + e, e);
        }
    }
}
