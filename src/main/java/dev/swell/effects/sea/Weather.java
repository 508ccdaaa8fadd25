package dev.swell.effects.sea;

import dev.swell.host.settings.Settings;

/**
 * The sun, the sea and the clouds.
 *
 * @param sun degrees above the horizon
 * @param seaState from 0, calm, to 1, a storm
 * @param clouds from 0, clear, to 1, overcast
 */
record Weather(double sun, double seaState, double clouds) {
    static Weather of(Settings settings) {
        return new Weather(settings.number("sun"), settings.number("sea_state"), settings.number("clouds"));
    }
}
