package dev.swell.examples.water;

import dev.swell.canvas.Canvas;
import dev.swell.canvas.CanvasFrame;
import dev.swell.examples.water.Model.Paint;
import dev.swell.water.FloatingBody;
import dev.swell.water.Hull;
import dev.swell.water.Scene;
import dev.swell.water.SeaState;
import dev.swell.water.Sky;
import dev.swell.water.Wakes;
import dev.swell.water.Water;
import dev.swell.water.Waves;
import dev.swell.webgpu.BufferUsage;
import dev.swell.webgpu.ColorAttachment;
import dev.swell.webgpu.DataLayout;
import dev.swell.webgpu.DepthStencilAttachment;
import dev.swell.webgpu.DepthStencilState;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.RenderPassDescriptor;
import dev.swell.webgpu.RenderPassEncoder;
import dev.swell.webgpu.RenderPipeline;
import dev.swell.webgpu.RenderPipelineDescriptor;
import dev.swell.webgpu.ShaderModule;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureFormat;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/**
 * A sloop beats up a lagoon and runs back, past some floating crates. The island and the things are drawn as any scene
 * is, and then the sea is added around them. {@link Sloop} has the sailing, and island.wgsl the land and the paint.
 */
public final class Island {
    /** A breeze that blows toward +x. */
    static final SeaState SEA =
            SeaState.wind(6.5).direction(Math.PI / 2).fetch(8000).swell(0.3, 6, 2.5);

    /** Seconds. The physics takes steps of one length, however fast the frames come. */
    static final double STEP = 1.0 / 60;

    /** The boat sails to each in turn, until it is within so many metres. */
    private static final List<Vector3dc> MARKS = List.of(new Vector3d(-25, 0, 85), new Vector3d(25, 0, 85));

    private static final double ROUNDING = 8;

    private static final Vector3d CRATE = new Vector3d(0.9, 0.55, 0.9);
    private static final int SAMPLES = 4;
    private static final TextureFormat DEPTH = TextureFormat.DEPTH32_FLOAT;
    private static final DataLayout VERTICES = DataLayout.vertices(Model.Vertex.class);

    /** As in island.wgsl. */
    private static final int LAND_SQUARES = 220;

    private record View(Matrix4d camera, Vector3d eye, Vector3f towardSun) {}

    private record Mesh(GpuBuffer vertices, int count) {
        Mesh(Gpu gpu, Model model) {
            this(gpu.createBuffer(VERTICES, model.vertices, BufferUsage.VERTEX), model.vertices.size());
        }

        void draw(RenderPassEncoder pass, Matrix4d transform) {
            pass.bind("model", transform).setVertexBuffer(0, vertices).draw(count);
        }
    }

    private final Canvas canvas;
    private final Water water;
    private final Sloop sloop;
    private final Wakes.Trail wake;
    private final List<FloatingBody> crates = new ArrayList<>();
    private int mark;
    private long steps;

    private final RenderPipeline landPipeline;
    private final RenderPipeline thingPipeline;
    private final Mesh hull;
    private final Mesh fittings;
    private final Mesh rudder;
    private final Mesh mainsail;
    private final Mesh jib;
    private final Mesh crate;
    private final Mesh lighthouse;

    public static void main(String[] args) throws IOException {
        try (Canvas canvas = Canvas.open("Island");
                InputStream wgsl = Island.class.getResourceAsStream("island.wgsl")) {
            var island = new Island(canvas, new String(wgsl.readAllBytes(), StandardCharsets.UTF_8));
            canvas.run(frame -> {
                while (island.steps * STEP < frame.time()) {
                    island.step();
                }
                island.draw(frame);
            });
        }
    }

