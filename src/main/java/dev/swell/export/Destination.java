package dev.swell.export;

import dev.swell.SwellException;
import dev.swell.internal.Failures;
import dev.swell.internal.PendingFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;

/** The name that output goes under: one file, or one for each frame if it has a place for a number. */
record Destination(Path path, Format format) {
    /** As in printf, except that the %d of "100%done" is just text. */
    private static final Pattern NUMBER = Pattern.compile("%(0[1-9])?d(?!\\p{L})");

    boolean isSequence() {
        return !format.isVideo() && NUMBER.matcher(name()).find();
    }

    Path file(int frame) {
        if (!isSequence()) {
            return path;
        }
        return path.resolveSibling(
                NUMBER.matcher(name()).replaceAll(number -> String.format(Locale.ROOT, number.group(), frame)));
    }

    /** Fails now for any reason that the first file is sure to fail later. Makes a sequence's folder. */
    void prepare(int firstFrame) {
        Path folder = path.getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            if (Files.exists(folder)) {
                throw new SwellException("cannot write " + path + ": " + folder + " is not a folder");
            }
            if (!isSequence()) {
                throw new SwellException(
                        "cannot write " + path + ": there is no folder " + folder + "; create it first");
            }
            try {
                Files.createDirectories(folder);
            } catch (IOException e) {
                throw Failures.of("create the folder", folder, e);
            }
        }
        new PendingFile(file(firstFrame)).close();
    }

    private String name() {
        return String.valueOf(path.getFileName());
    }
}
