package dev.swell.cli;

import dev.swell.webgpu.AdapterInfo;
import dev.swell.webgpu.BackendType;
import java.io.File;
import java.lang.foreign.Arena;
import java.lang.foreign.SymbolLookup;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Follows the Vulkan loader's search for a driver, to say where it ends. */
final class DriverSearch {
    private static final List<String> FOLDERS =
            List.of("/usr/share/vulkan/icd.d", "/usr/local/share/vulkan/icd.d", "/etc/vulkan/icd.d");

    private DriverSearch() {}

    /** Returns the driver manifests that the environment selects, if it does. */
    static Optional<String> selection() {
        return Stream.of("VK_DRIVER_FILES", "VK_ICD_FILENAMES")
                .map(name -> Objects.toString(System.getenv(name), ""))
                .filter(files -> !files.isEmpty())
                .findFirst();
    }

    static boolean fellBackOnOpenGl(AdapterInfo adapter) {
        return adapter.backend() == BackendType.OPENGL && System.getProperty("swell.webgpu.backends") == null;
    }

    /** Names the first thing that is missing, and its cure. */
    static String diagnose() {
        if (!System.getProperty("os.name").equals("Linux")) {
            return "update the graphics driver, to have Metal, Direct3D 12 or Vulkan";
        }
        if (!hasLoader()) {
            return "the Vulkan loader, libvulkan.so.1, is missing; install it (Debian: libvulkan1)";
        }
        if (selection().isPresent()) {
            for (String file : selection().get().split(":", -1)) {
                if (!file.isEmpty() && !Files.exists(Path.of(file))) {
                    return "VK_DRIVER_FILES names " + file + ", which does not exist; mend or unset it";
                }
            }
            return "the driver that VK_DRIVER_FILES names did not start; unset it, or see why with VK_LOADER_DEBUG=error";
        }
        if (FOLDERS.stream()
                .map(folder -> new File(folder).list())
                .allMatch(files -> files == null || files.length == 0)) {
            return "no Vulkan driver is installed; install the GPU maker's, or Mesa's (Debian: mesa-vulkan-drivers),"
                    + " which also runs with no GPU";
        }
        return "no installed Vulkan driver started; check that you may open /dev/dri/renderD* (the group 'render'),"
                + " or see why with VK_LOADER_DEBUG=error";
    }

    @SuppressWarnings("restricted")
    private static boolean hasLoader() {
        try (Arena arena = Arena.ofConfined()) {
            return SymbolLookup.libraryLookup("libvulkan.so.1", arena)
                    .find("vkCreateInstance")
                    .isPresent();
        } catch (IllegalArgumentException _) {
            return false;
        }
    }
}
