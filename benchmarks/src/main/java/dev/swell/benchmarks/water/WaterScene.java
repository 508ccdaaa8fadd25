package dev.swell.benchmarks.water;

import dev.swell.water.Scene;
import dev.swell.water.SeaState;
import dev.swell.water.Sky;
import dev.swell.water.Water;
import dev.swell.water.Waves;
import dev.swell.webgpu.ColorAttachment;
import dev.swell.webgpu.DepthStencilAttachment;
import dev.swell.webgpu.DepthStencilState;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.PassTimer;
import dev.swell.webgpu.PassTimes;
import dev.swell.webgpu.RenderPassDescriptor;
import dev.swell.webgpu.RenderPassEncoder;
import dev.swell.webgpu.RenderPipeline;
import dev.swell.webgpu.RenderPipelineDescriptor;
import dev.swell.webgpu.ShaderModule;
import dev.swell.webgpu.ShaderSource;
import dev.swell.webgpu.Submission;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureDescriptor;
import dev.swell.webgpu.TextureFormat;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;

/** A fixed view of the water, whose frames are 1/60 s apart. Each is the scenery, and then the water over it. */
public final class WaterScene implements AutoCloseable {
    /** What there is besides the water. Result files store these names. */
    public enum Scenery {
        /** Nothing: the open sea in a wind of 10 m/s, on a half-float target with one sample. */
        EMPTY,
        /** An island and five crates, on an 8-bit target with four samples that is resolved. */
        ISLAND,
        /** Surf, a boat with its wake and shadow, and four lamps, as in the example at night. Its target is the same. */
        COAST,
        /** The wakes of twenty hulls on the open sea, which is as it is when empty. */
        FLEET
    }

    private static final double FIRST_SECONDS = 3;
    private static final double FRAMES_PER_SECOND = 60;
    private static final double FIELD_OF_VIEW_RADIANS = 0.85;
    private static final TextureFormat DEPTH = TextureFormat.DEPTH32_FLOAT;

    // As in island.wgsl.
    private static final int GROUND_VERTICES = 6 * 160 * 160;
    private static final int CRATE_VERTICES = 36;
    private static final int CRATES = 5;

    private final Gpu gpu;
    private final Water water;
    private final Texture color;
    private final Texture depth;
    private final Texture picture;
    private final Matrix4d camera;
    private final Scene scene;
    private final @Nullable RenderPipeline island;
    private final @Nullable CoastScenery coast;
    private final @Nullable Fleet fleet;
    private long frames;

    /** Makes the water and the targets. */
    public WaterScene(Gpu gpu, Scenery scenery, Water.Quality quality, int width, int height) {
        this.gpu = gpu;
        boolean empty = scenery == Scenery.EMPTY || scenery == Scenery.FLEET;
        TextureFormat format = empty ? TextureFormat.RGBA16_FLOAT : TextureFormat.RGBA8_UNORM_SRGB;
        int samples = empty ? 1 : 4;
        color = gpu.createTexture(new TextureDescriptor(width, height, format).sampleCount(samples));
        depth = gpu.createTexture(new TextureDescriptor(width, height, DEPTH).sampleCount(samples));
        var lens = new Matrix4d().perspective(FIELD_OF_VIEW_RADIANS, (double) width / height, 0.1, 500, true);
        var view = new Matrix4d();
        if (empty) {
            water = new Water(gpu, new Waves(SeaState.wind(10)), quality);
            picture = color;
            scene = new Scene(view.lookAt(0, 8, 0, 0, 2, -30, 0, 1, 0), lens, color, depth);
            island = null;
            coast = null;
        } else if (scenery == Scenery.COAST) {
            try (ShaderModule shader = shader("coast.wgsl")) {
                coast = new CoastScenery(gpu, quality, shader);
                island = compile(shader);
            }
            water = coast.water;
            picture = gpu.createTexture(width, height, format);
            scene = coast.shadowed(new Scene(view.set(CoastScenery.view()), lens, color, depth).resolveTarget(picture));
        } else {
            water = new Water(gpu, new Waves(SeaState.wind(6).fetch(12_000).swell(0.4, 6, 2.5)), quality);
            water.setSky(Sky.daylight(0.55, 1.2, 0.42));
            picture = gpu.createTexture(width, height, format);
            scene = new Scene(view.lookAt(2.5, 4.5, 45, 0, -2, 10, 0, 1, 0), lens, color, depth).resolveTarget(picture);
            try (ShaderModule shader = shader("island.wgsl")) {
                island = compile(shader);
            }
            coast = null;
        }
        fleet = scenery == Scenery.FLEET ? new Fleet(water.wakes()) : null;
        camera = new Matrix4d(lens).mul(view);
    }

    private ShaderModule shader(String name) {
        return gpu.createShaderModule(ShaderSource.load(WaterScene.class, name));
    }

    private RenderPipeline compile(ShaderModule shader) {
        return gpu.createRenderPipeline(new RenderPipelineDescriptor(shader)
                .target(color.format())
                .depthStencil(new DepthStencilState(DEPTH))
                .sampleCount(color.sampleCount()));
    }

    /** Starts a frame with all but the water. */
    public Submission drawScenery() {
        if (fleet != null) {
            fleet.sail(seconds());
        }
        var targets =
                new RenderPassDescriptor(new ColorAttachment(color)).depthStencil(new DepthStencilAttachment(depth));
        return gpu.submit(commands -> {
            if (coast != null) {
                coast.advance(commands, seconds());
            }
            commands.renderPass(targets, this::drawLand);
        });
    }

    private void drawLand(RenderPassEncoder pass) {
        if (island != null) {
            pass.setPipeline(island).bind("camera", camera);
            if (coast != null) {
                coast.draw(pass);
            } else {
                pass.draw(GROUND_VERTICES).draw(CRATE_VERTICES, CRATES, 0, 1);
            }
        }
    }

    /** Ends the frame with {@code Water.draw}. */
    public Submission drawWater() {
        Submission submission = gpu.submit(commands -> water.draw(commands, scene, seconds()));
        frames++;
        return submission;
    }

    private double seconds() {
        return FIRST_SECONDS + frames / FRAMES_PER_SECOND;
    }

    /** Draws a frame, and returns the times of the water's passes. */
    public PassTimes measure(PassTimer timer) {
        drawScenery();
        return timer.measure(this::drawWater);
    }

    /** Returns the texture that a frame ends in. */
    public Texture picture() {
        return picture;
    }

    @Override
    public void close() {
        water.close();
        color.close();
        depth.close();
        picture.close();
        if (island != null) {
            island.close();
        }
        if (coast != null) {
            coast.close();
        }
    }
}
