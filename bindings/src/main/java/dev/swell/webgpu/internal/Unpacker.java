package dev.swell.webgpu.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;

/** Puts the library where the system can load it, so that no process ever sees half a file. */
final class Unpacker {
    private Unpacker() {}

    /** The user's own cache. A shared temporary folder would let another user plant a library. */
    static Path cacheFolder() {
        for (String variable : List.of("XDG_CACHE_HOME", "LOCALAPPDATA")) {
            String folder = System.getenv(variable);
            if (folder != null && !folder.isEmpty()) {
                return Path.of(folder, "swell");
            }
        }
        return Path.of(System.getProperty("user.home"), ".cache", "swell");
    }

    /** Returns a file that holds exactly {@code content}: in the cache, or else in a private temporary folder. */
    static Path unpack(byte[] content, String name, Path cache) throws IOException {
        var checksum = new CRC32();
        checksum.update(content);
        String folder = "wgpu-native-" + NativeLibrary.VERSION + "-" + Long.toHexString(checksum.getValue());
        try {
            return install(content, cache.resolve(folder).resolve(name));
        } catch (IOException cacheUnusable) {
            Path temporary = Files.createTempDirectory("swell-webgpu");
            Path file = temporary.resolve(name);
            temporary.toFile().deleteOnExit();
            file.toFile().deleteOnExit();
            return Files.write(file, content);
        }
    }

    private static Path install(byte[] content, Path file) throws IOException {
        if (holds(file, content)) {
            return file;
        }
        Path folder = Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
        Path part = Files.createTempFile(folder, "unpacking", ".part");
        try {
            Files.write(part, content);
            Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            // Windows refuses to replace a library that the winner of a race has already loaded.
            if (!holds(file, content)) {
                throw e;
            }
        } finally {
            Files.deleteIfExists(part);
        }
        return file;
    }

    private static boolean holds(Path file, byte[] content) throws IOException {
        return Files.isRegularFile(file) && Arrays.equals(Files.readAllBytes(file), content);
    }
}
