package dev.swell.host.internal.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import org.jspecify.annotations.Nullable;

/** A key for what was made from a file, which differs once the file is changed or replaced. */
public record FileVersion(Path file, @Nullable Object key, long size, FileTime changed) {
    public static FileVersion of(Path file) {
        try {
            BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
            return new FileVersion(file.toAbsolutePath(), now.fileKey(), now.size(), now.lastModifiedTime());
        } catch (IOException e) {
            throw Failures.of("read", file, e);
        }
    }
}
