package natives;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;

/**
 * Gets wgpu-native for the build, which runs this from source: {@code FetchWgpu DIGESTS OUTPUT this|all}.
 *
 * <p>OUTPUT gets {@code lib} and {@code include} for this JVM's platform, and in {@code natives} what the jar carries:
 * that library, or every platform's. On failure the cause and the cure go to standard error.
 */
final class FetchWgpu {
    private final Release release;
    private final Path cache;

    private FetchWgpu(Path digests) {
        release = new Release(digests, variable("SWELL_WGPU_MIRROR"));
        cache = variable("SWELL_CACHE")
                .map(Path::of)
                .or(() -> variable("XDG_CACHE_HOME")
                        .or(() -> variable("LOCALAPPDATA"))
                        .map(folder -> Path.of(folder, "swell")))
                .orElse(Path.of(variable("HOME").orElse(System.getProperty("user.home")), ".cache", "swell"));
    }

    public static void main(String[] args) {
        try {
            new FetchWgpu(Path.of(args[0])).fill(Path.of(args[1]), args[2].equals("all"));
        } catch (IOException e) {
            // The JDK's own subclasses give a path and no cause.
            System.err.println("wgpu-native: " + (e.getClass() == IOException.class ? e.getMessage() : e));
            System.exit(1);
        }
    }

    static Optional<String> variable(String name) {
        return Optional.ofNullable(System.getenv(name)).filter(value -> !value.isEmpty());
    }

    private void fill(Path output, boolean all) throws IOException {
        Parts own = forThisJvm(all);
        own.write(List.of(own.library()), output.resolve("lib"));
        own.write(Parts.HEADERS, output.resolve("include"));
        Path natives = output.resolve("natives");
        own.write(List.of(own.library()), natives.resolve(System.getProperty("os.arch")));
        for (Platform other : Platform.ALL) {
            if (all && !Platform.ofThisJvm().equals(Optional.of(other))) {
                fromRelease(other).write(List.of(other.library()), natives.resolve(other.arch()));
            }
        }
    }

    private Parts forThisJvm(boolean upstreamOnly) throws IOException {
        Optional<Platform> known = Platform.ofThisJvm();
        Optional<String> home = Optional.of(System.getProperty("wgpu.home", ""))
                .filter(value -> !value.isEmpty())
                .or(() -> variable("SWELL_WGPU_HOME"));
        if (home.isPresent()) {
            String library = known.map(Platform::library).orElse(System.mapLibraryName("wgpu_native"));
            try {
                return Parts.inFolder(Path.of(home.get()).toAbsolutePath(), library);
            } catch (IOException e) {
                throw new IOException(
                        e.getMessage() + ". Correct SWELL_WGPU_HOME or -Dwgpu.home, or unset it to have the library"
                                + " fetched",
                        e);
            }
        }
        Platform platform = known.orElseThrow(() -> new IOException("there is no build for "
                + System.getProperty("os.name") + " on " + System.getProperty("os.arch") + ". Build version "
                + Release.VERSION + ", and set SWELL_WGPU_HOME to a folder with its lib"));
        if (upstreamOnly || release.mirror().isPresent()) {
            return fromRelease(platform);
        }
        Optional<Parts> cached = cached(platform, release.digest(platform)).or(() -> cached(platform, "conda-forge"));
        if (cached.isPresent()) {
            return cached.get();
        }
        Optional<Conda> conda = Conda.onPath();
        if (conda.isPresent()) {
            try {
                return keep(conda.get().fetch(platform), platform, "conda-forge");
            } catch (IOException e) {
                System.out.println("conda-forge gave none (" + e.getMessage() + "), so upstream's zip is next");
            }
        }
        return fromRelease(platform);
    }

    private Parts fromRelease(Platform platform) throws IOException {
        String digest = release.digest(platform);
        Optional<Parts> cached = cached(platform, digest);
        return cached.isPresent() ? cached.get() : keep(release.download(platform), platform, digest);
    }

    private Path entry(Platform platform, String origin) {
        return cache.resolve("wgpu-native-%s-%s-%.11s.zip".formatted(Release.VERSION, platform.target(), origin));
    }

    /** A damaged entry counts as none. */
    private Optional<Parts> cached(Platform platform, String origin) {
        try {
            return Optional.of(Parts.inZip(Files.newInputStream(entry(platform, origin)), platform.library()));
        } catch (IOException | IllegalArgumentException _) {
            return Optional.empty();
        }
    }

    /** An entry appears in one step, so builds that run at once need no lock. */
    private Parts keep(Parts parts, Platform platform, String origin) {
        try {
            Path partial = Files.createTempFile(Files.createDirectories(cache), "wgpu-native", ".part");
            try {
                parts.writeZip(partial);
                Files.move(partial, entry(platform, origin), StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(partial);
            }
        } catch (IOException e) {
            System.out.println("the next build will fetch it again (" + e + "); SWELL_CACHE moves the cache");
        }
        return parts;
    }
}
