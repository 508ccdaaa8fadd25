package dev.swell.effects.wake;

import static org.joml.Math.lerp;

import dev.swell.effects.internal.simulation.Steps;

/**
 * How far the character's ripples have grown, given what it has been doing. Each part runs from 0 to 1.
 *
 * @param stirred rises while it moves and ebbs while it stands
 * @param landed rises from 0 after it lands
 * @param flown rises from 0 after it takes off
 */
record Liveliness(double stirred, double landed, double flown) {
    /** Standing, and for a long time. */
    static final Liveliness AT_REST = new Liveliness(0, 1, 0);

    // All in units a second.
    private static final double STIRRING = 1;
    private static final double EBBING = 0.3;
    private static final double SETTLING = 0.6;
    private static final double FLYING = 1;

    Liveliness stepped(boolean moving, boolean grounded) {
        return new Liveliness(
                Math.clamp(stirred + (moving ? STIRRING : -EBBING) * Steps.SECONDS, 0, 1),
                grounded ? Math.min(landed + SETTLING * Steps.SECONDS, 1) : 0,
                grounded ? 0 : Math.min(flown + FLYING * Steps.SECONDS, 1));
    }

    /** Returns the factor on every ripple's life: how stirred the water is, plus a burst at take-off and landing. */
    double factor() {
        double fresh = 1 - lerp(landed, 1, flown);
        double burst = fresh * Math.sin(Math.PI * (1 - fresh * fresh * fresh));
        return lerp(stirred, 1, burst);
    }
}
