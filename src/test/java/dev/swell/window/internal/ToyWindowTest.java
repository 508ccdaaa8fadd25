package dev.swell.window.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ToyWindowTest {
    @Test
    void aShaderThatReadsTheKeyboardGetsTheWindowsKeysAndItsNoteIsSaidOnce(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("toy.glsl"), """
                #pragma iChannel0 keyboard
                uniform float unset;
                #define TOGGLED(code) texelFetch(iChannel0, ivec2(code, 2), 0).x
                void mainImage(out vec4 O, vec2 U) { O = vec4(TOGGLED(50), TOGGLED(80), TOGGLED(188), unset); }""");
        try (Desktop desktop = new Desktop(folder);
                Shown window = new Shown(
                        desktop, App.run("toy.glsl", "--size", "320x200", "--no-panel", "--render-scale", 1))) {
            window.awaitPlaying("toy.glsl");
            assertThat(window.app.awaitErr()).containsOnlyOnce("nothing sets");
            window.key("2");
            window.key("p");
            window.awaitRgb(5, 5, 0xffff00);
            window.key("comma");
            window.awaitRgb(5, 5, 0xffffff);
            window.key("ctrl+p");
            window.awaitTitle(".*toy.glsl.* - paused");
            window.quit();
        }
    }
}
