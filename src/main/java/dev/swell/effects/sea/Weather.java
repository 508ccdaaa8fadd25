package dev.swell.effects.sea;

import static org.joml.Math.lerp;

import dev.swell.host.settings.Settings;
import dev.swell.water.SeaState;
import dev.swell.water.Sky;

/** What the parameters say of the sea and the sky. */
final class Weather {
    /** Where the wind blows to on the open sea, and toward the island's beach, in radians from +z toward +x. */
    private static final double WIND = 2.75;

    private static final double ONSHORE = 0.3;

    /** The swell runs so many radians to the right of it. */
    private static final double SWELL_TURN = 0.7;

    /** Seconds. A longer and higher swell comes to the island, so that there is surf. */
    private static final double SWELL_PERIOD = 5.5;

    private static final double SURF_PERIOD = 6.5;
    private static final double SURF_HEIGHT = 1.1;

    /** With this added to the first seed, a wave is breaking as the demo opens. */
    private static final int SURF_SEED = 4;

    /** The moon hangs in the opening view. */
    private static final double MOON_ELEVATION = 0.17;

    private static final double MOON_BEARING = -0.44;
    private static final double MOON_FULLNESS = 0.9;
    private static final double CHOPPINESS = 1.5;

    private Weather() {}

    /** The fetch is short. That keeps the waves steep, and of a size to be seen from a small boat. */
    static SeaState seaState(Settings settings) {
        double state = settings.number("sea_state");
        double wind = settings.number("wind") > 0 ? settings.number("wind") : 0.35 + 20.65 * Math.pow(state, 1.4);
        boolean surf = Island.isIn(settings);
        return SeaState.wind(wind)
                .fetch(lerp(8000, 40_000, state * state))
                .direction(wind(settings))
                .swell(
                        (surf ? SURF_HEIGHT : 0.08) + 0.7 * state,
                        surf ? SURF_PERIOD : SWELL_PERIOD,
                        wind(settings) + SWELL_TURN)
                .choppiness(CHOPPINESS)
                .seed((long) settings.number("seed") + (surf ? SURF_SEED : 0));
    }

    /** Returns where the wind blows to. */
    static double wind(Settings settings) {
        return Island.isIn(settings) ? ONSHORE : WIND;
    }

    static Sky sky(Settings settings) {
        return Sky.daylight(
                        Math.toRadians(settings.number("sun")),
                        Math.toRadians(settings.number("bearing")),
                        settings.number("clouds"))
                .moon(MOON_ELEVATION, MOON_BEARING, MOON_FULLNESS);
    }
}
