package dev.swell.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.host.internal.media.Images;
import dev.swell.testing.Pictures;
import dev.swell.testing.TestGpu;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureDescriptor;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.TextureUsage;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EnlargingTest {
    private static final int SIDE = 200;
    private static final Frame SMALL = Frame.of(140, 140);

    /** Rings of two greys, whose edges run in every direction and are a pixel wide at any size. */
    private static final String RINGS = """
            fn pixel(p: vec2f) -> vec4f {
                let inside = (abs(fract(length(p / frame.size - 0.5) * 12) - 0.5) - 0.25) / 12 * frame.size.y;
                return vec4f(vec3f(0.2 + 0.6 * smoothstep(-0.8, 0.8, inside)), 1);
            }""";

    @ParameterizedTest
    @EnumSource(names = {"RGBA8_UNORM", "RGBA8_UNORM_SRGB"})
    void edgesComeNearerToTheFullPictureThanByABilinearStretchWithNoHalo(TextureFormat format, @TempDir Path folder) {
        try (Renderer renderer = new Renderer(TestGpu.get(), TestGpu.effect(folder, RINGS));
                Texture target = TestGpu.get()
                        .createTexture(new TextureDescriptor(SIDE, SIDE, format)
                                .usage(TextureUsage.RENDER_ATTACHMENT, TextureUsage.COPY_SRC))) {
            BufferedImage full = renderer.image(Frame.of(SIDE, SIDE));
            BufferedImage stretched = Pictures.solid(SIDE, SIDE, 0);
            Graphics2D graphics = stretched.createGraphics();
            graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
            graphics.drawImage(renderer.image(SMALL), 0, 0, SIDE, SIDE, null);
            graphics.dispose();

            renderer.draw(SMALL, target);
            BufferedImage enlarged = Images.fromRgba(target.readBytes(), SIDE, SIDE, false);
            assertThat(Pictures.compare(enlarged, full).psnr())
                    .isGreaterThan(Pictures.compare(stretched, full).psnr() + 2);
            assertThat(Arrays.stream(enlarged.getRGB(0, 0, SIDE, SIDE, null, 0, SIDE))
                            .map(rgb -> rgb & 0xff))
                    .allMatch(grey -> grey >= 50 && grey <= 205);
        }
    }
}
