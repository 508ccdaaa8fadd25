package dev.swell.examples.water;

import dev.swell.canvas.Canvas;
import dev.swell.canvas.CanvasFrame;
import dev.swell.water.FloatingBody;
import dev.swell.water.Lamp;
import dev.swell.water.Scene;
import dev.swell.water.Water;
import dev.swell.webgpu.BufferUsage;
import dev.swell.webgpu.ColorAttachment;
import dev.swell.webgpu.CompareFunction;
import dev.swell.webgpu.DataLayout;
import dev.swell.webgpu.DepthStencilAttachment;
import dev.swell.webgpu.DepthStencilState;
import dev.swell.webgpu.FilterMode;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.PrimitiveTopology;
import dev.swell.webgpu.RenderPassDescriptor;
import dev.swell.webgpu.RenderPassEncoder;
import dev.swell.webgpu.RenderPipeline;
import dev.swell.webgpu.RenderPipelineDescriptor;
import dev.swell.webgpu.Sampler;
import dev.swell.webgpu.SamplerDescriptor;
import dev.swell.webgpu.ShaderModule;
import dev.swell.webgpu.ShaderSource;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureDescriptor;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.TextureView;
import dev.swell.webgpu.TextureViewDescriptor;
import dev.swell.webgpu.TextureViewDimension;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** Draws a frame: the shadow map, then the land and the things, and then the sea around them. */
final class Painter {
    private static final int SAMPLES = 4;
    private static final TextureFormat DEPTH = TextureFormat.DEPTH32_FLOAT;
    private static final DataLayout VERTICES = DataLayout.vertices(Model.Vertex.class);

    // The shadow map has a fine layer around the boat, and a coarse one over the island. These are their metres across.
    private static final double NEAR_SHADOWS = 40;
    private static final double FAR_SHADOWS = 460;
    private static final int SHADOW_TEXELS = 2048;

    /** Radians a second. */
    private static final double BEAM_SWEEP = 0.5;

    // As in island.wgsl.
    private static final int LAND_SQUARES = 228;

    private record Lighting(List<Matrix4d> shadows, Vector3dc eye, double darkness) {}

    private record Mesh(GpuBuffer vertices, int count) {}

    private record Copies(Mesh mesh, List<Matrix4d> places) {
        Copies(Mesh mesh, Matrix4d place) {
            this(mesh, List.of(place));
        }
    }

    /** The pipelines for the land and for the things. */
    private record Pipelines(RenderPipeline land, RenderPipeline things) {}

    private final Gpu gpu;
    private final Water water;
    private final Pipelines casting;
    private final Pipelines shading;
    private final Texture shadowMap;
    private final List<TextureView> shadowLayers = new ArrayList<>();
    private final Sampler nearer;
    private final GpuBuffer heights;
    private final List<Copies> props;
    private final Mesh hull;
    private final Mesh fittings;
    private final Mesh rudder;
    private final Mesh mainsail;
    private final Mesh jib;
    private final Mesh crate;

    Painter(Canvas canvas, Water water, Terrain terrain) {
        this.water = water;
        gpu = canvas.gpu();
        ShaderModule shader = gpu.createShaderModule(
                ShaderSource.load(Painter.class, "island.wgsl").append(Water.wgsl(1)));
        casting = new Pipelines(
                gpu.createRenderPipeline(land(shader, "cast_land").withoutFragment()),
                gpu.createRenderPipeline(things(shader, "cast_thing").withoutFragment()));
        shading = new Pipelines(
                gpu.createRenderPipeline(land(shader, "place_land")
                        .fragment(shader, "shade_land")
                        .target(canvas.format())
                        .sampleCount(SAMPLES)),
                gpu.createRenderPipeline(things(shader, "place_thing")
                        .fragment(shader, "shade_thing")
                        .target(canvas.format())
                        .sampleCount(SAMPLES)));

        shadowMap = gpu.createTexture(new TextureDescriptor(SHADOW_TEXELS, SHADOW_TEXELS, DEPTH).depthOrArrayLayers(2));
        for (int layer = 0; layer < 2; layer++) {
            shadowLayers.add(shadowMap.createView(new TextureViewDescriptor()
                    .dimension(TextureViewDimension.D2)
                    .arrayLayers(layer, 1)));
        }
        nearer = gpu.createSampler(
                new SamplerDescriptor().filter(FilterMode.LINEAR).compare(CompareFunction.LESS));

        heights = gpu.createBuffer(terrain.heights);
        props = Shore.props(terrain).stream()
                .map(prop -> new Copies(mesh(prop.model()), prop.places()))
                .toList();
        hull = mesh(SloopPlans.hull());
        fittings = mesh(SloopPlans.fittings());
        rudder = mesh(SloopPlans.rudder());
        mainsail = mesh(SloopPlans.mainsail());
        jib = mesh(SloopPlans.jib());
        crate = mesh(SloopPlans.crate());
    }

    private static RenderPipelineDescriptor land(ShaderModule shader, String vertex) {
        return new RenderPipelineDescriptor(shader, vertex)
                .topology(PrimitiveTopology.TRIANGLE_STRIP)
                .depthStencil(new DepthStencilState(DEPTH));
    }

