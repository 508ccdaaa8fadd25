package dev.swell.window.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScaledWindowTest {
    @Test
    void heavyFramesLowerTheScaleLightOnesRestoreItAndF4ShowsThePasses(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("load.wgsl"), """
                fn pixel(p: vec2f) -> vec4f {
                    var x = p.x;
                    for (var i = 0u; i < %s * (frame.buttons & 1); i++) { x = sin(x + p.y); }
                    return vec4f(1, 1, 1 + x * 1e-6, 1);
                }""".formatted(
                        1500 * Runtime.getRuntime().availableProcessors()));
        try (Desktop desktop = new Desktop(folder);
                Shown window = new Shown(desktop, App.run("load.wgsl", "--size", "200x120", "--no-panel"))) {
            window.awaitPlaying("load.wgsl");
            window.point(100, 100);
            desktop.xdotool("mousedown", 1);
            window.awaitTitle(".* - render scale \\d+%");
            assertThat(window.app.awaitErr()).contains("--render-scale 1");
            desktop.xdotool("mouseup", 1);
            window.awaitTitle("Swell - load.wgsl - [\\d.]+ ms");

            window.awaitRgb(100, 16, 0xffffff);
            window.key("F4");
            window.until(() -> assertThat(window.rgb(100, 16) & 0xff).isLessThan(0x40));
            window.quit();
        }
    }
}
