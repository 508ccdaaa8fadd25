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

    /** It lasts as long as the device. */
    private final Renderer loop;

    private final boolean cutsLoops;

    /** The least that a pixel has been seen to cost whose loop is cut short, times {@link #SHARE}. */
    private double millisPerPixel = Double.POSITIVE_INFINITY;

    LoopCutoff(Gpu gpu) {
        loop = new Renderer(gpu, Effect.load(Effect.class, "/dev/swell/wgsl/host/long_loop.wgsl"));
        cutsLoops = loop.pixels(Frame.of(1, 1))[0] == 0;
        if (cutsLoops) {
            timeReference();
        }
    }

    private void timeReference() {
        double millis = fastest(side -> loop.measure(Frame.of(side, side)).wallMillis(), SMALL);
        millisPerPixel = Math.clamp(SHARE * millis / (SMALL * SMALL), LEAST_MILLIS_PER_PIXEL, millisPerPixel);
    }

    /** Tells whether an effect's pixels cost that much, given a way to time a square frame. It draws at least one. */
    boolean seemsReached(IntToDoubleFunction frameMillis) {
        for (int i = 0; i < TRIES; i++) {
            double each = frameMillis.applyAsDouble(SMALL) / (SMALL * SMALL);
            if (!cutsLoops || each < LEAST_MILLIS_PER_PIXEL) {
                return false;
            }
            // The machine may have been busier when the reference was timed than it is now.
            for (int again = 0; again < TRIES && each < millisPerPixel; again++) {
                timeReference();
            }
            if (each < millisPerPixel) {
                return false;
            }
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
