package dev.swell.effects.internal.simulation;

import dev.swell.host.input.Controls;
import dev.swell.host.input.Key;

/**
 * What the arrow keys, or W, A, S and D, ask for.
 *
 * @param right -1, 0 or 1
 * @param forward -1, 0 or 1
 */
public record Arrows(int right, int forward) {
    /** Reads the keys that are held. */
    public static Arrows of(Controls keys) {
        return new Arrows(
                held(keys, Key.RIGHT, Key.D) - held(keys, Key.LEFT, Key.A),
                held(keys, Key.UP, Key.W) - held(keys, Key.DOWN, Key.S));
    }

    /** Tells whether they ask for anything. */
    public boolean any() {
        return right != 0 || forward != 0;
    }

    private static int held(Controls keys, Key arrow, Key letter) {
        return keys.isDown(arrow) || keys.isDown(letter) ? 1 : 0;
    }
}
