package dev.swell.effects;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.testing.Child;
import dev.swell.testing.Pictures;
import dev.swell.water.Hull;
import dev.swell.water.Lamp;
import dev.swell.water.Scene;
import dev.swell.water.SeaState;
import dev.swell.water.Wakes;
import dev.swell.water.Water;
import dev.swell.water.Waves;
import dev.swell.webgpu.ColorAttachment;
import dev.swell.webgpu.DepthStencilAttachment;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.RenderPassDescriptor;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureFormat;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** OpenGL may not draw into 32-bit floats, nor load from a depth texture, and the water needs neither. */
class WaterOnOpenGlTest {
    private static final int SIDE = 64;

    /** Draws the water, with a wake, drops, a lamp, a shadow and a dry hull, in front of a red backdrop, and prints the backend. */
    public static final class Program {
        private Program() {}

        public static void main(String[] file) {
            try (Gpu gpu = Gpu.open();
                    Water water = new Water(gpu, new Waves(SeaState.wind(5)), Water.Quality.LOW)) {
                Wakes.Trail hull = water.wakes().trail(2, 1, 5);
                hull.moveTo(-20, -2, 1.5, -5);
                hull.moveTo(2, -1, 1.5, 2);
                water.wakes().drop(1, 2, 1, 0.5, 1);
                water.wakes().drop(0, -35, 5, 3, 0);
                Texture color = gpu.createTexture(SIDE, SIDE, TextureFormat.RGBA8_UNORM);
                Texture depth = gpu.createTexture(SIDE, SIDE, TextureFormat.DEPTH32_FLOAT);
                var view = new Matrix4d().lookAt(0, 3, 10, 0, 1, 0, 0, 1, 0);
                var lens = new Matrix4d().perspective(1, 1, 1, 50, true);
                var backdrop = new RenderPassDescriptor(new ColorAttachment(color).clear(0.9, 0.1, 0, 1))
                        .depthStencil(new DepthStencilAttachment(depth).clearDepth(0.95f));
                water.setLamps(List.of(Lamp.at(1, 2, 3, new Vector3f(0, 30, 0))));
                Texture shadow = gpu.createTexture(1, 1, TextureFormat.DEPTH32_FLOAT);
                var dark = new RenderPassDescriptor().depthStencil(new DepthStencilAttachment(shadow).clearDepth(0.1f));
                Scene scene = new Scene(view, lens, color, depth)
                        .shadow(
                                shadow,
                                new Matrix4d().ortho(-9, -1, -9, 9, -9, 9, true).rotateX(Math.PI / 2))
                        .keepDry(Hull.box(1, 2, 1), new Matrix4d().translation(1.5, 0, 5));
                gpu.submit(commands ->
                        water.draw(commands.renderPass(dark, _ -> {}).renderPass(backdrop, _ -> {}), scene, 2));
                byte[] bytes = color.readBytes();
                var picture = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_RGB);
                for (int i = 0; i < 3 * SIDE * SIDE; i++) {
                    picture.getRaster().setSample(i / 3 % SIDE, i / 3 / SIDE, i % 3, bytes[i / 3 * 4 + i % 3] & 255);
                }
                Pictures.write(picture, Path.of(file[0]));
                System.out.println(gpu.adapter().backend());
            }
        }
    }

    @Test
    void aSceneWithAReflectionLooksAsItDoesOnVulkan(@TempDir Path folder) {
        Path onOpenGl = folder.resolve("opengl.png");
        Path onVulkan = folder.resolve("vulkan.png");
        Child.Result result = Child.run(Child.withNoVulkan(Child.java(Program.class, onOpenGl.toString())));
        assertThat(result.out()).as(result.err()).isEqualTo("OPENGL\n");
        assertThat(Child.run(Child.java(Program.class, onVulkan.toString())).out())
                .isEqualTo("VULKAN\n");
        BufferedImage picture = Pictures.read(onOpenGl);
        assertThat(Pictures.compare(picture, Pictures.read(onVulkan)).psnr()).isGreaterThan(35);
        // The backdrop is red, and the water in front of it is not.
        assertThat(picture.getRaster().getSample(SIDE / 2, 2, 0)).isGreaterThan(220);
        assertThat(picture.getRaster().getSample(SIDE / 2, SIDE - 2, 0)).isLessThan(120);
    }
}
