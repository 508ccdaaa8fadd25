package dev.swell.effects.sea;

import static org.joml.Math.lerp;

import dev.swell.water.Waves;
import java.util.concurrent.CompletableFuture;

/**
 * The waves' heights at one time. To sum the waves for a new time would be most of a frame's work in Java. So they are
 * summed at fixed ticks, ahead of need, and blended between, which is within a few millimetres.
 */
record BlendedHeights(Waves waves, double time) {
    private static final double TICKS_A_SECOND = 24;

    double height(double x, double z) {
        return lerp(
                waves.height(x, z, tick() / TICKS_A_SECOND),
                waves.height(x, z, (tick() + 1) / TICKS_A_SECOND),
                time * TICKS_A_SECOND - tick());
    }

    /** Returns a height that no wave passes. */
    double crest() {
        return 1.2 * waves.significantHeight(time);
    }

    /** Starts summing the tick that will be needed next, if time has just gone on by one tick since an earlier frame. */
    void lookAhead(double earlier) {
        if (tick() == Math.floor(earlier * TICKS_A_SECOND) + 1) {
            var _ = CompletableFuture.runAsync(() -> waves.height(0, 0, (tick() + 2) / TICKS_A_SECOND));
        }
    }

    private double tick() {
        return Math.floor(time * TICKS_A_SECOND);
    }
}
