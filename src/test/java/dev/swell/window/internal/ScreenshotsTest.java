package dev.swell.window.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.testing.Child;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScreenshotsTest {
    public static void main(String[] args) {
        BufferedImage noise = new BufferedImage(256, 256, BufferedImage.TYPE_INT_RGB);
        noise.setRGB(0, 0, 256, 256, new Random(1).ints(256 * 256).toArray(), 0, 256);
        try (Screenshots screenshots = new Screenshots(new Messages())) {
            screenshots.save("noise", noise);
        }
    }

    /** A limit on the size of files fails a write as a full disk does, and needs no privilege. */
    @Test
    void aFullDiskIsNamedAndLeavesNoFile(@TempDir Path folder) {
        ProcessBuilder java = Child.java(ScreenshotsTest.class).directory(folder.toFile());
        java.command().addAll(0, List.of("sh", "-c", "ulimit -f 128; exec \"$@\"", "sh"));
        assertThat(Child.run(java).err()).contains("cannot write " + folder.resolve("noise.png") + ": File too large");
        assertThat(folder).isEmptyDirectory();
    }
}
