package dev.swell.water;

import dev.swell.webgpu.BindingResource;
import dev.swell.webgpu.ColorAttachment;
import dev.swell.webgpu.CommandEncoder;
import dev.swell.webgpu.CompareFunction;
import dev.swell.webgpu.DepthStencilAttachment;
import dev.swell.webgpu.DepthStencilState;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.RenderPassDescriptor;
import dev.swell.webgpu.RenderPassEncoder;
import dev.swell.webgpu.RenderPipeline;
import dev.swell.webgpu.RenderPipelineDescriptor;
import dev.swell.webgpu.ShaderModule;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureAspect;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.TextureView;
import dev.swell.webgpu.TextureViewDescriptor;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix4dc;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;

/** Runs {@code scene.wgsl}, which tells how. */
final class SceneRenderer implements AutoCloseable {
    private record Camera(
            Matrix4dc toClip,
            Matrix4dc fromClip,
            Vector3dc eye,
            double near,
            Vector2dc size,
            double farDepth,
            double spread,
            boolean mirrored,
            boolean masked,
            double halfRing,
            List<Vector4d> rings) {}

    /** What pipelines must be compiled for. */
    private record Formats(TextureFormat color, TextureFormat depth, int samples, boolean reversed) {}

    private record Pipelines(
            RenderPipeline copy,
            RenderPipeline mesh,
            RenderPipeline sky,
            RenderPipeline submerged,
            RenderPipeline surface,
            int mostRings,
            double leastReach) {}

    /** The textures between the passes, for one size of picture. */
    private record Targets(Texture light, Texture range, Texture things, Texture hits, Texture hitDepth) {
        void close() {
            List.of(light, range, things, hits, hitDepth).forEach(Texture::close);
        }
    }

    private record Size(int width, int height) {}

    private static final TextureFormat LIGHT = TextureFormat.RGBA16_FLOAT;
    private static final TextureFormat RANGE = TextureFormat.R32_FLOAT;
    private static final TextureFormat HITS = TextureFormat.RGBA32_FLOAT;
    private static final TextureFormat HIT_DEPTH = TextureFormat.DEPTH32_FLOAT;

    /** Enough for a second view, such as a mirror, to make nothing anew in each frame. */
    private static final int KEPT_SIZES = 2;

    private static final int KEPT_VIEWS = 6;

    private final Gpu gpu;
    private final int halfRing;
    private final Map<String, BindingResource> bindings;
    private final Owned owned = new Owned();
    private final RingMesh mesh;
    private final Texture noMask;
    private final Map<Formats, Pipelines> pipelines = new HashMap<>();
    private final Recent<Size, Targets> targets = new Recent<>(KEPT_SIZES, Targets::close);
    private final Recent<Texture, TextureView> depthViews = new Recent<>(KEPT_VIEWS, TextureView::close);

    SceneRenderer(Gpu gpu, int halfRing, Map<String, BindingResource> bindings) {
        this.gpu = gpu;
        this.halfRing = halfRing;
        this.bindings = bindings;
        mesh = new RingMesh(gpu, halfRing);
        noMask = owned.add(gpu.createTexture(1, 1, HIT_DEPTH));
    }

    void record(CommandEncoder commands, Scene scene, SceneCamera seen, double waveHeight, boolean withSky) {
        var formats = new Formats(scene.color.format(), scene.depth.format(), scene.color.sampleCount(), seen.reversed);
        Pipelines use = pipelines.computeIfAbsent(formats, this::compile);
        Targets between = targets.get(new Size(scene.color.width(), scene.color.height()), this::createTargets);
        List<RingMesh.Ring> rings = mesh.rings(seen.eye, waveHeight, use.mostRings, use.leastReach);
        var camera = new Camera(
                seen.toClip,
                seen.fromClip,
                new Vector3d(0, seen.eye.y(), 0),
                seen.near,
                new Vector2d(scene.color.width(), scene.color.height()),
                seen.reversed ? 0 : 1,
                seen.spread,
                seen.mirrored,
                scene.mask != null,
                halfRing,
                IntStream.range(0, use.mostRings)
                        .mapToObj(i -> i < rings.size() ? rings.get(i).uniform() : new Vector4d())
                        .toList());

        commands.renderPass(
                new RenderPassDescriptor(
                        new ColorAttachment(between.light),
                        new ColorAttachment(between.range),
                        new ColorAttachment(between.things)),
                pass -> start(pass, use.copy, camera)
                        .bind("scene_color", scene.color)
                        .bind("scene_depth", depthOf(scene.depth))
                        .draw(3));
        commands.renderPass(
                new RenderPassDescriptor(new ColorAttachment(between.hits).clear(0, 0, 0, 0))
                        .depthStencil(new DepthStencilAttachment(between.hitDepth)
                                .clearDepth(0)
                                .discardDepth()),
                pass -> mesh.draw(start(pass, use.mesh, camera), rings));
        commands.renderPass(ontoScene(scene), pass -> {
            start(pass, use.submerged, camera)
                    .bind("lids", depthOf(scene.mask == null ? noMask : scene.mask))
                    .bind("copied_light", between.light)
                    .bind("copied_range", between.range)
                    .bind("copied_things", between.things)
                    .bind("hits", between.hits)
                    .draw(3);
            if (withSky) {
                pass.setPipeline(use.sky).draw(3);
            }
            pass.setPipeline(use.surface).draw(3);
        });
    }

