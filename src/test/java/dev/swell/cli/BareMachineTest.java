package dev.swell.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.testing.Child;
import dev.swell.testing.Pictures;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The command in a process of its own, on a machine that lacks something. */
class BareMachineTest {
    @TempDir
    Path folder;

    private ProcessBuilder withNoDisplay(String... arguments) {
        ProcessBuilder swell = Child.swell(arguments).directory(folder.toFile());
        swell.environment().remove("DISPLAY");
        swell.environment().remove("WAYLAND_DISPLAY");
        return swell;
    }

    private static void assertFails(Child.Result result, String... named) {
        assertThat(result.status()).as(result.err()).isEqualTo(1);
        assertThat(result.err()).startsWith("swell: ").contains(named).hasLineCount(1);
    }

    @Test
    void withNoDisplayTheDemoGoesToANewFile() throws IOException {
        Path older = Files.writeString(folder.resolve("swell.png"), "mine");
        Child.Result result = Child.run(withNoDisplay());
        assertThat(result.status()).as(result.err()).isZero();
        assertThat(result.err()).contains("no display").hasLineCount(1);
        assertThat(older).hasContent("mine");
        BufferedImage sea = Pictures.read(Path.of(result.out().strip()));
        assertThat(sea.getWidth()).isEqualTo(1280);
        int[] water = Pictures.rgb(sea, 900, 700);
        assertThat(water[2]).isGreaterThan(water[0]);
    }

    @Test
    void withNoDisplayRunPointsToRender() {
        assertFails(Child.run(withNoDisplay("run", "ocean")), "display", "render");
    }

    @Test
    void withNoDriverRenderPointsToInfoWhichNamesTheCause() throws IOException {
        Path older = Files.writeString(folder.resolve("old.png"), "mine");
        ProcessBuilder render = withNoDisplay("render", "ocean", "-o", "old.png");
        ProcessBuilder info = withNoDisplay("info");
        render.environment().put("VK_DRIVER_FILES", folder + "/gone.json");
        info.environment().put("VK_DRIVER_FILES", folder + "/gone.json");
        assertFails(Child.run(render), "adapter", "driver");
        assertThat(older).hasContent("mine");
        assertFails(Child.run(info), "gone.json, which does not exist");
    }

    @Test
    void aMissingNativeLibraryIsNamed() {
        ProcessBuilder swell = withNoDisplay("render", "ocean", "-o", "new.png");
        swell.command().replaceAll(word -> word.replaceFirst("(-Dswell.webgpu.library=).*", "$1gone.so"));
        assertFails(Child.run(swell), "gone.so", "swell.webgpu.library");
        assertThat(folder).isEmptyDirectory();
    }
}
