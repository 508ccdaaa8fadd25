package dev.swell.water;

import dev.swell.water.ScenePipelines.Step;
import dev.swell.webgpu.BindingResource;
import dev.swell.webgpu.ColorAttachment;
import dev.swell.webgpu.CommandEncoder;
import dev.swell.webgpu.CompareFunction;
import dev.swell.webgpu.DepthStencilAttachment;
import dev.swell.webgpu.FilterMode;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.RenderPassDescriptor;
import dev.swell.webgpu.RenderPassEncoder;
import dev.swell.webgpu.RenderPipeline;
import dev.swell.webgpu.Sampler;
import dev.swell.webgpu.SamplerDescriptor;
import dev.swell.webgpu.ShaderReflection;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureAspect;
import dev.swell.webgpu.TextureView;
import dev.swell.webgpu.TextureViewDescriptor;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.joml.Matrix3dc;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/** Records the passes that {@code camera.wgsl} lists. */
final class SceneRenderer implements AutoCloseable {
    private record Camera(
            Matrix3dc toPixel,
            Matrix3dc fromPixel,
            Vector4dc toNearness,
            Vector3dc eye,
            double near,
            Vector2dc size,
            double farDepth,
            double spread,
            boolean mirrored,
            boolean masked,
            boolean withSky,
            boolean aboard,
            double halfRing,
            double washColumns,
            double mirrorSteps,
            List<Vector4d> rings) {}

    /** The textures between the passes, for one size of picture. */
    private record Targets(Texture hitShifts, Texture hitDepths, Texture copy) {
        void close() {
            List.of(hitShifts, hitDepths, copy).forEach(Texture::close);
        }
    }

    record Size(int width, int height) {
        /** The most texels of the wash along a row, in the length of a column. */
        private static final int WASH_DENSITY = 128;

        int washColumns() {
            return Math.min(width, Math.ceilDiv(WASH_DENSITY * width, height));
        }
    }

    private static final ShaderReflection CONSTANTS =
            ShaderReflection.of(Shaders.load("camera").text());
    private static final int RINGS = (int) CONSTANTS.constant("RINGS");
    private static final double MESH_REACH = CONSTANTS.constant("MESH_REACH");

    /** Enough for a second view, such as a mirror, to make nothing anew in each frame. */
    private static final int KEPT_SIZES = 2;

    private static final int KEPT_VIEWS = 6;

    /** Those of the twelve triangles of {@code halos.wgsl}. */
    private static final int HALO_CORNERS = 36;

    private final Gpu gpu;
    private final Water.Quality quality;
    private final Supplier<Map<String, BindingResource>> bindings;
    private final ObjectScope owned = new ObjectScope();
    private final RingMesh mesh;
    private final DryHulls dryHulls;
    private final Map<CompareFunction, Sampler> shadowSamplers = new EnumMap<>(CompareFunction.class);
    private final Texture noMask;
    private final Texture tileBounds;
    private final Texture boundsAbove;
    private final Map<ScenePipelines.Formats, ScenePipelines> pipelines = new HashMap<>();
    private final LruCache<Size, Targets> targets = new LruCache<>(KEPT_SIZES, Targets::close);
    private final LruCache<Size, Map<String, Texture>> washes =
            new LruCache<>(KEPT_SIZES, wash -> wash.values().forEach(Texture::close));
    private final LruCache<Texture, TextureView> depthViews = new LruCache<>(KEPT_VIEWS, TextureView::close);

    SceneRenderer(Gpu gpu, Water.Quality quality, Supplier<Map<String, BindingResource>> bindings) {
        this.gpu = gpu;
        this.quality = quality;
        this.bindings = bindings;
        mesh = new RingMesh(gpu, quality.halfRing);
        dryHulls = new DryHulls(gpu, KEPT_SIZES);
        noMask = owned.add(gpu.createTexture(1, 1, ScenePipelines.HIT_DEPTHS));
        int columns = (int) CONSTANTS.constant("TILES.x");
        int rows = (int) CONSTANTS.constant("TILES.y");
        tileBounds = owned.add(gpu.createTexture(columns, rows, ScenePipelines.BOUNDS));
        boundsAbove = owned.add(gpu.createTexture(columns, rows, ScenePipelines.BOUNDS));
    }

