package dev.swell.water;

import static dev.swell.water.SceneFeature.COAST;
import static dev.swell.water.SceneFeature.DRY_HULLS;
import static dev.swell.water.SceneFeature.LAYERED_SHADOW;
import static dev.swell.water.SceneFeature.NIGHT;
import static dev.swell.water.SceneFeature.SHADOW;
import static dev.swell.water.SceneFeature.SUNKEN_LAMPS;

import dev.swell.webgpu.BlendFactor;
import dev.swell.webgpu.BlendOperation;
import dev.swell.webgpu.BlendState;
import dev.swell.webgpu.CompareFunction;
import dev.swell.webgpu.DataLayout;
import dev.swell.webgpu.DepthStencilState;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.RenderPipeline;
import dev.swell.webgpu.RenderPipelineDescriptor;
import dev.swell.webgpu.ShaderModule;
import dev.swell.webgpu.TextureFormat;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.joml.Vector3f;

/**
 * The pipelines that draw the water into scenes of one kind. They compile side by side, and a frame waits only for those
 * that it uses. A new feature compiles again only those that it changes.
 */
final class ScenePipelines implements AutoCloseable {
    /** What they are compiled for. */
    record Formats(TextureFormat color, TextureFormat depth, int samples, boolean reversed) {}

    /** A pipeline, with the features that change it. The slowest to compile comes first. */
    enum Step {
        IN_AIR(COAST, NIGHT, SUNKEN_LAMPS, SHADOW, LAYERED_SHADOW),
        WASH(COAST),
        MESH(COAST, DRY_HULLS),
        COPY_SCENE(COAST, DRY_HULLS),
        BOUND_TILE,
        BOUND_ABOVE,
        HULL_ENTRIES(DRY_HULLS),
        HULL_EXITS(DRY_HULLS),
        HALOS(NIGHT),
        IN_WATER(COAST, SHADOW, LAYERED_SHADOW),
        UNDERSIDE(COAST, NIGHT, SHADOW, LAYERED_SHADOW);

        @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
        private final Set<SceneFeature> features;

        Step(SceneFeature... features) {
            this.features = Set.of(features);
        }
    }

    private record Variant(Step step, Set<SceneFeature> features) {}

    private record Corner(Vector3f corner) {}

    // Unlike 32-bit floats, integers can be drawn into on any OpenGL.
    static final TextureFormat HIT_SHIFTS = TextureFormat.R32_UINT;
    static final TextureFormat HIT_DEPTHS = TextureFormat.DEPTH32_FLOAT;
    static final TextureFormat COPY = TextureFormat.RG32_UINT;
    static final TextureFormat WASH = TextureFormat.RGBA16_FLOAT;
    static final TextureFormat BOUNDS = TextureFormat.RGBA16_FLOAT;

    private final Gpu gpu;
    private final Water.Quality quality;
    private final Formats formats;
    private final ObjectScope owned = new ObjectScope();
    private final Map<Variant, Compiling<RenderPipeline>> variants = new HashMap<>();
    private final Map<Set<SceneFeature>, Map<Step, Compiling<RenderPipeline>>> sets = new HashMap<>();

    ScenePipelines(Gpu gpu, Water.Quality quality, Formats formats) {
        this.gpu = gpu;
        this.quality = quality;
        this.formats = formats;
    }

    /** Returns the pipelines of a scene with these features. */
    Map<Step, Compiling<RenderPipeline>> with(Set<SceneFeature> features) {
        return sets.computeIfAbsent(features, this::compile);
    }

    private Map<Step, Compiling<RenderPipeline>> compile(Set<SceneFeature> features) {
        String name = formats.color.name();
        String encoding = name.endsWith("FLOAT") ? "LINEAR" : name.endsWith("SRGB") ? "SRGB" : "ENCODED";
        ShaderModule module = owned.add(gpu.createShaderModule(Shaders.load("scene")
                .append(Shaders.declarations(0, quality.anisotropy > 1, features.contains(COAST)))
                .append(SceneFeature.wgsl(features))
                .append("""
                const SAMPLES = %s;
                const ENCODING = %s;
                alias SceneTexture = texture_%s<f32>;
                """.formatted(formats.samples, encoding, formats.samples > 1 ? "multisampled_2d" : "2d"))));
        Map<Step, Compiling<RenderPipeline>> all = new EnumMap<>(Step.class);
        for (Step step : Step.values()) {
            if (isNeeded(step, features)) {
                Set<SceneFeature> own = EnumSet.noneOf(SceneFeature.class);
                step.features.stream().filter(features::contains).forEach(own::add);
                all.put(step, variants.computeIfAbsent(new Variant(step, own), _ -> compile(describe(step, module))));
            }
        }
        return all;
    }

