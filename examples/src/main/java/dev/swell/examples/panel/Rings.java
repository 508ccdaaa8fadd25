package dev.swell.examples.panel;

import dev.swell.canvas.Canvas;
import dev.swell.canvas.CanvasEvent;
import dev.swell.canvas.CanvasOptions;
import dev.swell.panel.Panel;
import dev.swell.webgpu.RenderPipeline;
import java.util.List;

/** Rings of light, with a panel that changes them. A click beside the panel moves their centre. */
public final class Rings {
    private static final String SHADER = """
            struct Look { centre: vec2f, spacing: f32, phase: f32, corners: f32, rgb: i32 }

            @group(0) @binding(0) var<uniform> look: Look;

            @vertex
            fn cover(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
                return vec4f(vec2f(vec2(i & 1, i >> 1)) * 4 - 1, 0, 1);
            }

            @fragment
            fn shade(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
                let to = (pixel.xy - look.centre) / look.spacing;
                let away = length(to) * (1 + 0.08 * sin(look.corners * atan2(to.y, to.x)));
                let glow = (0.15 + pow(0.5 + 0.5 * sin(6.283 * (away - look.phase)), 6)) * 5 / (1 + 0.4 * away * away);
                let tint = pow(unpack4x8unorm(u32(look.rgb)).bgr, vec3f(2.2));
                return vec4f(1 - exp(-glow * tint), 1);
            }
            """;

    private enum Shape {
        ROUND,
        FLOWER
    }

    private record Point(double x, double y) {}

    private record Look(Point centre, double spacing, double phase, double corners, int rgb) {}

    private static Point centre = new Point(430, 180);
    private static double phase;
    private static double spacing = 36;
    private static boolean moving = true;
    private static Shape shape = Shape.FLOWER;
    private static int tint = 0x58b8ff;

    public static void main(String[] args) {
        try (Canvas canvas = Canvas.open(new CanvasOptions().title("Rings").size(640, 360));
                Panel panel = new Panel(canvas)) {
            RenderPipeline pipeline = canvas.gpu().createRenderPipeline(SHADER, canvas.format());

            canvas.onEvent(event -> {
                if (!panel.handle(event) && event instanceof CanvasEvent.PointerDown click) {
                    centre = new Point(click.x(), click.y());
                }
            });
            canvas.run(frame -> {
                panel.title("Rings", "");
                panel.text("Click the picture to move them.");
                spacing = panel.slider("spacing", spacing, 10, 100);
                moving = panel.toggle("moving", moving);
                shape = panel.choice("shape", shape, List.of(Shape.values()));
                tint = panel.color("tint", tint);

                phase += moving ? frame.delta() : 0;
                var look = new Look(centre, spacing, phase % 1, shape == Shape.FLOWER ? 6 : 0, tint);
                frame.renderPass(
                        pass -> pass.setPipeline(pipeline).bind("look", look).draw(3));
                panel.draw(frame);
            });
        }
    }
}
