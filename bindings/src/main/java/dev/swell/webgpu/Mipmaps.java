package dev.swell.webgpu;

import dev.swell.webgpu.internal.texels.FormatFacts;
import java.util.List;

/** Draws each mip level of a texture from the one before. A device has one of these, which keeps the pipelines. */
final class Mipmaps {
    /**
     * A texel is the mean of the box that it covers in the level before. Along an odd side that box cuts through three
     * texels, which a bilinear sample would weigh wrongly. Loads also work on formats that cannot be filtered.
     */
    private static final String WGSL = """
            @group(0) @binding(0) var larger: %s<f32>;
            @group(0) @binding(1) var nearest: sampler;

            // The direction to the middle of a texel of a cube's face.
            fn toward(texel: vec2u, side: u32, face: u32) -> vec3f {
                let p = (vec2f(texel) + 0.5) / f32(side) * 2 - 1;
                var directions = array(
                    vec3f(1, -p.y, -p.x), vec3f(-1, -p.y, p.x), vec3f(p.x, 1, p.y),
                    vec3f(p.x, -1, -p.y), vec3f(p.x, -p.y, 1), vec3f(-p.x, -p.y, -1));
                return directions[face];
            }

            struct Corner {
                @builtin(position) position: vec4f,
                @location(0) @interpolate(flat, either) slice: u32,
            }

            @vertex
            fn vertex(@builtin(vertex_index) index: u32) -> Corner {
                let corner = index %% 3;
                return Corner(vec4f(vec2f(vec2u(corner & 1, corner >> 1)) * 4 - 1, 0, 1), index / 3);
            }

            @fragment
            fn fragment(corner: Corner) -> @location(0) vec4f {
                let size = vec3u(%s);
                let halved = max(size / 2, vec3u(1));
                let at = vec3u(vec2u(corner.position.xy), select(corner.slice, 0, size.z == 1));
                let taps = min(size, 2 + size %% 2);
                var sum = vec4f(0);
                for (var i = 0u; i < taps.x * taps.y * taps.z; i++) {
                    let texel = 2 * at + vec3u(i %% taps.x, i / taps.x %% taps.y, i / (taps.x * taps.y));
                    let covered = min((texel + 1) * halved, (at + 1) * size) - max(texel * halved, at * size);
                    let share = vec3f(covered) / vec3f(size);
                    sum += share.x * share.y * share.z * %s;
                }
                return sum;
            }""";

    private final Gpu gpu;
    private final ChildObjects<BindGroupLayout> layouts = new ChildObjects<>();
    private final ChildObjects<RenderPipeline> pipelines = new ChildObjects<>();
    private final ChildObjects<Sampler> nearest = new ChildObjects<>();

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
        // A level is read whole, and a cube as a cube, since OpenGL can show a shader nothing else.
        TextureViewDimension guess = texture.dimensionOnOpenGl();
        TextureViewDimension dimension =
                guess == TextureViewDimension.CUBE_ARRAY ? TextureViewDimension.D2_ARRAY : guess;
        boolean volume = dimension == TextureViewDimension.D3;
        RenderPipeline pipeline = pipeline(texture.format(), dimension);
        for (int level = 1; level < texture.mipLevelCount(); level++) {
            BindGroup source = source(texture, level - 1, dimension);
            int slices = volume ? texture.image(level, 0).depthSlices() : texture.depthOrArrayLayers();
            for (int slice = 0; slice < slices; slice++) {
                var target = new ColorAttachment(texture.image(level, volume ? 0 : slice));
                int firstVertex = 3 * slice;
                commands.renderPass(
                        new RenderPassDescriptor(volume ? target.depthSlice(slice) : target),
                        pass -> pass.setPipeline(pipeline)
                                .setBindGroup(0, source)
                                .draw(3, 1, firstVertex, 0));
            }
        }
    }

    private BindGroup source(Texture texture, int level, TextureViewDimension dimension) {
        return texture.mipSources.get(level, () -> {
            Sampler sampler = nearest.get(0, () -> GpuObject.keptByDevice(gpu.createSampler(new SamplerDescriptor())));
            try (TextureView larger = texture.createView(
                    new TextureViewDescriptor().mipLevels(level, 1).dimension(dimension))) {
                return gpu.createBindGroup(layout(dimension), larger, sampler);
            }
        });
    }

    private BindGroupLayout layout(TextureViewDimension dimension) {
        return layouts.get(
                dimension.code,
                () -> GpuObject.keptByDevice(gpu.createBindGroupLayout(new BindGroupLayoutDescriptor()
                        .texture(0, TextureSampleType.UNFILTERABLE_FLOAT, dimension)
                        .sampler(1, SamplerBindingType.NON_FILTERING))));
    }

    private RenderPipeline pipeline(TextureFormat format, TextureViewDimension dimension) {
        return pipelines.get((format.code << Byte.SIZE) | dimension.code, () -> {
            String flat = "textureDimensions(larger), 1";
            String wgsl = switch (dimension) {
                case D3 -> WGSL.formatted("texture_3d", "textureDimensions(larger)", "textureLoad(larger, texel, 0)");
                case D2_ARRAY ->
                    WGSL.formatted("texture_2d_array", flat, "textureLoad(larger, texel.xy, corner.slice, 0)");
                case CUBE ->
                    WGSL.formatted(
                            "texture_cube",
                            flat,
                            "textureSampleLevel(larger, nearest, toward(texel.xy, size.x, corner.slice), 0)");
                default -> WGSL.formatted("texture_2d", flat, "textureLoad(larger, texel.xy, 0)");
            };
            try (ShaderModule module = gpu.createShaderModule(wgsl);
                    PipelineLayout layout = gpu.createPipelineLayout(layout(dimension))) {
                return GpuObject.keptByDevice(gpu.createRenderPipeline(new RenderPipelineDescriptor(module)
                        .layout(layout)
                        .target(format)
                        .label("mipmaps")));
            }
        });
    }
}
