package dev.swell.examples.host;

import dev.swell.canvas.Canvas;
import dev.swell.canvas.CanvasEvent;
import dev.swell.canvas.CanvasOptions;
import dev.swell.effects.Effects;
import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.host.input.Input;
import dev.swell.host.input.Ripple;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.Texture;
import java.util.Random;

/** Rain on water above a 3D scene: the ripple effect as a post-process, all on the GPU. A click adds a drop. */
public final class RipplesOverScene {
    private static final double SECONDS_BETWEEN_DROPS = 0.55;

    private final Input drops = new Input();
    private final Random rain = new Random(5);
    private double nextDrop = -3.6 * SECONDS_BETWEEN_DROPS;
    private double now;

    public static void main(String[] args) {
        System.setProperty("joml.nounsafe", "true"); // JOML otherwise uses sun.misc.Unsafe, which Java warns about.
        new RipplesOverScene().show();
    }

    private void show() {
        Effect ripple = Effects.load("ripple")
                .with("speed", 0.26)
                .with("decay", 0.9)
                .with("frequency", 95)
                .with("sharpness", 110)
                .with("refraction", 0.011)
                .with("glint", 0.42);
        try (Canvas canvas = Canvas.open(
                        new CanvasOptions().title("Ripples over a scene").size(960, 540));
                Renderer water = new Renderer(canvas.gpu(), ripple)) {
            Gpu gpu = canvas.gpu();
            Columns scene = new Columns(gpu, canvas.format());
            water.setLive();
            advanceTo(0);
            canvas.onEvent(event -> {
                if (event instanceof CanvasEvent.PointerDown click) {
                    double x = Math.clamp(click.x() / canvas.width(), 0, 1);
                    double y = Math.clamp(1 - click.y() / canvas.height(), 0, 1);
                    drops.add(new Ripple(x, y, now, 2));
                }
            });
            canvas.run(screen -> {
                advanceTo(screen.time());
                Frame frame = Frame.of(screen.width(), screen.height()).at(now).withInput(drops);
                Texture picture = screen.attachment(canvas.format());
                gpu.submit(commands -> {
                    scene.record(commands, picture, now);
                    water.record(commands, frame.withImage(picture), screen.texture());
                });
            });
        }
    }

    private void advanceTo(double time) {
        now = time;
        drops.forgetUntil(now - 60);
        for (; nextDrop <= now; nextDrop += SECONDS_BETWEEN_DROPS) {
            drops.add(new Ripple(rain.nextDouble(0.15, 0.85), rain.nextDouble(0.15, 0.85), nextDrop, 1.5));
        }
    }
}
