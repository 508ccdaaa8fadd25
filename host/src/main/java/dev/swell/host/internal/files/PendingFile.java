package dev.swell.host.internal.files;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;

/** A hidden file that takes its final name in one step, once it is whole. Otherwise it is deleted. */
public final class PendingFile implements AutoCloseable {
    private final Path name;
    private final Path target;
    private final Path partial;
    private final boolean replaces;
    private final OnExit cleanup;

    public PendingFile(Path name) {
        this.name = name;
        try {
            replaces = exists(name);
            // Writing to a link changes the file that it points to.
            target = replaces ? name.toRealPath() : name.toAbsolutePath();
            Path hidden = target.resolveSibling(
                    ".swell-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".part");
            partial = hidden;
            cleanup = OnExit.acquire(() -> Files.createFile(hidden), Files::deleteIfExists)
                    .cleanup();
        } catch (IOException e) {
            throw Failures.of("write", name, e);
        }
    }

    /** Returns the first of {@code stem.ext}, {@code stem-2.ext} and so on that nothing in a folder has taken. */
    public static Path freeName(Path folder, String stem, String ending) {
        Path file = folder.resolve(stem + ending);
        for (int i = 2; Files.exists(file, LinkOption.NOFOLLOW_LINKS); i++) {
            file = folder.resolve(stem + "-" + i + ending);
        }
        return file;
    }

    /** Unlike {@link Files#exists}, reports a name that is too long, and one that must not be replaced. */
    private static boolean exists(Path file) throws IOException {
        try {
            BasicFileAttributes found = Files.readAttributes(file, BasicFileAttributes.class);
            if (!found.isRegularFile()) {
                throw new IOException(found.isDirectory() ? "it is a folder" : "it is not an ordinary file");
            }
        } catch (NoSuchFileException _) {
            return false;
        }
        if (!Files.isWritable(file)) {
            throw new IOException("it is read-only");
        }
        return true;
    }

    /** Returns the file to write. */
    public Path partial() {
        return partial;
    }

    /** Tells whether there is an older file under the final name. */
    public boolean replaces() {
        return replaces;
    }

    public void commit() {
        try {
            // Some file systems report a full disk only when they are made to write.
            try (FileChannel channel = FileChannel.open(partial, StandardOpenOption.WRITE)) {
                channel.force(false);
            }
            PosixFileAttributeView view = Files.getFileAttributeView(partial, PosixFileAttributeView.class);
            if (view != null && Files.exists(target)) {
                view.setPermissions(Files.getPosixFilePermissions(target));
            }
            Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw Failures.of("write", name, e);
        }
    }

    @Override
    public void close() {
        cleanup.close();
    }
}
