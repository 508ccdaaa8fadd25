package dev.swell.examples.host;

import dev.swell.effects.Effects;
import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.webgpu.Gpu;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import javax.imageio.ImageIO;

/** Gets a frame as an image, which it saves in the PNG file that the argument names, and as bytes. */
public final class Still {
    public static void main(String[] args) throws IOException {
        Effect effect = Effects.load("ocean");
        try (Gpu gpu = Renderer.openGpu();
                Renderer renderer = new Renderer(gpu, effect)) {
            Frame frame = Frame.of(640, 360).at(3);
            BufferedImage image = renderer.image(frame);
            byte[] rgba = renderer.pixels(frame);

            ImageIO.write(image, "png", new File(args.length > 0 ? args[0] : "ocean.png"));
            System.out.println("The top left pixel has red " + Byte.toUnsignedInt(rgba[0]));
        }
    }
}
