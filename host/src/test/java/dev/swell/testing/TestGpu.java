package dev.swell.testing;

import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.webgpu.Gpu;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** One device for all tests, and the short way to draw on it. */
public final class TestGpu {
    private static final Gpu GPU = Renderer.openGpu("");

    private TestGpu() {}

    public static Gpu get() {
        return GPU;
    }

    public static BufferedImage draw(Effect effect, Frame frame) {
        try (Renderer renderer = new Renderer(GPU, effect)) {
            return renderer.image(frame);
        }
    }

    /** Saves shader text in a folder and loads it. */
    public static Effect effect(Path folder, String wgsl) {
        try {
            return Effect.load(Files.writeString(folder.resolve("effect.wgsl"), wgsl));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
