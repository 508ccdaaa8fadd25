package dev.swell.window.internal.trial;

import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.webgpu.Gpu;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Older builds of lavapipe end a loop after 65,535 turns. An endless loop then passes any time limit in a very small
 * picture, and takes many seconds for each frame of a window. It shows only in what a pixel costs.
 */
final class LoopCutoff {
    /** Lavapipe gives a picture of up to 64 by 64 to one thread, so its time grows in step with its pixels. */
    private static final int SMALL = 16;

    private static final int LARGE = 64;

    /** A busy machine only ever makes a frame slower, so the fastest of several counts. */
    private static final int TRIES = 5;

    /** Another loop's turn can be a little cheaper than the reference's. */
    private static final double SHARE = 0.4;

    /** No processor runs that many turns faster. A reference that seems to has been optimised away. */
    private static final double LEAST_MILLIS_PER_PIXEL = 0.004;

    /** The least that a pixel costs whose loop is cut short, or infinity if the driver cuts none. */
    private final double millisPerPixel;

    LoopCutoff(Gpu gpu) {
        try (Renderer loop = new Renderer(gpu, Effect.load(Effect.class, "/dev/swell/wgsl/host/long_loop.wgsl"))) {
            boolean finished = loop.pixels(Frame.of(1, 1))[0] != 0;
            IntToDoubleFunction frameMillis =
                    side -> loop.measure(Frame.of(side, side)).wallMillis();
            millisPerPixel = finished
                    ? Double.POSITIVE_INFINITY
                    : Math.max(LEAST_MILLIS_PER_PIXEL, SHARE * fastest(frameMillis, SMALL) / (SMALL * SMALL));
        }
    }

    /** Tells whether an effect's pixels cost that much, given a way to time a square frame. It draws at least one. */
    boolean seemsReached(IntToDoubleFunction frameMillis) {
        if (IntStream.range(0, TRIES)
                .anyMatch(_ -> frameMillis.applyAsDouble(SMALL) < millisPerPixel * SMALL * SMALL)) {
            return false;
        }
        // What a larger frame adds leaves out the passes whose size is fixed.
        double tooSlow = fastest(frameMillis, SMALL) + millisPerPixel * (LARGE * LARGE - SMALL * SMALL);
        return IntStream.range(0, TRIES).allMatch(_ -> frameMillis.applyAsDouble(LARGE) > tooSlow);
    }

    private static double fastest(IntToDoubleFunction frameMillis, int side) {
        return IntStream.range(0, TRIES)
                .mapToDouble(_ -> frameMillis.applyAsDouble(side))
                .min()
                .orElseThrow();
    }
}
