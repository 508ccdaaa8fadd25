package dev.swell.webgpu.internal.source;

import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleReader;
import java.lang.module.ResolvedModule;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Where shader text comes from. What fails throws a {@link FileException}. */
public sealed interface ShaderFile {
    /** The limit on one shader file. */
    int MAX_MEBIBYTES = 4;

    /** Returns the name to show in messages. */
    String name();

    /** Returns a value that is the same for every path to this file. */
    default Object identity() {
        return name();
    }

    /** Reads the text. */
    String read();

    /** Finds a file by a path relative to this one's folder. */
    ShaderFile neighbour(String path);

    /** Tells whether there is such a file. */
    boolean exists();

    /** Returns the file on disk in which an editor can change this one. */
    Optional<Path> editable();

    /** Tells a watcher of this file, if it was named by its path. */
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
                throw TextFile.unreadable(path, e);
            }
        }

        @Override
        public String read() {
            return TextFile.read(path, MAX_MEBIBYTES);
        }

        @Override
        public OnDisk neighbour(String relative) {
            try {
                return new OnDisk(path.resolveSibling(relative.replace('\\', '/')));
            } catch (InvalidPathException e) {
                throw new FileException("'" + relative + "' cannot be a file's name: " + e.getReason(), e);
            }
        }

        @Override
        public boolean exists() {
            return Files.exists(path);
        }

        @Override
        public Optional<Path> editable() {
            return Optional.of(path);
        }
    }

    /**
     * Text that a program has made.
     *
     * @param beside the file whose neighbours it shares, if there is one
     */
    record InMemory(String name, String text, @Nullable ShaderFile beside) implements ShaderFile {
        @Override
        public String read() {
            return text;
        }

        @Override
        public ShaderFile neighbour(String path) {
            if (beside == null) {
                throw new FileException(
                        "a string has no folder in which to find \"" + path + "\"; use ShaderSource.load", null);
            }
            return beside.neighbour(path);
        }

        @Override
        public boolean exists() {
            return true;
        }

        @Override
        public Optional<Path> editable() {
            return Optional.empty();
        }
    }

    /** A resource on the class path or in its owner's module, named by its absolute path there. */
    record InJar(Class<?> owner, String name) implements ShaderFile {
        /** Finds one by a name as {@link Class#getResource} takes it. */
        public static InJar of(Class<?> owner, String resource) {
            return new InJar(owner, "/" + owner.getPackageName().replace('.', '/') + "/").neighbour(resource);
        }

        /** Finds one of Swell's own, in the jar of a class. */
        public static InJar beside(Class<?> owner, String path) {
            return new InJar(owner, "/dev/swell/wgsl/" + path);
        }

        @Override
        public String read() {
            try {
                Optional<URL> found = find();
                if (found.isEmpty()) {
                    Module module = owner.getModule();
                    throw new FileException(
                            "there is no " + name + (module.isNamed() ? " in " + module : " on the class path"), null);
                }
                try (InputStream in = found.orElseThrow().openStream()) {
                    return TextFile.read(in, name, MAX_MEBIBYTES);
                }
            } catch (IOException e) {
                throw TextFile.unreadable(name, e);
            }
        }

        /** A class hides the resources of a package that is not open, so then its module is asked. */
        private Optional<URL> find() throws IOException {
            URL open = owner.getResource(name);
            ModuleLayer layer = owner.getModule().getLayer();
            if (open != null || layer == null) {
                return Optional.ofNullable(open);
            }
            ResolvedModule module = layer.configuration()
                    .findModule(owner.getModule().getName())
                    .orElseThrow();
            try (ModuleReader reader = module.reference().open()) {
                Optional<URI> found = reader.find(name.substring(1));
                return found.isEmpty()
                        ? Optional.empty()
                        : Optional.of(found.orElseThrow().toURL());
            }
        }

        /** A jar knows nothing of {@code ..}, so the path is worked out here. */
        @Override
        public InJar neighbour(String relative) {
            String path = relative.replace('\\', '/');
            String folder = path.startsWith("/") ? "" : name.substring(0, name.lastIndexOf('/') + 1);
            Deque<String> parts = new ArrayDeque<>();
            for (String part : (folder + path).split("/", -1)) {
                if (part.equals("..") && !parts.isEmpty() && !parts.getLast().equals("..")) {
                    parts.removeLast();
                } else if (!part.isEmpty() && !part.equals(".")) {
                    parts.add(part);
                }
            }
            return new InJar(owner, "/" + String.join("/", parts));
        }

        @Override
        public boolean exists() {
            try {
                return find().isPresent();
            } catch (IOException _) {
                return false;
            }
        }

        @Override
        public Optional<Path> editable() {
            try {
                Optional<URL> file = find().filter(url -> url.getProtocol().equals("file"));
                return file.isEmpty()
                        ? Optional.empty()
                        : Optional.of(Path.of(file.orElseThrow().toURI()));
            } catch (IOException | URISyntaxException | IllegalArgumentException _) {
                return Optional.empty();
            }
        }
    }
}
