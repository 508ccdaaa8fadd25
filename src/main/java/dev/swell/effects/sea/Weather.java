package dev.swell.effects.sea;

import dev.swell.host.settings.Settings;
import java.util.Map;
import java.util.Set;

/**
 * The sun, the sea and the clouds, from the preset and the parameters that override it.
 *
 * @param sun degrees above the horizon
 * @param seaState from 0, calm, to 1, a storm
 * @param clouds from 0, clear, to 1, overcast
 */
record Weather(double sun, double seaState, double clouds) {
    private static final Map<String, Weather> PRESETS = Map.of(
            "noon", new Weather(62, 0.45, 0.36),
            "sunset", new Weather(1.6, 0.3, 0.47),
            "calm", new Weather(11, 0.02, 0.42),
            "storm", new Weather(15, 1, 0.92));

    /** A parameter that is not at its default wins over the preset. The first preset is those defaults. */
    static Weather of(Settings settings) {
        Weather set = new Weather(settings.number("sun"), settings.number("sea_state"), settings.number("clouds"));
        Weather preset = PRESETS.get(settings.text("preset"));
        if (preset == null) {
            return set;
        }
        Set<String> changed = settings.changes().keySet();
        return new Weather(
                changed.contains("sun") ? set.sun : preset.sun,
                changed.contains("sea_state") ? set.seaState : preset.seaState,
                changed.contains("clouds") ? set.clouds : preset.clouds);
    }
}
