package dev.swell.benchmarks.water;

import dev.swell.water.Lamp;
import dev.swell.water.Scene;
import dev.swell.water.SeaState;
import dev.swell.water.Seabed;
import dev.swell.water.Sky;
import dev.swell.water.Wakes;
import dev.swell.water.Water;
import dev.swell.water.Waves;
import dev.swell.webgpu.CommandEncoder;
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
import dev.swell.webgpu.TextureDescriptor;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.TextureView;
import dev.swell.webgpu.TextureViewDescriptor;
import dev.swell.webgpu.TextureViewDimension;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * A scene like the Island example's at night, when it costs most: surf on a beach, a boat with its wake and its shadow, and
 * four lamps. Results are compared across releases, so it must stay as it is.
 */
final class CoastScenery implements AutoCloseable {
    // As in coast.wgsl.
    private static final int SIDE = 193;
    private static final double CELL = 4;
    private static final double CORNER = -384;
    private static final int BOAT_VERTICES = 39;

    private static final int SHADOW_TEXELS = 2048;

    /** The metres across each layer of the shadow map. */
    private static final double[] SHADOW_SIDES = {64, 460};

    // The boat sails round a circle.
    private static final Vector3d MIDDLE = new Vector3d(0, 0, 100);
    private static final double RADIUS = 7;
    private static final double RADIANS_A_SECOND = 0.3;

    /** Seconds for which it has sailed before the first frame. */
    private static final int HEAD_START = 30;

    final Water water;
    private final GpuBuffer heights;
    private final Texture shadowMap;
    private final Matrix4d[] fromMoon = new Matrix4d[SHADOW_SIDES.length];
    private final TextureView[] layers = new TextureView[SHADOW_SIDES.length];
    private final RenderPipeline casting;
    private final Wakes.Trail wake;
    private final Matrix4d boat = new Matrix4d();

    CoastScenery(Gpu gpu, Water.Quality quality, ShaderModule shader) {
        var map = new float[SIDE * SIDE];
        for (int i = 0; i < map.length; i++) {
            map[i] = (float) ground(CORNER + CELL * (i % SIDE), CORNER + CELL * Math.floorDiv(i, SIDE));
        }
        heights = gpu.createBuffer(map);
        SeaState sea = SeaState.wind(6).direction(Math.PI / 2).fetch(8000).swell(1.2, 9, 2.9);
        water = new Water(gpu, new Waves(sea, Seabed.of(map, SIDE, CORNER, CORNER, CELL)), quality);
        water.setSky(Sky.daylight(-0.5, -2, 0.4));
        var flame = new Vector3f(1, 0.56f, 0.2f);
        water.setLamps(List.of(
                Lamp.at(0, 2, 102, flame.mul(9, new Vector3f())),
                Lamp.at(-12, 5, 62, flame.mul(60, new Vector3f())),
                Lamp.at(60, 25, 10, flame.mul(400, new Vector3f())).radius(1.1),
                Lamp.at(60, 25, 10, flame.mul(50_000, new Vector3f())).spot(new Vector3d(-1, -0.03, 0.3), 0.09)));
        wake = water.wakes().trail(2, 0.4, 6);
        for (int tenths = -10 * HEAD_START; tenths < 0; tenths++) {
            sail(tenths / 10.0);
        }

        shadowMap = gpu.createTexture(new TextureDescriptor(SHADOW_TEXELS, SHADOW_TEXELS, TextureFormat.DEPTH32_FLOAT)
                .depthOrArrayLayers(layers.length));
        Vector3d moon = new Vector3d(water.sky().towardSun()).add(MIDDLE);
        for (int i = 0; i < layers.length; i++) {
            layers[i] = shadowMap.createView(new TextureViewDescriptor()
                    .dimension(TextureViewDimension.D2)
                    .arrayLayers(i, 1));
            fromMoon[i] = new Matrix4d()
                    .orthoSymmetric(SHADOW_SIDES[i], SHADOW_SIDES[i], -500, 500, true)
                    .lookAt(moon, MIDDLE, new Vector3d(0, 1, 0));
        }
        casting = gpu.createRenderPipeline(new RenderPipelineDescriptor(shader)
                .withoutFragment()
                .depthStencil(new DepthStencilState(shadowMap.format())));
    }

    /** A peak on a round beach of 1 in 20, with a shelf that ends in deep water. */
    private static double ground(double x, double z) {
        double out = Math.hypot(x, z + 70) + 6 * Math.sin(x / 30) - 100;
        double beach = out < 0 ? 3 * (1 - Math.exp(out / 60)) : -7 * (1 - Math.exp(-out / 140));
        return beach + 70 * Math.exp(-Math.pow((out + 100) / 40, 2)) - 35 * Math.clamp((out - 120) / 80, 0, 1);
    }

    static Matrix4d view() {
        return new Matrix4d().lookAt(-6, 6.5, 122, 0, 4, 100, 0, 1, 0);
    }

    Scene shadowed(Scene scene) {
        return scene.shadow(shadowMap, fromMoon);
    }

    private void sail(double seconds) {
        double angle = RADIANS_A_SECOND * seconds;
        boat.translation(MIDDLE).rotateY(angle).translate(-RADIUS, 0, 0);
        wake.moveTo(boat.m30(), boat.m32(), angle, seconds);
    }

    /** Moves the boat, and draws the shadow map. */
    void advance(CommandEncoder commands, double seconds) {
        sail(seconds);
        for (int i = 0; i < layers.length; i++) {
            Matrix4d camera = fromMoon[i];
            commands.renderPass(
                    new RenderPassDescriptor().depthStencil(new DepthStencilAttachment(layers[i])),
                    pass -> draw(pass.setPipeline(casting).bind("camera", camera)));
        }
    }

    void draw(RenderPassEncoder pass) {
        pass.bind("heights", heights).bind("boat", boat);
        pass.draw(6 * (SIDE - 1) * (SIDE - 1)).draw(BOAT_VERTICES, 1, 0, 1);
    }

    /** Leaves the water open. */
    @Override
    public void close() {
        heights.close();
        shadowMap.close();
        casting.close();
    }
}