    private RenderPassEncoder start(RenderPassEncoder pass, RenderPipeline pipeline, Camera camera) {
        pass.setPipeline(pipeline).bind("camera", camera);
        bindings.forEach(pass::bind);
        return pass;
    }

    private static RenderPassDescriptor ontoScene(Scene scene) {
        ColorAttachment color = new ColorAttachment(scene.color).load();
        DepthStencilAttachment depth = new DepthStencilAttachment(scene.depth).loadDepth();
        return new RenderPassDescriptor(
                        scene.resolveTarget == null ? color : color.resolveTarget(scene.resolveTarget.view()))
                .depthStencil(hasStencil(scene.depth) ? depth.loadStencil() : depth);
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
                gpu.createTexture(size.width, size.height, LIGHT),
                gpu.createTexture(size.width, size.height, RANGE),
                gpu.createTexture(size.width, size.height, LIGHT),
                gpu.createTexture(size.width, size.height, HITS),
                gpu.createTexture(size.width, size.height, HIT_DEPTH));
    }

    private Pipelines compile(Formats formats) {
        String name = formats.color.name();
        String encoding = name.endsWith("FLOAT") ? "LINEAR" : name.endsWith("SRGB") ? "SRGB" : "ENCODED";
        String kind = formats.samples > 1 ? "multisampled_2d" : "2d";
        String wgsl = Water.wgsl(0) + Shaders.read("scene") + """
                const SAMPLES = %1$s;
                const ENCODING = %3$s;
                alias SceneColor = texture_%2$s<f32>;
                alias SceneDepth = texture_depth_%2$s;
                """.formatted(formats.samples, kind, encoding);
        CompareFunction nearer = formats.reversed ? CompareFunction.GREATER_EQUAL : CompareFunction.LESS_EQUAL;
        try (ShaderModule module = gpu.createShaderModule(Shaders.forDriver(gpu, wgsl))) {
            return new Pipelines(
                    pipeline(new RenderPipelineDescriptor(module, "whole_screen")
                            .fragment(module, "copy_scene")
                            .target(LIGHT)
                            .target(RANGE)
                            .target(LIGHT)),
                    pipeline(new RenderPipelineDescriptor(module, "mesh_point")
                            .fragment(module, "mesh_hit")
                            .target(HITS)
                            .depthStencil(new DepthStencilState(HIT_DEPTH).depthCompare(CompareFunction.GREATER))),
                    ontoScene(module, "sky", formats, nearer, false),
                    ontoScene(module, "submerged", formats, CompareFunction.ALWAYS, false),
                    ontoScene(module, "surface", formats, nearer, true),
                    (int) module.reflection().constant("RINGS"),
                    module.reflection().constant("MESH_REACH"));
        }
    }

    private RenderPipeline ontoScene(
            ShaderModule module, String fragment, Formats formats, CompareFunction test, boolean writesDepth) {
        return pipeline(new RenderPipelineDescriptor(module, "far_plane")
                .fragment(module, fragment)
                .target(formats.color)
                .depthStencil(
                        new DepthStencilState(formats.depth).depthCompare(test).depthWriteEnabled(writesDepth))
                .sampleCount(formats.samples));
    }

    private RenderPipeline pipeline(RenderPipelineDescriptor descriptor) {
        return owned.add(gpu.createRenderPipeline(descriptor.label("water")));
    }

    @Override
    public void close() {
        targets.clear();
        depthViews.clear();
        mesh.close();
        owned.close();
    }
}