    private boolean isNeeded(Step step, Set<SceneFeature> features) {
        return switch (step) {
            case HULL_ENTRIES, HULL_EXITS -> features.contains(DRY_HULLS);
            case WASH -> features.contains(COAST);
            // Floats of 32 bits cannot be blended.
            case HALOS -> features.contains(NIGHT) && !formats.color.name().endsWith("32_FLOAT");
            default -> true;
        };
    }

    private RenderPipelineDescriptor describe(Step step, ShaderModule module) {
        CompareFunction nearer = formats.reversed ? CompareFunction.GREATER_EQUAL : CompareFunction.LESS_EQUAL;
        return switch (step) {
            case IN_AIR -> ontoScene(module, "lens_in_air", "in_air", nearer);
            case MESH ->
                stages(module, "mesh_point", "mesh_hit", HIT_SHIFTS).depthStencil(depths(CompareFunction.GREATER));
            case WASH ->
                stages(module, "whole_target", "find_wash", WASH).target(WASH).target(WASH);
            case COPY_SCENE -> stages(module, "lens", "copy_scene", COPY);
            case BOUND_TILE -> stages(module, "whole_target", "bound_tile", BOUNDS);
            case BOUND_ABOVE -> stages(module, "whole_target", "bound_above", BOUNDS);
            case HULL_ENTRIES -> hulls(module, CompareFunction.GREATER);
            case HULL_EXITS -> hulls(module, CompareFunction.LESS);
            case HALOS -> halos(module);
            case IN_WATER -> ontoScene(module, "lens_in_water", "in_water", CompareFunction.ALWAYS);
            case UNDERSIDE -> ontoScene(module, "lens_in_water", "underside", nearer);
        };
    }

    private static DepthStencilState depths(CompareFunction kept) {
        return new DepthStencilState(HIT_DEPTHS).depthCompare(kept);
    }

    private static RenderPipelineDescriptor stages(
            ShaderModule module, String vertex, String fragment, TextureFormat target) {
        return new RenderPipelineDescriptor(module, vertex)
                .fragment(module, fragment)
                .target(target)
                .label("water: " + fragment);
    }

    private static RenderPipelineDescriptor hulls(ShaderModule module, CompareFunction kept) {
        return new RenderPipelineDescriptor(module, "hull_corner")
                .withoutFragment()
                .vertices(DataLayout.vertices(Corner.class))
                .depthStencil(depths(kept))
                .label("water: hulls");
    }

    /** Light that has been through the tone curve is added as a second projector would add it, which never clips. */
    private RenderPipelineDescriptor halos(ShaderModule module) {
        BlendState blend = formats.color.name().endsWith("FLOAT")
                ? BlendState.ADDITIVE
                : BlendState.of(BlendFactor.ONE_MINUS_DST, BlendOperation.ADD, BlendFactor.ONE);
        return new RenderPipelineDescriptor(module, "halo_corner")
                .fragment(module, "halo")
                .target(formats.color, blend)
                .depthStencil(new DepthStencilState(formats.depth)
                        .depthCompare(CompareFunction.ALWAYS)
                        .depthWriteEnabled(false))
                .sampleCount(formats.samples)
                .label("water: halos");
    }

    private RenderPipelineDescriptor ontoScene(
            ShaderModule module, String vertex, String fragment, CompareFunction test) {
        return stages(module, vertex, fragment, formats.color)
                .depthStencil(new DepthStencilState(formats.depth)
                        .depthCompare(test)
                        .depthWriteEnabled(test != CompareFunction.ALWAYS))
                .sampleCount(formats.samples);
    }

    private Compiling<RenderPipeline> compile(RenderPipelineDescriptor descriptor) {
        return new Compiling<>(() -> owned.add(gpu.createRenderPipeline(descriptor)));
    }

    @Override
    public void close() {
        variants.values().forEach(Compiling::await);
        owned.close();
    }
}
