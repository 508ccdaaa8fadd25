package dev.swell.host.internal;

import dev.swell.SwellException;
import dev.swell.internal.Failures;
import dev.swell.internal.TextFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** Where shader text comes from: the disk, or Swell's own jar. */
public sealed interface ShaderFile {
    /** The limit on one shader file. */
    int MAX_MEBIBYTES = 4;

    /** Returns the name to show in messages. */
    String name();

    /** Returns a value that is the same for every path to this file. */
    Object identity();

    /** Reads the text. */
    String read();

    /** Finds a file by a path relative to this one's folder. */
    ShaderFile neighbour(String path);

    /** A user's file. */
    record OnDisk(Path path) implements ShaderFile {
        @Override
        public String name() {
            return path.toString();
        }

        @Override
        public Object identity() {
            try {
                return path.toRealPath();
            } catch (IOException e) {
                throw Failures.of("read", path, e);
            }
        }

        @Override
        public String read() {
            return TextFiles.read(path, MAX_MEBIBYTES);
        }

        @Override
        public OnDisk neighbour(String relative) {
            try {
                return new OnDisk(path.resolveSibling(relative.replace('\\', '/')));
            } catch (InvalidPathException e) {
                throw new SwellException("'" + relative + "' cannot be a file's name: " + e.getReason(), e);
            }
        }
    }

    /** A resource on the class path, named by its absolute path there. */
    record InJar(Class<?> owner, String name) implements ShaderFile {
        /** Finds one of Swell's own, by its path under {@code src/main/wgsl}. */
        public static InJar own(String path) {
            return new InJar(ShaderFile.class, "/dev/swell/wgsl/" + path);
        }

        @Override
        public Object identity() {
            return name;
        }

        @Override
        public String read() {
            try (InputStream in = owner.getResourceAsStream(name)) {
                if (in == null) {
                    throw new SwellException("there is no " + name + " on the class path");
                }
                return new String(in.readAllBytes(), StandardCharsets.UTF_8);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        @Override
        public InJar neighbour(String relative) {
            return new InJar(owner, java.net.URI.create(name).resolve(relative).getPath());
        }
    }
}
