package dev.swell.effects.sea;

import dev.swell.host.settings.Settings;
import dev.swell.water.SeaState;
import dev.swell.water.Waves;

/** The waves as the parameters change. A change takes a while, but another seed is another sea at once. */
final class WeatherTimeline {
    private static final double CHANGE_SECONDS = 1.5;

    private Waves waves;

    WeatherTimeline(Settings first) {
        waves = new Waves(Weather.seaState(first));
    }

    void change(double time, Settings settings) {
        SeaState state = Weather.seaState(settings);
        boolean atOnce = time <= 0 || state.seed() != waves.state().seed();
        waves = atOnce ? new Waves(state) : waves.toward(state, time, CHANGE_SECONDS);
    }

    Waves waves() {
        return waves;
    }
}
