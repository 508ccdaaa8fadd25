package dev.swell.webgpu.internal.source;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Notices changes to files by polling, which works through links, renames and network drives alike. */
public final class FileWatch {
    /** The key tells a file from one that was renamed over it with the same time and size. */
    private record Stamp(
            FileTime modified, long size, @Nullable Object key) {}

    private final Map<ShaderFile, Optional<Stamp>> stamps = new HashMap<>();

    /** Notes a file as it is now, there or not. Call it before reading the file, so that no save slips between. */
    public void add(ShaderFile file) {
        stamps.computeIfAbsent(file, FileWatch::stamp);
    }

    public void add(Path file) {
        add(new ShaderFile.OnDisk(file));
    }

    void clear() {
        stamps.clear();
    }

    public boolean changed() {
        return stamps.entrySet().stream().anyMatch(entry -> !entry.getValue().equals(stamp(entry.getKey())));
    }

    private static Optional<Stamp> stamp(ShaderFile file) {
        return file.editable().flatMap(FileWatch::stampOnDisk);
    }

    private static Optional<Stamp> stampOnDisk(Path file) {
        try {
            BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
            return Optional.of(new Stamp(now.lastModifiedTime(), now.size(), now.fileKey()));
        } catch (IOException _) {
            return Optional.empty();
        }
    }
}
