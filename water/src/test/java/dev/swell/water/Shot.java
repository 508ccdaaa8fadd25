package dev.swell.water;

import static dev.swell.water.Probe.GPU;
import static dev.swell.webgpu.TextureFormat.DEPTH32_FLOAT;
import static dev.swell.webgpu.TextureFormat.RGBA16_FLOAT;

import dev.swell.webgpu.ColorAttachment;
import dev.swell.webgpu.CommandEncoder;
import dev.swell.webgpu.CompareFunction;
import dev.swell.webgpu.DepthStencilAttachment;
import dev.swell.webgpu.DepthStencilState;
import dev.swell.webgpu.RenderPassDescriptor;
import dev.swell.webgpu.RenderPipeline;
import dev.swell.webgpu.RenderPipelineDescriptor;
import dev.swell.webgpu.ShaderModule;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureDescriptor;
import dev.swell.webgpu.TextureFormat;
import java.util.function.UnaryOperator;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** A camera, its textures, and at most one square. */
final class Shot {
    static final int SIDE = 96;

    /** A red square, from -1 to 1 along x and z. */
    private static final ShaderModule SQUARE = GPU.createShaderModule("""
            @group(0) @binding(0) var<uniform> to_clip: mat4x4f;
            @vertex fn corner(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
                let k = array(0u, 1, 2, 2, 1, 3)[i];
                return to_clip * vec4f(f32(k % 2) * 2 - 1, 0, f32(k / 2) * 2 - 1, 1);
            }
            @fragment fn red() -> @location(0) vec4f { return vec4f(0.8, 0, 0, 1); }""");

    final Matrix4d view = new Matrix4d().lookAt(0, 3, 10, 0, 1, 0, 0, 1, 0);
    final Matrix4d projection = new Matrix4d().perspective(1, 1, 0.1, 50, true);
    final Texture color;
    final Texture depth;
    final Texture resolved;
    final RenderPipeline pipeline;
    final boolean reversed;
    Matrix4d square;
    UnaryOperator<Scene> extras = scene -> scene;

    Shot() {
        this(RGBA16_FLOAT, DEPTH32_FLOAT, 1, false);
    }

    Shot(TextureFormat colorFormat, TextureFormat depthFormat, int samples, boolean reversed) {
        this.reversed = reversed;
        color = GPU.createTexture(new TextureDescriptor(SIDE, SIDE, colorFormat).sampleCount(samples));
        depth = GPU.createTexture(new TextureDescriptor(SIDE, SIDE, depthFormat).sampleCount(samples));
        resolved = samples == 1 ? color : GPU.createTexture(SIDE, SIDE, colorFormat);
        pipeline = GPU.createRenderPipeline(new RenderPipelineDescriptor(SQUARE)
                .target(colorFormat)
                .sampleCount(samples)
                .depthStencil(new DepthStencilState(depthFormat).depthCompare(CompareFunction.ALWAYS)));
    }

    void drawSquare(CommandEncoder commands) {
        var targets = new RenderPassDescriptor(new ColorAttachment(color).clear(0, 0, 0, 1))
                .depthStencil(new DepthStencilAttachment(depth).clearDepth(reversed ? 0 : 1));
        commands.renderPass(targets, pass -> {
            if (square != null) {
                pass.setPipeline(pipeline)
                        .bind("to_clip", new Matrix4d(projection).mul(view).mul(square))
                        .draw(6);
            }
        });
    }

    Scene scene() {
        Scene scene = extras.apply(new Scene(view, projection, color, depth));
        return color.sampleCount() == 1 ? scene : scene.resolveTarget(resolved);
    }

    void record(CommandEncoder commands, Water water, double seconds) {
        drawSquare(commands);
        water.draw(commands, scene(), seconds);
    }

    float[] draw(Water water, double seconds) {
        GPU.submit(commands -> record(commands, water, seconds));
        return resolved.readFloats();
    }

    /** Returns the index of the red of the pixel at which a point is seen. */
    int at(double x, double y, double z) {
        Vector3d clip = new Matrix4d(projection).mul(view).transformProject(new Vector3d(x, y, z));
        int row = (int) (SIDE * (0.5 - clip.y / 2));
        return 4 * (row * SIDE + (int) (SIDE * (0.5 + clip.x / 2)));
    }
}
