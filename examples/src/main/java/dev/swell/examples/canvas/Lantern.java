package dev.swell.examples.canvas;

import dev.swell.canvas.Canvas;
import dev.swell.canvas.CanvasEvent;
import dev.swell.canvas.CanvasOptions;
import dev.swell.canvas.Key;
import dev.swell.webgpu.RenderPipeline;

/** A light that follows the pointer. The wheel changes its size, Space dims it, and F11 fills the screen. */
public final class Lantern {
    private static final String SHADER = """
            struct Light { centre: vec2f, radius: f32, power: f32 }

            @group(0) @binding(0) var<uniform> light: Light;

            @vertex
            fn cover(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
                return vec4f(vec2f(vec2(i & 1, i >> 1)) * 4 - 1, 0, 1);
            }

            @fragment
            fn shade(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
                let away = distance(pixel.xy, light.centre) / light.radius;
                let glow = light.power * vec3f(6, 2.4, 0.6) / pow(1 + away * away, 1.5);
                return vec4f(1 - exp(-glow - vec3f(0.002, 0.004, 0.012)), 1);
            }
            """;

    private record Point(double x, double y) {}

    private record Light(Point centre, double radius, double power) {}

    private static double radius = 30;

    public static void main(String[] args) {
        try (Canvas canvas = Canvas.open(new CanvasOptions().title("Lantern").size(640, 400))) {
            RenderPipeline pipeline = canvas.gpu().createRenderPipeline(SHADER, canvas.format());

            canvas.post(new CanvasEvent.PointerMove(320, 200, 0, 0)); // until the real pointer arrives
            canvas.onKey(Key.F11, () -> canvas.setFullScreen(!canvas.isFullScreen()));
            canvas.onEvent(event -> {
                if (event instanceof CanvasEvent.Wheel wheel) {
                    radius *= Math.pow(1.2, wheel.dy());
                }
            });
            canvas.run(frame -> {
                double power = canvas.isDown(Key.SPACE) ? 0.2 : 1 + 0.1 * Math.sin(7 * frame.time());
                double pixels = radius * canvas.displayScale();
                var light = new Light(new Point(canvas.pointerX(), canvas.pointerY()), pixels, power);
                frame.renderPass(
                        pass -> pass.setPipeline(pipeline).bind("light", light).draw(3));
            });
        }
    }
}
