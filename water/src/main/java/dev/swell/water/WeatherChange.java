package dev.swell.water;

import java.util.function.ToDoubleFunction;

/** The sea through time: one spectrum that turns into another between two times, or that stays. Immutable. */
record WeatherChange(Phases phases, Sea before, Sea after, double start, double end) {
    /**
     * One end of the change.
     *
     * @param windX the wind's velocity along x
     */
    record Sea(Spectrum spectrum, double wind, double windX, double windZ, double choppiness) {
        static Sea of(SeaState state) {
            double wind = state.windSpeed();
            return new Sea(
                    Spectrum.of(state),
                    wind,
                    wind * Math.sin(state.direction()),
                    wind * Math.cos(state.direction()),
                    state.choppiness());
        }
    }

    static WeatherChange of(SeaState state) {
        Sea sea = Sea.of(state);
        return new WeatherChange(
                new Phases(state.seed(), state.depth()), sea, sea, Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY);
    }

    WeatherChange toward(SeaState next, double from, double to) {
        double share = share(from);
        Sea now = share == 1
                ? after
                : new Sea(
                        before.spectrum.toward(after.spectrum, share),
                        at(from, Sea::wind),
                        at(from, Sea::windX),
                        at(from, Sea::windZ),
                        at(from, Sea::choppiness));
        return new WeatherChange(phases, now, Sea.of(next), from, to);
    }

    /** Returns how far the change has come, from 0 to 1. */
    double share(double seconds) {
        return seconds >= end ? 1 : seconds <= start ? 0 : Numbers.smoothstep(start, end, seconds);
    }

    /** Returns a quantity of the sea at a time. */
    double at(double seconds, ToDoubleFunction<Sea> quantity) {
        double share = share(seconds);
        double last = quantity.applyAsDouble(after);
        return share == 1 ? last : Numbers.mix(quantity.applyAsDouble(before), last, share);
    }
}