    void record(CommandEncoder commands, Scene scene, SceneCamera seen, WaterFrame frame, WaterUniform water) {
        ScenePipelines all = pipelines.computeIfAbsent(
                new ScenePipelines.Formats(
                        scene.color.format(), scene.depth.format(), scene.color.sampleCount(), seen.reversed),
                formats -> new ScenePipelines(gpu, quality, formats));
        Map<Step, Compiling<RenderPipeline>> compiled = all.with(features(scene, frame));
        Function<Step, RenderPipeline> use =
                step -> Objects.requireNonNull(compiled.get(step)).get();
        List<DryHulls.Placed> aboard =
                scene.dryHulls.stream().filter(hull -> hull.holds(seen.eye)).toList();
        var size = new Size(scene.color.width(), scene.color.height());
        Targets between = targets.get(size, this::createTargets);
        List<RingMesh.Ring> rings = mesh.rings(seen.eye, water.height(), RINGS, MESH_REACH);
        var camera = new Camera(
                seen.toPixel,
                seen.fromPixel,
                seen.toNearness,
                new Vector3d(0, seen.eye.y(), 0),
                seen.near,
                new Vector2d(scene.color.width(), scene.color.height()),
                seen.reversed ? 0 : 1,
                seen.spread,
                seen.mirrored,
                scene.mask != null,
                water.sky().cover() >= 0,
                !aboard.isEmpty(),
                quality.halfRing,
                size.washColumns(),
                quality.mirrorSteps,
                IntStream.range(0, RINGS)
                        .mapToObj(i -> i < rings.size() ? rings.get(i).uniform() : new Vector4d())
                        .toList());
        // The surface stays within its crest of the mean level only as a rule.
        double farthestShift = 2 * water.crest();

        Map<String, Texture> hullDepths = scene.dryHulls.isEmpty()
                ? Map.of()
                : dryHulls.record(
                        commands,
                        size,
                        scene.dryHulls,
                        aboard,
                        seen.eye,
                        (pass, step) -> start(pass, use.apply(step), camera));
        commands.renderPass(
                onto(between.hitShifts, "mesh")
                        .depthStencil(new DepthStencilAttachment(between.hitDepths).clearDepth(0)),
                pass -> mesh.draw(
                        with(hullDepths, start(pass, use.apply(Step.MESH), camera)), rings, seen, farthestShift));
        Map<String, Texture> wash = compiled.containsKey(Step.WASH) ? washes.get(size, this::createWash) : Map.of();
        if (!wash.isEmpty()) {
            var attachments = wash.values().stream().map(ColorAttachment::new).toArray(ColorAttachment[]::new);
            commands.renderPass(
                    new RenderPassDescriptor(attachments).label("water: wash"),
                    pass -> start(pass, use.apply(Step.WASH), camera)
                            .bind("hit_shifts", between.hitShifts)
                            .bind("hit_depths", between.hitDepths)
                            .draw(3));
        }
        commands.renderPass(
                onto(between.copy, "copy"),
                pass -> with(hullDepths, start(pass, use.apply(Step.COPY_SCENE), camera))
                        .bind("hit_shifts", between.hitShifts)
                        .bind("hit_depths", between.hitDepths)
                        .bind("lids", depthOf(scene.mask == null ? noMask : scene.mask))
                        .bind("scene_color", scene.color)
                        .bind("scene_depth", depthOf(scene.depth))
                        .draw(3));
        commands.renderPass(
                onto(tileBounds, "tiles"),
                pass -> start(pass, use.apply(Step.BOUND_TILE), camera)
                        .bind("copied", between.copy)
                        .draw(3));
        commands.renderPass(
                onto(boundsAbove, "bounds"),
                pass -> start(pass, use.apply(Step.BOUND_ABOVE), camera)
                        .bind("tile_bounds", tileBounds)
                        .draw(3));
        commands.renderPass(ontoScene(scene), pass -> {
            with(wash, start(pass, use.apply(Step.IN_AIR), camera))
                    .bind("hit_shifts", between.hitShifts)
                    .bind("hit_depths", between.hitDepths)
                    .bind("copied", between.copy)
                    .bind("tile_bounds", boundsAbove);
            if (scene.shadow != null) {
                pass.bind("shadow", scene.shadow.uniform(seen.eye))
                        .bind("shadow_map", depthOf(scene.shadow.texture()))
                        .bind(
                                "shadow_sampler",
                                shadowSampler(
                                        scene.shadow.isReversed(water.sky().towardSun())));
            }
            pass.draw(3);
            if (camera.aboard || seen.eye.y() < farthestShift + 2 * seen.lens()) {
                pass.setPipeline(use.apply(Step.IN_WATER)).draw(3);
                pass.setPipeline(use.apply(Step.UNDERSIDE)).draw(3);
            }
            if (water.lighting().lampCount() > 0 && compiled.containsKey(Step.HALOS)) {
                pass.setPipeline(use.apply(Step.HALOS))
                        .draw(HALO_CORNERS, water.lighting().lampCount());
            }
        });
    }