    private static RenderPipelineDescriptor things(ShaderModule shader, String vertex) {
        return new RenderPipelineDescriptor(shader, vertex)
                .vertices(VERTICES)
                .depthStencil(new DepthStencilState(DEPTH));
    }

    private Mesh mesh(Model model) {
        return new Mesh(gpu.createBuffer(VERTICES, model.vertices, BufferUsage.VERTEX), model.vertices.size());
    }

    void draw(CanvasFrame frame, Voyage voyage, Camera camera) {
        List<Copies> things = things(voyage);
        water.setLamps(lamps(voyage, water.sky().darkness()));
        List<Matrix4d> shadows = List.of(
                fromSun(voyage.sloop.body.position(), NEAR_SHADOWS), fromSun(new Vector3d(0, 0, -20), FAR_SHADOWS));
        var lighting = new Lighting(shadows, camera.eye, water.sky().darkness());

        Matrix4d projection = camera.projection((double) frame.width() / frame.height());
        Matrix4d toClip = new Matrix4d(projection).mul(camera.view());
        Texture color = frame.attachment(frame.texture().format(), SAMPLES);
        Texture depth = frame.attachment(DEPTH, SAMPLES);
        Scene scene = new Scene(camera.view(), projection, color, depth)
                .shadow(shadowMap, shadows.get(0), shadows.get(1))
                .resolveTarget(frame.texture());

        Map<String, Object> lit = new HashMap<>(water.bindings());
        lit.putAll(Map.of("to_clip", toClip, "lighting", lighting, "shadow_map", shadowMap, "nearer", nearer));

        gpu.submit(commands -> {
            for (int layer = 0; layer < shadows.size(); layer++) {
                Matrix4d sun = shadows.get(layer);
                commands.renderPass(
                        new RenderPassDescriptor()
                                .label("shadows")
                                .depthStencil(new DepthStencilAttachment(shadowLayers.get(layer))),
                        pass -> drawSolids(pass, casting, Map.of("to_clip", sun), things));
            }
            // The land and the things take their light, haze and wetness from the water, so it goes first.
            water.update(commands, scene, voyage.seconds);
            commands.renderPass(
                    new RenderPassDescriptor(new ColorAttachment(color))
                            .label("land and things")
                            .depthStencil(new DepthStencilAttachment(depth)),
                    pass -> drawSolids(pass, shading, lit, things));
            water.draw(commands, scene, voyage.seconds);
        });
    }

    private List<Copies> things(Voyage voyage) {
        Sloop sloop = voyage.sloop;
        List<Copies> things = new ArrayList<>(List.of(
                new Copies(hull, sloop.body.transform()),
                new Copies(fittings, sloop.body.transform()),
                new Copies(rudder, sloop.rudderTransform()),
                new Copies(mainsail, sloop.sailTransform(SloopPlans.GOOSENECK, SloopPlans.MASTHEAD)),
                new Copies(jib, sloop.sailTransform(SloopPlans.STEM, SloopPlans.HOUNDS)),
                new Copies(
                        crate,
                        voyage.crates.stream().map(FloatingBody::transform).toList())));
        things.addAll(props);
        return things;
    }

    /** They are there by day too, with no light, so that nothing has to compile at dusk. */
    private static List<Lamp> lamps(Voyage voyage, double darkness) {
        Vector3d lantern = voyage.sloop.body.transform().transformPosition(new Vector3d(SloopPlans.LANTERN));
        Vector3d beam = new Vector3d(1, -0.03, 0).rotateY(BEAM_SWEEP * voyage.seconds);
        return List.of(
                flame(lantern, 6 * darkness),
                flame(Shore.JETTY_LAMP, 70 * darkness),
                flame(Shore.BEACON, 400 * darkness).radius(1.1),
                flame(Shore.BEACON, 50_000 * darkness).spot(beam, 0.09));
    }

    /** The strength is what a white surface gives back at 1 m. */
    private static Lamp flame(Vector3dc at, double strength) {
        return Lamp.at(at.x(), at.y(), at.z(), new Vector3f(1, 0.6f, 0.24f).mul((float) strength));
    }

    /** Returns the view from the sun, or at night from the moon, of a square around a point. */
    private Matrix4d fromSun(Vector3dc middle, double side) {
        Vector3d sun = new Vector3d(water.sky().towardSun()).add(middle);
        return new Matrix4d()
                .orthoSymmetric(side, side, -FAR_SHADOWS, FAR_SHADOWS, true)
                .lookAt(sun, middle, new Vector3d(0, 1, 0));
    }

    private void drawSolids(
            RenderPassEncoder pass, Pipelines pipelines, Map<String, Object> bindings, List<Copies> things) {
        pass.setPipeline(pipelines.things);
        bindings.forEach(pass::bind);
        for (Copies each : things) {
            pass.bind("places", each.places)
                    .setVertexBuffer(0, each.mesh.vertices)
                    .draw(each.mesh.count, each.places.size());
        }
        pass.setPipeline(pipelines.land).bind("heights", heights).draw(2 * (LAND_SQUARES + 1), LAND_SQUARES);
    }
}
