package dev.swell.examples.host;

import dev.swell.export.Clip;
import dev.swell.export.Export;
import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.webgpu.Gpu;
import java.nio.file.Path;

/** Films a shader file with a parameter set. The arguments are the path of pool.wgsl and the file to write. */
public final class Film {
    public static void main(String[] args) {
        Effect storm = Effect.load(Path.of(args[0])).with("rain", 30);
        try (Gpu gpu = Renderer.openGpu();
                Renderer renderer = new Renderer(gpu, storm)) {
            Export.to(Path.of(args[1]), Clip.of(1, 25)).write(renderer, Frame.of(320, 180));
        }
    }
}
