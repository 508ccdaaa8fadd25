package dev.swell.examples.canvas;

import dev.swell.canvas.Canvas;
import dev.swell.canvas.CanvasEvent;
import dev.swell.canvas.CanvasOptions;
import dev.swell.canvas.Key;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.RenderPipeline;
import dev.swell.webgpu.RenderPipelineDescriptor;
import dev.swell.webgpu.ShaderSource;
import java.util.function.Supplier;

/**
 * A light that follows the pointer. The wheel changes its size, Space dims it, and F11 fills the screen. Edit
 * lantern.wgsl while it runs, and each save shows.
 */
public final class Lantern {
    private record Point(double x, double y) {}

    private record Light(Point centre, double radius, double power) {}

    private static double radius = 30;

    public static void main(String[] args) {
        try (Canvas canvas = Canvas.open(new CanvasOptions().title("Lantern").size(640, 400))) {
            Gpu gpu = canvas.gpu();
            Supplier<RenderPipeline> pipeline = canvas.watch(
                    ShaderSource.load(Lantern.class, "lantern.wgsl"),
                    shader -> gpu.createRenderPipeline(new RenderPipelineDescriptor(shader).target(canvas.format())));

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
                frame.renderPass(pass ->
                        pass.setPipeline(pipeline.get()).bind("light", light).draw(3));
            });
        }
    }
}
