package dev.swell.webgpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.swell.webgpu.support.Child;
import dev.swell.webgpu.support.GpuTest;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MipmapTest extends GpuTest {
    @ParameterizedTest
    @CsvSource({"8, 8, 1, D2", "7, 5, 3, D2", "1, 11, 1, D2", "6, 6, 6, D2", "2, 2, 12, D2", "4, 3, 9, D3"})
    void eachTexelIsTheMeanOfWhatItCovers(int width, int height, int depth, TextureDimension dimension) {
        Texture texture = gpu.createTexture(new TextureDescriptor(width, height, TextureFormat.R32_FLOAT)
                .mipmaps()
                .dimension(dimension)
                .depthOrArrayLayers(depth));
        var random = new Random(3);
        var larger = new float[width * height * depth];
        for (int i = 0; i < larger.length; i++) {
            larger[i] = random.nextFloat();
        }
        texture.write(larger);
        texture.generateMipmaps();
        int[] size = {width, height, depth};
        int sides = dimension == TextureDimension.D3 ? 3 : 2;
        for (int level = 1; level < texture.mipLevelCount(); level++) {
            for (int axis = 0; axis < sides; axis++) {
                larger = halve(larger, size, axis);
            }
            assertThat(texture.region().mipLevel(level).readFloats()).containsExactly(larger, within(1e-5f));
        }
        assertThat(larger).hasSize(sides == 3 ? 1 : depth);
    }

    /** Cuts each texel into as many slivers as there will be texels, and shares those out evenly. */
    private static float[] halve(float[] values, int[] size, int axis) {
        int from = size[axis];
        int to = Math.max(1, from / 2);
        int stride = axis == 0 ? 1 : axis == 1 ? size[0] : size[0] * size[1];
        var halved = new float[values.length / from * to];
        for (int i = 0; i < values.length; i++) {
            for (int sliver = 0; sliver < to; sliver++) {
                int place = (i / stride % from * to + sliver) / from;
                halved[(i / stride / from * to + place) * stride + i % stride] += values[i] / from;
            }
        }
        size[axis] = to;
        return halved;
    }

    @ParameterizedTest
    @CsvSource({"RGBA8_UNORM, 127.5", "BGRA8_UNORM_SRGB, 187.5"})
    void blackAndWhiteMakeHalfTheLight(TextureFormat format, double level) {
        Texture texture = gpu.createTexture(new TextureDescriptor(2, 1, format).mipmaps());
        texture.write(new int[] {0xff000000, 0xffffffff});
        texture.generateMipmaps();
        assertThat((double) Byte.toUnsignedInt(texture.region().mipLevel(1).readBytes()[0]))
                .isCloseTo(level, within(1.0));
    }

    @Test
    void aFrameThatRedrawsItsMipmapsCreatesNothing() {
        Texture texture = gpu.createTexture(new TextureDescriptor(4, 4, TextureFormat.R16_FLOAT).mipmaps());
        TextureView top = texture.createView(new TextureViewDescriptor().mipLevels(0, 1));
        long created = 0;
        for (int frame = 1; frame <= 3; frame++) {
            var clear = new RenderPassDescriptor(new ColorAttachment(top).clear(frame, 0, 0, 0));
            gpu.submit(commands -> commands.renderPass(clear, _ -> {}).generateMipmaps(texture));
            assertThat(texture.region().mipLevel(2).readFloats()).containsExactly(frame);
            created = frame == 1 ? gpu.objectsCreated() : created;
        }
        assertThat(gpu.objectsCreated()).isEqualTo(created);
    }

    @Test
    void onOpenGlLayersAreRightOrRefused() {
        assertThat(Child.run(
                                Child.mainOf(MipmapTest.class, "-Dswell.webgpu.backends=gl"),
                                Map.of("EGL_PLATFORM", "surfaceless"))
                        .succeeded())
                .contains("OPENGL");
    }

    public static void main(String[] args) {
        var test = new MipmapTest();
        try (Gpu gl = Gpu.open()) {
            test.gpu = gl;
            Texture layers = gl.createTexture(new TextureDescriptor(2, 1, TextureFormat.R8_UNORM)
                    .mipmaps()
                    .depthOrArrayLayers(2));
            layers.write(new byte[] {10, 20, 50, 70});
            layers.generateMipmaps();
            assertThat(layers.region().mipLevel(1).readBytes()).containsExactly(15, 60);
            assertRefused(gl.createTexture(1, 1, TextureFormat.R8_SNORM)::readBytes, "on OpenGL");
            TextureDescriptor deep = new TextureDescriptor(1, 1, TextureFormat.R8_UNORM)
                    .dimension(TextureDimension.D3)
                    .depthOrArrayLayers(2);
            Texture volume = gl.createTexture(deep);
            volume.write(new byte[] {1, 2});
            assertThat(volume.readBytes()).containsExactly(1, 2);
            assertRefused(volume.region().layers(1, 1)::readBytes, "starts at its first slice");
            assertRefused(
                    () -> gl.submit(commands -> commands.copyTextureToTexture(volume, gl.createTexture(deep))),
                    "a single slice");
            assertThatThrownBy(() ->
                            gl.createShaderModule("@group(0) @binding(0) var v: texture_storage_3d<r32float, write>;"))
                    .hasMessageContaining("only one slice");
            Texture cube = gl.createTexture(new TextureDescriptor(2, 2, TextureFormat.R8_UNORM).depthOrArrayLayers(6));
            assertRefused(cube::readBytes, "on OpenGL");
            TextureView face = cube.createView(new TextureViewDescriptor().arrayLayers(2, 1));
            assertRefused(
                    () -> test.evaluate(
                            "@group(0) @binding(1) var face: texture_2d<f32>;",
                            "out[0] = textureLoad(face, vec2i(0), 0).r;",
                            1,
                            face),
                    "only as CUBE");
            System.out.println(gl.adapter());
        }
    }

    @Test
    void whatCannotHaveThemDrawnIsRefused() {
        assertRefused(gpu.createTexture(4, 4, TextureFormat.R8_UNORM)::generateMipmaps, "TextureDescriptor.mipmaps()");
        assertRefused(
                gpu.createTexture(new TextureDescriptor(4, 4, TextureFormat.R8_UINT).mipmaps())::generateMipmaps,
                "write each level");
    }
}
