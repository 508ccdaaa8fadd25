package dev.swell.effects.sea;

import dev.swell.host.settings.Settings;
import dev.swell.water.SeaState;
import dev.swell.water.Waves;

/** The waves as the parameters change. A change takes a while, but another seed or bed is another sea at once. */
final class WeatherTimeline {
    private static final double CHANGE_SECONDS = 1.5;

    private Waves waves;

    WeatherTimeline(Settings first) {
        waves = steady(first);
    }

    void change(double time, Settings settings) {
        SeaState state = Weather.seaState(settings);
        boolean atOnce = time <= 0
                || state.seed() != waves.state().seed()
                || Island.isIn(settings) != waves.seabed().isPresent();
        waves = atOnce ? steady(settings) : waves.toward(state, time, CHANGE_SECONDS);
    }

    private static Waves steady(Settings settings) {
        Island island = Island.of(settings);
        return island == null
                ? new Waves(Weather.seaState(settings))
                : new Waves(Weather.seaState(settings), island.bed);
    }

    Waves waves() {
        return waves;
    }
}
