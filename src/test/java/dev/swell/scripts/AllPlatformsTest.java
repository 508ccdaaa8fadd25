package dev.swell.scripts;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** The canvas's jar from a build for all platforms. {@link PlainMavenTest} covers wgpu-native's part in that. */
@EnabledIfSystemProperty(named = "canvas.jar", matches = ".+", disabledReason = "it needs -Pall-platforms verify")
class AllPlatformsTest {
    private final Path jar = Path.of(System.getProperty("canvas.jar"));

    @Test
    void itHasEachLibraryWhereLwjglLooks() throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            List<String> names = zip.stream().map(ZipEntry::getName).toList();
            for (String processor : List.of("x64", "arm64")) {
                assertThat(names)
                        .contains(
                                "linux/" + processor + "/org/lwjgl/liblwjgl.so",
                                "linux/" + processor + "/org/lwjgl/sdl/libSDL3.so",
                                "macos/" + processor + "/org/lwjgl/liblwjgl.dylib",
                                "macos/" + processor + "/org/lwjgl/sdl/libSDL3.dylib",
                                "windows/" + processor + "/org/lwjgl/lwjgl.dll",
                                "windows/" + processor + "/org/lwjgl/sdl/SDL3.dll");
            }
        }
    }

    @Test
    void theModuleDoesNotHideThem() {
        var module = ModuleFinder.of(jar).find("dev.swell.canvas").orElseThrow();
        assertThat(module.descriptor().packages()).isNotEmpty().allMatch(name -> name.startsWith("dev.swell.canvas"));
    }
}
