package dev.swell.export;

import dev.swell.SwellException;
import dev.swell.host.internal.files.Failures;
import dev.swell.host.internal.files.PendingFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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

    /** Returns the numbers of the files that the sequence has already, in order. */
    List<Integer> existingFrames() {
        if (!isSequence()) {
            return List.of();
        }
        Pattern numbered = Pattern.compile(
                Stream.of(NUMBER.split(name(), -1)).map(Pattern::quote).collect(Collectors.joining("(\\d{1,9})")),
                // The file system decides whether case matters.
                Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
        Path folder = path.toAbsolutePath().resolveSibling("");
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> numbered.matcher(String.valueOf(file.getFileName())))
                    .filter(Matcher::matches)
                    .map(match -> Integer.valueOf(match.group(1)))
                    .distinct()
                    .filter(frame -> Files.exists(file(frame)))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw Failures.of("look for older frames in", folder, e);
        }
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
