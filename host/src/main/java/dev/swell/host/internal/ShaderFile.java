package dev.swell.host.internal;

import dev.swell.SwellException;
import dev.swell.host.internal.files.Failures;
import dev.swell.host.internal.files.TextFiles;
import dev.swell.water.Water;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.apache.commons.io.FilenameUtils;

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

    /** Tells whether there is such a file. */
    boolean exists();

    /** Finds an image that this file names. */
    default Path image(String path) {
        if (neighbour(path) instanceof OnDisk(Path image)) {
            return image;
        }
        throw new SwellException("a shader on the class path cannot name an image; use Effect.withImages");
    }

    /** Tells a watcher of this file, if it is on disk. */
    default void touch(Consumer<Path> touched) {
        if (this instanceof OnDisk(Path path)) {
            touched.accept(path);
        }
    }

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
        public boolean exists() {
            return Files.exists(path);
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

    /** The water library's WGSL, without its bindings, which the host numbers. */
    record OfWater() implements ShaderFile {
        @Override
        public String name() {
            return "<water>";
        }

        @Override
        public Object identity() {
            return this;
        }

        @Override
        public String read() {
            return Water.wgsl(0).replaceAll("(?m)^@group.*\n", "");
        }

        @Override
        public ShaderFile neighbour(String path) {
            return InJar.own("library/" + path);
        }

        @Override
        public boolean exists() {
            return true;
        }
    }

    /** A resource on the class path, named by its absolute path there. */
    record InJar(Class<?> owner, String name) implements ShaderFile {
        /** Finds one of the host's own. */
        public static InJar own(String path) {
            return beside(ShaderFile.class, path);
        }

        /** Finds one of Swell's own, in the jar of a class. */
        public static InJar beside(Class<?> owner, String path) {
            return new InJar(owner, "/dev/swell/wgsl/" + path);
        }

        @Override
        public Object identity() {
            return name;
        }

        @Override
        public String read() {
            try (InputStream in = owner.getResourceAsStream(name)) {
                if (in == null) {
                    throw new SwellException("there is no " + name
                            + (owner.getModule().isNamed()
                                    ? " in a package that " + owner.getModule() + " opens to dev.swell.host"
                                    : " on the class path"));
                }
                return TextFiles.read(in, name, MAX_MEBIBYTES);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        @Override
        public InJar neighbour(String relative) {
            String joined = FilenameUtils.getFullPath(name) + relative;
            String path = FilenameUtils.normalize(relative.startsWith("/") ? relative : joined, true);
            return new InJar(owner, path == null ? joined : path);
        }

        @Override
        public boolean exists() {
            return owner.getResource(name) != null;
        }
    }
}
