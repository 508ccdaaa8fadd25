package dev.swell.webgpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.swell.webgpu.support.GpuTest;
import java.nio.FloatBuffer;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TexelValuesTest extends GpuTest {
    @ParameterizedTest
    @CsvSource({
        "R8_UNORM, 1, 0.002",
        "RG8_SNORM, 2, 0.004",
        "BGRA8_UNORM, 4, 0.002",
        "RGBA8_UNORM_SRGB, 4, 0.006",
        "BGRA8_UNORM_SRGB, 4, 0.006",
        "RG16_FLOAT, 2, 0.0003",
        "RGBA16_FLOAT, 4, 0.0003",
        "RGBA32_FLOAT, 4, 0",
        "RGB10A2_UNORM, 4, 0.0005",
        "RG11B10_UFLOAT, 3, 0.004",
        "RGB9E5_UFLOAT, 3, 0.001"
    })
    void floatsAreWhatAShaderSees(TextureFormat format, int channels, float tolerance) {
        float first = format.name().matches(".*(SNORM|_FLOAT)") ? -0.7f : 0.7f;
        float[] values = Arrays.copyOf(new float[] {first, 0.4f, 0.1f, 2 / 3f}, channels);
        Texture texture = gpu.createTexture(1, 1, format);
        texture.write(values);
        float[] seen = evaluate(
                "@group(0) @binding(1) var image: texture_2d<f32>;",
                "for (var i = 0; i < 4; i++) { out[i] = textureLoad(image, vec2i(0), 0)[i]; }",
                channels,
                texture);
        assertThat(seen).containsExactly(values, within(tolerance));
        assertThat(texture.readFloats()).containsExactly(seen, within(format.isSrgb() ? tolerance : 1e-6f));
    }

    @Test
    void aClearedHalfFloatTextureReadsAsItsColour() {
        Texture texture = gpu.createTexture(1, 1, TextureFormat.RGBA16_FLOAT);
        gpu.submit(c ->
                c.renderPass(new RenderPassDescriptor(new ColorAttachment(texture).clear(9, .5, .25, 1)), _ -> {}));
        assertThat(texture.readFloats()).containsExactly(9, .5f, .25f, 1);
        texture.write(FloatBuffer.wrap(new float[] {1, 2, 3, 4}));
        var read = new float[4];
        texture.read(FloatBuffer.wrap(read));
        assertThat(read).containsExactly(1, 2, 3, 4);
        assertRefused(() -> texture.write(new float[2]), "has 2 floats", "take 4");
    }

    @Test
    void integersAndBlocksAreNotFloats() {
        assertRefused(gpu.createTexture(1, 1, TextureFormat.RGBA8_UINT)::readFloats, "bytes or ints");
        assertRefused(
                () -> gpu.createTexture(4, 4, TextureFormat.BC1_RGBA_UNORM).write(new float[2]), "bytes or ints");
    }
}
