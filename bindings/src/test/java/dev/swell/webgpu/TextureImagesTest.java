package dev.swell.webgpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.swell.webgpu.support.GpuTest;
import java.awt.image.BufferedImage;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TextureImagesTest extends GpuTest {
    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    private static BufferedImage noise(int type, long seed) {
        var image = new BufferedImage(9, 9, type);
        image.setRGB(0, 0, 9, 9, new Random(seed).ints(81).toArray(), 0, 9);
        return image.getSubimage(1, 2, 5, 5);
    }

    @ParameterizedTest
    @EnumSource(names = {"RGBA8_UNORM", "BGRA8_UNORM_SRGB", "RGBA16_FLOAT", "RGBA32_FLOAT"})
    void everyTypeOfColourImageComesBackTheSame(TextureFormat format) {
        for (int type = BufferedImage.TYPE_INT_RGB; type <= BufferedImage.TYPE_BYTE_INDEXED; type++) {
            if (type != BufferedImage.TYPE_BYTE_GRAY && type != BufferedImage.TYPE_USHORT_GRAY) {
                BufferedImage image = noise(type, type);
                BufferedImage back = TextureImages.toImage(TextureImages.toTexture(gpu, format, image));
                assertThat(pixels(back)).as("type %s", type).isEqualTo(pixels(image));
                assertThat(back.getColorModel().hasAlpha())
                        .isEqualTo(image.getColorModel().hasAlpha());
            }
        }
    }

    @Test
    void greyKeepsItsLevelsAndItsSixteenBits() {
        var grey = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
        grey.getRaster().setSample(0, 0, 0, 100);
        assertThat(TextureImages.toTexture(gpu, TextureFormat.RGBA8_UNORM_SRGB, grey)
                        .readBytes())
                .containsExactly(100, 100, 100, -1);
        assertThat(pixels(TextureImages.toImage(TextureImages.toTexture(gpu, TextureFormat.R8_UNORM, grey))))
                .containsExactly(0xff646464);
        var heights = new BufferedImage(1, 1, BufferedImage.TYPE_USHORT_GRAY);
        heights.getRaster().setSample(0, 0, 0, 12345);
        assertThat(TextureImages.toTexture(gpu, TextureFormat.R32_FLOAT, heights)
                        .readFloats())
                .containsExactly(new float[] {12345 / 65535f}, within(1e-7f));
    }

    @Test
    void sixImagesMakeACubeWithMipmaps() {
        BufferedImage[] faces = IntStream.range(0, 6)
                .mapToObj(face -> {
                    var image = new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB);
                    image.setRGB(0, 0, (40 * face) << 16);
                    return image;
                })
                .toArray(BufferedImage[]::new);
        Texture cube = TextureImages.toTexture(gpu, TextureFormat.RGBA8_UNORM, faces);
        float[] seen = evaluate(
                "@group(0) @binding(1) var cube: texture_cube<f32>; @group(0) @binding(2) var nearest: sampler;",
                "out[0] = 255 * textureSampleLevel(cube, nearest, vec3f(0, -1, 0), 1).r;",
                1,
                cube.createView(new TextureViewDescriptor().dimension(TextureViewDimension.CUBE)),
                gpu.createSampler(new SamplerDescriptor()));
        assertThat(seen[0]).isCloseTo(30, within(0.01f));
        assertRefused(() -> TextureImages.toImage(cube), "region().layers");
        assertRefused(
                () -> TextureImages.toTexture(gpu, cube.format(), faces[0], noise(BufferedImage.TYPE_INT_RGB, 1)),
                "5x5 does not fit");
    }
}
