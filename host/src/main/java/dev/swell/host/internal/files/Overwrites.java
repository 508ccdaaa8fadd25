package dev.swell.host.internal.files;

import dev.swell.SwellException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Keeps a job from writing over what it reads. */
public final class Overwrites {
    private Overwrites() {}

    /**
     * Checks that no output is an input, however the two are spelled or linked.
     *
     * @throws SwellException with both names, if one is
     */
    public static void refuse(Stream<Path> outputs, Stream<Path> inputs) {
        Map<Object, Path> read = new HashMap<>();
        inputs.forEach(input -> identity(input).ifPresent(key -> read.putIfAbsent(key, input)));
        if (read.isEmpty()) {
            return;
        }
        outputs.forEach(output -> identity(output).map(read::get).ifPresent(input -> {
            throw new SwellException(
                    "cannot write " + output + ": that would replace the input " + input + "; choose another name");
        }));
    }

    /** Windows gives files no keys. A file that cannot be found has nothing to lose. */
    private static Optional<Object> identity(Path file) {
        try {
            Object key = Files.readAttributes(file, BasicFileAttributes.class).fileKey();
            return Optional.of(key == null ? file.toRealPath() : key);
        } catch (IOException _) {
            return Optional.empty();
        }
    }
}
