package dev.swell.webgpu;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.swell.webgpu.support.GpuTest;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextureTest extends GpuTest {
    @ParameterizedTest
    @CsvSource({"1,1", "65,3", "333,77", "64,2", "700,400"})
    void exactlyThePixelsWrittenComeBack(int width, int height) {
        Texture texture = gpu.createTexture(width, height, TextureFormat.RGBA8_UNORM);
        byte[] texels = randomBytes(width, 4L * width * height);
        texture.write(texels);
        assertThat(texture.readBytes()).isEqualTo(texels);
    }

    /** wgpu refuses data that is too short, so this also holds each format's block size against wgpu's. */
    @Test
    void everyColorFormatOfTheAdapterRoundTrips() {
        List<TextureFormat> formats = Stream.of(TextureFormat.values())
                .filter(format -> !format.hasDepth() && !format.hasStencil())
                .filter(format -> !format.name().matches("(ASTC|ETC2|EAC).*"))
                .toList();
        assertThat(formats).hasSize(57);
        for (TextureFormat format : formats) {
            Texture texture = gpu.createTexture(3 * format.blockWidth(), 2 * format.blockHeight(), format);
            byte[] texels = randomBytes(format.code, 6L * format.bytesPerBlock());
            texture.write(texels);
            assertThat(texture.readBytes()).as("%s", format).isEqualTo(texels);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "ASTC_10X6_UNORM_SRGB,10,6,16",
        "ETC2_RGB8_UNORM,4,4,8",
        "ETC2_RGB8A1_UNORM,4,4,8",
        "ETC2_RGBA8_UNORM,4,4,16",
        "EAC_R11_SNORM,4,4,8",
        "EAC_RG11_UNORM,4,4,16",
        "DEPTH24_PLUS,1,1,0"
    })
    void formatsThatLavapipeCannotCopyKnowTheirBlocks(TextureFormat format, int width, int height, int bytes) {
        assertThat(List.of(format.blockWidth(), format.blockHeight(), format.bytesPerBlock()))
                .containsExactly(width, height, bytes);
    }

    @ParameterizedTest
    @CsvSource({"D1,1,1,1", "D2,6,5,3", "D3,6,5,3"})
    void everyMipLevelOfEveryDimensionRoundTrips(TextureDimension dimension, int height, int depth, int levels) {
        Texture texture = gpu.createTexture(new TextureDescriptor(7, height, TextureFormat.RG8_UINT)
                .dimension(dimension)
                .depthOrArrayLayers(depth)
                .mipLevelCount(levels));
        for (int level = 0; level < levels; level++) {
            TextureRegion region = texture.region().mipLevel(level);
            region.write(randomBytes(level, region.byteSize()));
        }
        for (int level = 0; level < levels; level++) {
            int slices = dimension == TextureDimension.D3 ? depth >> level : depth;
            assertThat(texture.region().mipLevel(level).readBytes())
                    .isEqualTo(randomBytes(level, 2L * (7 >> level) * (height >> level) * slices));
        }
    }

    @Test
    void theSmallLevelsOfACompressedTextureAreWholeBlocks() {
        Texture texture = gpu.createTexture(new TextureDescriptor(8, 8, TextureFormat.BC1_RGBA_UNORM).mipLevelCount(4));
        texture.region().mipLevel(3).write(randomBytes(1, 8));
        assertThat(texture.region().mipLevel(3).readBytes()).isEqualTo(randomBytes(1, 8));
    }

    @Test
    void regionsAndStridesAddressTheRightTexels() {
        Texture texture = gpu.createTexture(new TextureDescriptor(3, 2, TextureFormat.R8_UINT).depthOrArrayLayers(2));
        TextureRegion corner = texture.region().rectangle(1, 0, 2, 2).layers(1, 1);
        corner.write(MemorySegment.ofArray(new byte[] {1, 2, 99, 99, 99, 3, 4}), 5);
        assertThat(texture.readBytes()).containsExactly(0, 0, 0, 0, 0, 0, 0, 1, 2, 0, 3, 4);

        Texture small = gpu.createTexture(2, 2, TextureFormat.R8_UINT);
        GpuBuffer between = gpu.createBuffer(512);
        gpu.submit(commands -> commands.copyTextureToTexture(corner, small.region())
                .copyTextureToBuffer(small.region(), between, 4, small.region().paddedBytesPerRow())
                .copyBufferToTexture(
                        between, 4, 256, texture.region().rectangle(0, 0, 2, 2).layers(0, 1)));
        assertThat(texture.region().layers(0, 1).readBytes()).containsExactly(1, 2, 0, 3, 4, 0);
        assertRefused(() -> small.write(new byte[5]), "5 bytes", "2 rows of 2 make 4");
    }

    @Test
    void aReadbackIsReusedWithoutCreatingAnything() throws Exception {
        Texture texture = gpu.createTexture(65, 3, TextureFormat.R8_UNORM);
        Readback readback = gpu.createReadback(65, 3, TextureFormat.R8_UNORM);
        long created = gpu.objectsCreated();
        for (int frame = 0; frame < 4; frame++) {
            texture.write(randomBytes(frame, 195));
            gpu.submit(commands -> commands.copyTextureToReadback(texture, readback));
            byte[] seen = frame % 2 == 0
                    ? readback.readBytes()
                    : readback.readAsync(MemorySegment.ofArray(new byte[195]))
                            .get(60, TimeUnit.SECONDS)
                            .toArray(JAVA_BYTE);
            assertThat(seen).isEqualTo(randomBytes(frame, 195));
        }
        assertThat(gpu.objectsCreated()).isEqualTo(created);
        Texture other = gpu.createTexture(64, 3, TextureFormat.R8_UNORM);
        assertRefused(() -> gpu.submit(commands -> commands.copyTextureToReadback(other, readback)), "64x3x1");
    }

    @Test
    void everyViewOfAStorageTextureCanBeBoundAsStorage() {
        Texture texture = gpu.createTexture(new TextureDescriptor(2, 2, TextureFormat.R32_FLOAT)
                .usage(TextureUsage.STORAGE_BINDING, TextureUsage.TEXTURE_BINDING, TextureUsage.COPY_SRC)
                .mipLevelCount(2));
        ComputePipeline store = gpu.createComputePipeline("""
                @group(0) @binding(0) var image: texture_storage_2d<r32float, write>;
                @compute @workgroup_size(1) fn main() { textureStore(image, vec2u(), vec4f(2)); }
                """);
        var level = new TextureViewDescriptor();
        dispatch(store, 1, texture.createView(level.mipLevels(0, 1)));
        dispatch(store, 1, texture.createView(level.mipLevels(1, 1).usage(TextureUsage.STORAGE_BINDING)));
        assertThat(texture.readFloats()).containsExactly(2, 0, 0, 0);
        var smallLevel = new float[1];
        texture.region().mipLevel(1).read(MemorySegment.ofArray(smallLevel));
        assertThat(smallLevel).containsExactly(2);
    }

    @Test
    void anSrgbViewOfAStorageTextureDecodes() {
        TextureFormat format = TextureFormat.RGBA8_UNORM;
        Texture texture = gpu.createTexture(new TextureDescriptor(1, 1, format)
                .usage(TextureUsage.STORAGE_BINDING, TextureUsage.TEXTURE_BINDING, TextureUsage.COPY_DST)
                .viewFormats(format.srgb()));
        texture.write(new byte[] {(byte) 188, 0, 0, 0});
        TextureView srgb = texture.createView(new TextureViewDescriptor().format(format.srgb()));
        float[] seen = evaluate(
                "@group(0) @binding(1) var a: texture_2d<f32>; @group(0) @binding(2) var b: texture_2d<f32>;",
                "out[0] = textureLoad(a, vec2u(), 0).r; out[1] = textureLoad(b, vec2u(), 0).r;",
                2,
                texture,
                srgb);
        assertThat(seen).containsExactly(new float[] {0.737f, 0.503f}, within(0.005f));
        assertThat(srgb.format().linear()).isEqualTo(format);
        assertThat(TextureFormat.R8_UNORM.srgb().isSrgb()).isFalse();
    }

    @Test
    void samplersFilterWrapAndPickMipLevels() {
        Texture texture = gpu.createTexture(new TextureDescriptor(2, 1, TextureFormat.R32_FLOAT).mipLevelCount(2));
        texture.write(new float[] {0, 8});
        texture.region().mipLevel(1).write(MemorySegment.ofArray(new float[] {100}));
        String declarations = "@group(0) @binding(1) var t: texture_2d<f32>; @group(0) @binding(2) var s: sampler;";
        String samples = """
                out[0] = textureSampleLevel(t, s, vec2f(0.375, 0.5), 0).r;
                out[1] = textureSampleLevel(t, s, vec2f(1.25, 0.5), 0).r;
                out[2] = textureSampleLevel(t, s, vec2f(0.25, 0.5), 0.75).r;
                """;
        Sampler plain = gpu.createSampler(new SamplerDescriptor());
        Sampler smooth = gpu.createSampler(
                new SamplerDescriptor().filter(FilterMode.LINEAR).addressMode(AddressMode.REPEAT));
        assertThat(evaluate(declarations, samples, 3, texture, plain)).containsExactly(0, 8, 100);
        assertThat(evaluate(declarations, samples, 3, texture, smooth))
                .containsExactly(new float[] {2, 0, 75}, within(0.5f));
    }

    @Test
    void aCubeViewPicksItsFaceByDirection() {
        Texture texture = gpu.createTexture(new TextureDescriptor(1, 1, TextureFormat.R32_FLOAT).depthOrArrayLayers(6));
        texture.write(new float[] {10, 11, 12, 13, 14, 15});
        float[] seen = evaluate(
                "@group(0) @binding(1) var t: texture_cube<f32>; @group(0) @binding(2) var s: sampler;",
                "out[0] = textureSampleLevel(t, s, vec3f(0, -1, 0), 0).r;",
                1,
                texture.createView(new TextureViewDescriptor().dimension(TextureViewDimension.CUBE)),
                gpu.createSampler(new SamplerDescriptor()));
        assertThat(seen).containsExactly(13);
    }

    @Test
    void aComparisonSamplerTestsDepth() {
        Texture depth = gpu.createTexture(1, 1, TextureFormat.DEPTH32_FLOAT);
        var clear = new RenderPassDescriptor().depthStencil(new DepthStencilAttachment(depth).clearDepth(0.5f));
        gpu.submit(commands -> commands.renderPass(clear, pass -> {}));
        float[] seen = evaluate(
                "@group(0) @binding(1) var t: texture_depth_2d; @group(0) @binding(2) var s: sampler_comparison;",
                "for (var i = 0; i < 2; i++) { out[i] = textureSampleCompareLevel(t, s, vec2f(), 0.4 + 0.2 * f32(i)); }",
                2,
                depth,
                gpu.createSampler(new SamplerDescriptor().compare(CompareFunction.LESS)));
        assertThat(seen).containsExactly(1, 0);
    }

    @Test
    void theDefaultViewIsMadeOnceAndAgainIfClosed() {
        Texture texture = gpu.createTexture(1, 1, TextureFormat.R8_UNORM);
        TextureView first = texture.view();
        assertThat(texture.view()).isSameAs(first);
        first.close();
        TextureView second = texture.view();
        assertThat(second.isClosed()).isFalse();
        texture.close();
        assertThat(second.isClosed()).isTrue();
    }
}
