package dev.swell.webgpu;

import java.util.List;

/** Draws each mip level of a texture from the one before. A device has one of these, which keeps the pipelines. */
final class Mipmaps {
    /**
     * A texel is the mean of the box that it covers in the level before. Along an odd side that box cuts through three
     * texels, which a bilinear sample would weigh wrongly. Loads also work on formats that cannot be filtered.
     */
    private static final String WGSL = """
            @group(0) @binding(0) var larger: %s<f32>;

            struct Corner {
                @builtin(position) position: vec4f,
                @location(0) @interpolate(flat) slice: u32,
            }

            @vertex
            fn vertex(@builtin(vertex_index) index: u32) -> Corner {
                let corner = index %% 3;
                return Corner(vec4f(vec2f(vec2u(corner & 1, corner >> 1)) * 4 - 1, 0, 1), index / 3);
            }

            @fragment
            fn fragment(corner: Corner) -> @location(0) vec4f {
                let size = %s;
                let halved = max(size / 2, vec3u(1));
                let at = vec3u(vec2u(corner.position.xy), corner.slice);
                let taps = min(size, 2 + size %% 2);
                var sum = vec4f(0);
                for (var i = 0u; i < taps.x * taps.y * taps.z; i++) {
                    let texel = 2 * at + vec3u(i %% taps.x, i / taps.x %% taps.y, i / (taps.x * taps.y));
                    let covered = min((texel + 1) * halved, (at + 1) * size) - max(texel * halved, at * size);
                    let share = vec3f(covered) / vec3f(size);
                    sum += share.x * share.y * share.z * textureLoad(larger, texel.%s, 0);
                }
                return sum;
            }""";

    private final Gpu gpu;
    private final Derived<BindGroupLayout> layouts = new Derived<>();
    private final Derived<RenderPipeline> pipelines = new Derived<>();

    Mipmaps(Gpu gpu) {
        this.gpu = gpu;
    }

    static boolean canFill(TextureFormat format) {
        return FormatFacts.of(format).renderable() && format.name().matches("[RGBA].*(NORM|FLOAT).*");
    }

    void record(CommandEncoder commands, Texture texture) {
        if (texture.mipLevelCount() == 1) {
            if (Math.max(texture.width(), texture.height()) > 1) {
                throw new ValidationException(texture, "has one mip level; create it with TextureDescriptor.mipmaps()");
            }
            return;
        }
        if (!canFill(texture.format())) {
            throw new ValidationException(
                    texture, "mipmaps of " + texture.format() + " cannot be drawn; write each level through region()");
        }
        List.of(TextureUsage.TEXTURE_BINDING, TextureUsage.RENDER_ATTACHMENT).forEach(texture::requireUsage);
        boolean volume = texture.dimension() == TextureDimension.D3;
        RenderPipeline pipeline = pipeline(texture.format(), volume);
        for (int layer = 0; layer < (volume ? 1 : texture.depthOrArrayLayers()); layer++) {
            for (int level = 1; level < texture.mipLevelCount(); level++) {
                TextureView larger = texture.image(level - 1, layer);
                BindGroup source = texture.mipSources.get(
                        layer * texture.mipLevelCount() + level, () -> gpu.createBindGroup(layout(volume), larger));
                TextureView smaller = texture.image(level, layer);
                for (int slice = 0; slice < (volume ? smaller.depthSlices() : 1); slice++) {
                    var target = new ColorAttachment(smaller);
                    int firstVertex = 3 * slice;
                    commands.renderPass(
                            new RenderPassDescriptor(volume ? target.depthSlice(slice) : target),
                            pass -> pass.setPipeline(pipeline)
                                    .setBindGroup(0, source)
                                    .draw(3, 1, firstVertex, 0));
                }
            }
        }
    }

    private BindGroupLayout layout(boolean volume) {
        TextureViewDimension dimension = volume ? TextureViewDimension.D3 : TextureViewDimension.D2;
        return layouts.get(
                dimension.code,
                () -> GpuObject.keptByDevice(gpu.createBindGroupLayout(
                        new BindGroupLayoutDescriptor().texture(0, TextureSampleType.UNFILTERABLE_FLOAT, dimension))));
    }

    private RenderPipeline pipeline(TextureFormat format, boolean volume) {
        return pipelines.get(volume ? -format.code : format.code, () -> {
            String wgsl = volume
                    ? WGSL.formatted("texture_3d", "textureDimensions(larger)", "xyz")
                    : WGSL.formatted("texture_2d", "vec3u(textureDimensions(larger), 1)", "xy");
            try (ShaderModule module = gpu.createShaderModule(wgsl);
                    PipelineLayout layout = gpu.createPipelineLayout(layout(volume))) {
                return GpuObject.keptByDevice(gpu.createRenderPipeline(new RenderPipelineDescriptor(module)
                        .layout(layout)
                        .target(format)
                        .label("mipmaps")));
            }
        });
    }
}
