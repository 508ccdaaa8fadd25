package dev.swell.examples.canvas;

import dev.swell.canvas.Canvas;
import dev.swell.webgpu.RenderPipeline;

/** A triangle in a window. */
public final class TriangleWindow {
    static final String SHADER = """
            struct Corner {
                @builtin(position) position: vec4f,
                @location(0) color: vec3f,
            }

            const POSITIONS = array(vec2f(0, 0.75), vec2f(-0.75, -0.75), vec2f(0.75, -0.75));
            const COLORS = array(vec3f(1, 0.25, 0.02), vec3f(0, 0.6, 0.5), vec3f(0.1, 0.05, 0.8));

            @vertex
            fn corner(@builtin(vertex_index) i: u32) -> Corner {
                return Corner(vec4f(POSITIONS[i], 0, 1), COLORS[i]);
            }

            @fragment
            fn shade(blended: Corner) -> @location(0) vec4f {
                return vec4f(blended.color, 1);
            }
            """;

    public static void main(String[] args) {
        try (Canvas canvas = Canvas.open("Triangle")) {
            RenderPipeline triangle = canvas.gpu().createRenderPipeline(SHADER, canvas.format());
            canvas.run(
                    frame -> frame.renderPass(pass -> pass.setPipeline(triangle).draw(3)));
        }
    }
}
