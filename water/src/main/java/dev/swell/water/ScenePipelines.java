package dev.swell.water;

import dev.swell.webgpu.CompareFunction;
import dev.swell.webgpu.DepthStencilState;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.RenderPipeline;
import dev.swell.webgpu.RenderPipelineDescriptor;
import dev.swell.webgpu.ShaderModule;
import dev.swell.webgpu.TextureFormat;
import java.util.List;

/** The pipelines that draw the water into scenes of one kind. They compile side by side, and a frame waits only for those that it uses. */
final class ScenePipelines implements AutoCloseable {
    /** What they are compiled for. */
    record Formats(TextureFormat color, TextureFormat depth, int samples, boolean reversed) {}

    // Unlike 32-bit floats, integers can be drawn into on any OpenGL.
    static final TextureFormat HIT_SHIFTS = TextureFormat.R32_UINT;
    static final TextureFormat HIT_DEPTHS = TextureFormat.DEPTH32_FLOAT;
    static final TextureFormat COPY = TextureFormat.RG32_UINT;
    static final TextureFormat BOUNDS = TextureFormat.RGBA16_FLOAT;

    final Compiling<RenderPipeline> inAir;
    final Compiling<RenderPipeline> mesh;
    final Compiling<RenderPipeline> copy;
    final Compiling<RenderPipeline> boundTile;
    final Compiling<RenderPipeline> boundAbove;
    final Compiling<RenderPipeline> inWater;
    final Compiling<RenderPipeline> underside;
    private final Gpu gpu;
    private final ShaderModule module;
    private final Formats formats;
    private final ObjectScope owned = new ObjectScope();

    ScenePipelines(Gpu gpu, Water.Quality quality, Formats formats) {
        this.gpu = gpu;
        this.formats = formats;
        String name = formats.color.name();
        String encoding = name.endsWith("FLOAT") ? "LINEAR" : name.endsWith("SRGB") ? "SRGB" : "ENCODED";
        module = owned.add(gpu.createShaderModule(Shaders.water(0, quality.anisotropy > 1)
                + Shaders.read("camera", "mesh", "copy", "mirror", "scene")
                + """
                const SAMPLES = %s;
                const ENCODING = %s;
                alias SceneTexture = texture_%s<f32>;
                """.formatted(formats.samples, encoding, formats.samples > 1 ? "multisampled_2d" : "2d")));
        CompareFunction nearer = formats.reversed ? CompareFunction.GREATER_EQUAL : CompareFunction.LESS_EQUAL;
        inAir = ontoScene("lens_in_air", "in_air", nearer);
        mesh = compile(stages("mesh_point", "mesh_hit", HIT_SHIFTS)
                .depthStencil(new DepthStencilState(HIT_DEPTHS).depthCompare(CompareFunction.GREATER)));
        copy = compile(stages("lens", "copy_scene", COPY));
        boundTile = compile(stages("whole_target", "bound_tile", BOUNDS));
        boundAbove = compile(stages("whole_target", "bound_above", BOUNDS));
        inWater = ontoScene("lens_in_water", "in_water", CompareFunction.ALWAYS);
        underside = ontoScene("lens_in_water", "underside", nearer);
    }

    private RenderPipelineDescriptor stages(String vertex, String fragment, TextureFormat target) {
        return new RenderPipelineDescriptor(module, vertex)
                .fragment(module, fragment)
                .target(target)
                .label("water: " + fragment);
    }

    private Compiling<RenderPipeline> ontoScene(String vertex, String fragment, CompareFunction test) {
        return compile(stages(vertex, fragment, formats.color)
                .depthStencil(new DepthStencilState(formats.depth)
                        .depthCompare(test)
                        .depthWriteEnabled(test != CompareFunction.ALWAYS))
                .sampleCount(formats.samples));
    }

    private Compiling<RenderPipeline> compile(RenderPipelineDescriptor descriptor) {
        return new Compiling<>(() -> owned.add(gpu.createRenderPipeline(descriptor)));
    }

    @Override
    public void close() {
        List.of(inAir, mesh, copy, boundTile, boundAbove, inWater, underside).forEach(Compiling::await);
        owned.close();
    }
}
