package dev.swell.webgpu.internal;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.io.IOException;
import java.io.InputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Loads wgpu-native once: from the path in a system property, or else from this jar. */
public final class NativeLibrary {
    /** The system property that names another copy of the library. */
    private static final String PROPERTY = "swell.webgpu.library";

    /** The one version that the bindings and the safety checks were written for. */
    public static final String VERSION = "27.0.4.0";

    private static final String CURE = "Set -D" + PROPERTY + " to the library file of wgpu-native " + VERSION + ".";

    private static @Nullable SymbolLookup symbols;

    private NativeLibrary() {}

    /**
     * Returns the library's symbols, loading it on the first call. A failed call may be tried again.
     *
     * @throws UnsatisfiedLinkError with the cause and the cure, if the right library cannot be loaded
     */
    public static synchronized SymbolLookup symbols() {
        if (symbols == null) {
            String chosen = System.getProperty(PROPERTY, "");
            symbols = load(chosen.isEmpty() ? bundled() : Path.of(chosen));
        }
        return symbols;
    }

    @SuppressWarnings("restricted")
    static SymbolLookup load(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new UnsatisfiedLinkError("There is no native library at " + file + ". " + CURE);
        }
        SymbolLookup library;
        try {
            library = SymbolLookup.libraryLookup(file, Arena.global());
        } catch (IllegalArgumentException e) {
            throw failure(file + " is not a library that this system can load. " + CURE, e);
        }
        MemorySegment getVersion = library.find("wgpuGetVersion")
                .orElseThrow(() -> new UnsatisfiedLinkError(file + " is not wgpu-native. " + CURE));
        int packed;
        try {
            packed = (int) Linker.nativeLinker()
                    .downcallHandle(getVersion, FunctionDescriptor.of(JAVA_INT))
                    .invokeExact();
        } catch (Throwable e) {
            throw failure(file + " did not tell its version. " + CURE, e);
        }
        String found = (packed >>> 24) + "." + (packed >> 16 & 255) + "." + (packed >> 8 & 255) + "." + (packed & 255);
        if (!found.equals(VERSION)) {
            throw new UnsatisfiedLinkError(file + " is wgpu-native " + found + ", not " + VERSION + ". " + CURE);
        }
        return library;
    }

    private static Path bundled() {
        String name = System.mapLibraryName("wgpu_native");
        String arch = System.getProperty("os.arch");
        URL resource = NativeLibrary.class.getResource("/META-INF/natives/" + arch + "/" + name);
        if (resource == null) {
            throw new UnsatisfiedLinkError("This build of swell-webgpu carries no native library for "
                    + System.getProperty("os.name") + " on " + arch
                    + ". Build it with 'mvn install' on this platform, or with 'mvn install -Pall-platforms' on any. "
                    + CURE);
        }
        try {
            if (resource.getProtocol().equals("file")) {
                return Path.of(resource.toURI());
            }
            try (InputStream in = resource.openStream()) {
                return Unpacker.unpack(in.readAllBytes(), name, Unpacker.cacheFolder());
            }
        } catch (IOException | URISyntaxException e) {
            throw failure("Could not unpack " + name + " (" + e + "). " + CURE, e);
        }
    }

    private static UnsatisfiedLinkError failure(String message, Throwable cause) {
        var error = new UnsatisfiedLinkError(message);
        error.initCause(cause);
        return error;
    }
}
