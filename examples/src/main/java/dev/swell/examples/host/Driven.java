package dev.swell.examples.host;

import dev.swell.export.Export;
import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.webgpu.Gpu;
import java.nio.file.Path;

/** Gives a shader a Java side, and saves a frame in the picture that the argument names. */
public final class Driven {
    public static void main(String[] args) {
        Effect orbit = Effect.load(Driven.class, "moon.wgsl").withDriver(() -> stage -> {
            double angle = stage.frame().time();
            stage.data("moon").field("place").set(100 * Math.cos(angle), 100 * Math.sin(angle));
            stage.data("moon").field("radius").set(20);
        });
        try (Gpu gpu = Renderer.openGpu();
                Renderer renderer = new Renderer(gpu, orbit)) {
            Export.to(Path.of(args[0])).write(renderer, Frame.of(256, 256).at(Math.PI));
        }
    }
}
