package dev.swell.effects.sea;

import dev.swell.effects.internal.simulation.Curves;
import dev.swell.host.settings.Settings;
import dev.swell.water.SeaState;
import dev.swell.water.Sky;

/** What the parameters say of the sea and the sky. */
final class Weather {
    /** Where the wind blows to, in radians from +z toward +x. */
    static final double WIND = 2.75;

    private static final double SUN_BEARING = -0.36;
    private static final double SWELL_BEARING = WIND + 0.7;
    private static final double SWELL_PERIOD = 5.5;
    private static final double CHOPPINESS = 1.5;

    private Weather() {}

    /** The fetch is short. That keeps the waves steep, and of a size to be seen from a small boat. */
    static SeaState seaState(Settings settings) {
        double state = settings.number("sea_state");
        double wind = settings.number("wind") > 0 ? settings.number("wind") : 0.35 + 20.65 * Math.pow(state, 1.4);
        return SeaState.wind(wind)
                .fetch(Curves.mix(8000, 40_000, state * state))
                .direction(WIND)
                .swell(0.08 + 0.7 * state, SWELL_PERIOD, SWELL_BEARING)
                .choppiness(CHOPPINESS)
                .seed((long) settings.number("seed"));
    }

    static Sky sky(Settings settings) {
        return Sky.daylight(Math.toRadians(settings.number("sun")), SUN_BEARING, settings.number("clouds"));
    }
}
