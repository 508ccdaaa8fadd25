package dev.swell.effects.sea;

import dev.swell.host.settings.Settings;
import dev.swell.water.SeaState;
import dev.swell.water.Waves;
import java.util.ArrayDeque;
import java.util.Deque;

/** The waves as the parameters change: each change takes a while. Time never runs backward. */
final class WeatherTimeline {
    private static final double CHANGE_SECONDS = 1.5;

    private record Change(double time, SeaState state) {}

    /** Changes are made only when the waves are asked for, since a late frame needs only the last few. */
    private final Deque<Change> pending = new ArrayDeque<>();

    private SeaState latest;
    private double latestTime = Double.NEGATIVE_INFINITY;
    private Waves waves;

    WeatherTimeline(Settings first) {
        latest = Weather.seaState(first);
        waves = new Waves(latest);
    }

    void change(double time, Settings settings) {
        SeaState state = Weather.seaState(settings);
        if (state.equals(latest)) {
            return;
        }
        // Once a change has run its course, nothing is left of those before it.
        while (pending.size() > 1 && time >= latestTime + CHANGE_SECONDS) {
            pending.removeFirst();
        }
        pending.add(new Change(time, state));
        latest = state;
        latestTime = time;
    }

    Waves waves() {
        for (Change change; (change = pending.pollFirst()) != null; ) {
            boolean atOnce =
                    change.time <= 0 || change.state.seed() != waves.state().seed();
            waves = atOnce ? new Waves(change.state) : waves.toward(change.state, change.time, CHANGE_SECONDS);
        }
        return waves;
    }
}