    private static Set<SceneFeature> features(Scene scene, WaterFrame frame) {
        Set<SceneFeature> used = EnumSet.noneOf(SceneFeature.class);
        if (frame.sky().hasNight() || !frame.lamps().isEmpty()) {
            used.add(SceneFeature.NIGHT);
        }
        if (frame.lamps().stream().anyMatch(lamp -> lamp.isSunken(frame))) {
            used.add(SceneFeature.SUNKEN_LAMPS);
        }
        if (scene.shadow != null) {
            used.add(SceneFeature.SHADOW);
            if (scene.shadow.toClip().size() > 1) {
                used.add(SceneFeature.LAYERED_SHADOW);
            }
        }
        if (!scene.dryHulls.isEmpty()) {
            used.add(SceneFeature.DRY_HULLS);
        }
        if (frame.waves().seabed().isPresent()) {
            used.add(SceneFeature.COAST);
        }
        return used;
    }

    private Sampler shadowSampler(boolean reversed) {
        return shadowSamplers.computeIfAbsent(
                reversed ? CompareFunction.GREATER_EQUAL : CompareFunction.LESS_EQUAL,
                lit -> owned.add(gpu.createSampler(
                        new SamplerDescriptor().filter(FilterMode.LINEAR).compare(lit))));
    }

    private static RenderPassEncoder with(Map<String, Texture> textures, RenderPassEncoder pass) {
        textures.forEach(pass::bind);
        return pass;
    }

    private RenderPassEncoder start(RenderPassEncoder pass, RenderPipeline pipeline, Camera camera) {
        pass.setPipeline(pipeline).bind("camera", camera);
        bindings.get().forEach(pass::bind);
        return pass;
    }

    private static RenderPassDescriptor onto(Texture target, String label) {
        return new RenderPassDescriptor(new ColorAttachment(target).clear(0, 0, 0, 0)).label("water: " + label);
    }

    private static RenderPassDescriptor ontoScene(Scene scene) {
        ColorAttachment color = new ColorAttachment(scene.color).load();
        DepthStencilAttachment depth = new DepthStencilAttachment(scene.depth).loadDepth();
        return new RenderPassDescriptor(
                        scene.resolveTarget == null ? color : color.resolveTarget(scene.resolveTarget.view()))
                .depthStencil(hasStencil(scene.depth) ? depth.loadStencil() : depth)
                .label("water: light");
    }

    private static boolean hasStencil(Texture depth) {
        return depth.format().name().contains("STENCIL");
    }

    private BindingResource depthOf(Texture texture) {
        return hasStencil(texture)
                ? depthViews.get(
                        texture, _ -> texture.createView(new TextureViewDescriptor().aspect(TextureAspect.DEPTH_ONLY)))
                : texture;
    }

    private Targets createTargets(Size size) {
        return new Targets(
                gpu.createTexture(size.width, size.height, ScenePipelines.HIT_SHIFTS),
                gpu.createTexture(size.width, size.height, ScenePipelines.HIT_DEPTHS),
                gpu.createTexture(size.width, size.height, ScenePipelines.COPY));
    }

    /** Returns the textures of {@code wash.wgsl}, in the order of its targets. */
    private Map<String, Texture> createWash(Size size) {
        Map<String, Texture> wash = new LinkedHashMap<>();
        for (String name : List.of("wash_gains", "wash_slopes", "wash_drifts")) {
            wash.put(name, gpu.createTexture(size.washColumns(), size.height, ScenePipelines.WASH));
        }
        return wash;
    }

    @Override
    public void close() {
        pipelines.values().forEach(ScenePipelines::close);
        targets.clear();
        washes.clear();
        depthViews.clear();
        dryHulls.close();
        mesh.close();
        owned.close();
    }
}