    private Island(Canvas canvas, String wgsl) {
        this.canvas = canvas;
        Gpu gpu = canvas.gpu();
        water = new Water(gpu, new Waves(SEA));
        water.setSky(Sky.daylight(0.55, 1.15, 0.42));

        sloop = new Sloop(water.waves(), 20, 85);
        wake = water.wakes().trail(sloop.hull, Sloop.KILOGRAMS);
        Hull box = Hull.box(CRATE.x, CRATE.y, CRATE.z);
        for (int i = 0; i < 5; i++) {
            var body = new FloatingBody(box, 0.35 * Hull.WATER_DENSITY * box.volume());
            body.position().set(21 - 4 * i, 0, 94 + 4.5 * i + Math.sin(2 * i));
            body.orientation().rotationY(i);
            body.settle((x, z) -> water.waves().height(x, z, 0));
            crates.add(body);
        }

        ShaderModule shader = gpu.createShaderModule(wgsl);
        landPipeline = gpu.createRenderPipeline(pipeline(shader, "land"));
        thingPipeline = gpu.createRenderPipeline(pipeline(shader, "thing").vertices(VERTICES));
        hull = new Mesh(gpu, SloopPlans.hull());
        fittings = new Mesh(gpu, SloopPlans.fittings());
        rudder = new Mesh(gpu, SloopPlans.rudder());
        mainsail = new Mesh(gpu, SloopPlans.mainsail());
        jib = new Mesh(gpu, SloopPlans.jib());
        crate = new Mesh(gpu, new Model().box(Paint.CRATE, CRATE));
        lighthouse = new Mesh(gpu, new Model().sheet(Paint.LIGHTHOUSE, 16, 50, Island::lighthouse));
    }

    private RenderPipelineDescriptor pipeline(ShaderModule shader, String name) {
        return new RenderPipelineDescriptor(shader, "place_" + name)
                .fragment(shader, "shade_" + name)
                .target(canvas.format())
                .depthStencil(new DepthStencilState(DEPTH))
                .sampleCount(SAMPLES);
    }

    /** A tower, a gallery, a lantern and a roof. */
    private static Vector3d lighthouse(double around, double up) {
        double radius = up < 0.77 ? 1.9 - up : up < 0.81 ? 1.6 : up < 0.91 ? 0.8 : 15 * (1 - up);
        return new Vector3d(radius, 14 * up, 0).rotateY(Math.TAU * around);
    }

    private void step() {
        double seconds = steps++ * STEP;
        Vector3d boat = sloop.body.position();
        if (boat.distance(MARKS.get(mark)) < ROUNDING) {
            mark = (mark + 1) % MARKS.size();
        }
        sloop.step(water.waves(), MARKS.get(mark), seconds, STEP);
        wake.moveTo(boat.x, boat.z, sloop.heading(), seconds);
        for (FloatingBody body : crates) {
            body.step(water.waves(), seconds, STEP);
        }
    }

    private void draw(CanvasFrame frame) {
        // The eye keeps to seaward of the boat, so that the island lies behind it.
        Vector3d boat = new Vector3d(sloop.body.position()).mul(1, 0, 1);
        Vector3d seaward = new Vector3d(boat).normalize();
        Vector3d eye = new Vector3d(seaward).rotateY(0.28).mul(17).add(boat).add(0, 3.6, 0);
        Vector3d focus =
                new Vector3d(seaward).rotateY(-Math.PI / 2).mul(-4).add(boat).add(0, 3, 0);
        Matrix4d look = new Matrix4d().lookAt(eye, focus, new Vector3d(0, 1, 0));
        Matrix4d lens = new Matrix4d().perspective(0.8, (double) frame.width() / frame.height(), 0.5, 600, true);
        var view = new View(new Matrix4d(lens).mul(look), eye, water.sky().towardSun());

        Texture color = frame.attachment(canvas.format(), SAMPLES);
        Texture depth = frame.attachment(DEPTH, SAMPLES);
        var targets =
                new RenderPassDescriptor(new ColorAttachment(color)).depthStencil(new DepthStencilAttachment(depth));
        canvas.gpu().submit(commands -> {
            commands.renderPass(targets, pass -> drawScene(pass, view));
            water.draw(commands, new Scene(look, lens, color, depth).resolveTarget(frame.texture()), frame.time());
        });
    }

    private void drawScene(RenderPassEncoder pass, View view) {
        pass.setPipeline(thingPipeline).bind("view", view);
        hull.draw(pass, sloop.body.transform());
        fittings.draw(pass, sloop.body.transform());
        rudder.draw(pass, sloop.rudderTransform());
        mainsail.draw(pass, sloop.sailTransform(SloopPlans.GOOSENECK, SloopPlans.MASTHEAD));
        jib.draw(pass, sloop.sailTransform(SloopPlans.STEM, SloopPlans.HOUNDS));
        for (FloatingBody body : crates) {
            crate.draw(pass, body.transform());
        }
        lighthouse.draw(pass, new Matrix4d().translation(36, 1, 8));
        pass.setPipeline(landPipeline).bind("view", view).draw(6 * LAND_SQUARES * LAND_SQUARES);
    }
}
