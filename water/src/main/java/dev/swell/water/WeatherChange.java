package dev.swell.water;

import static org.joml.Math.lerp;

import dev.swell.water.Transition.Part;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3dc;

/** A {@link Transition} with the spectra of its control points, from which waves can be summed. Immutable. */
record WeatherChange(Transition transition, Phases phases, Sea unjoined, Sea before, Sea heading, Sea after) {
    /**
     * A sea state, or a mixture of several.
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

        private static Sea mix(List<Sea> seas, double[] shares) {
            if (seas.size() == 1) {
                return seas.getFirst();
            }
            return new Sea(
                    new Spectrum(seas.stream().map(Sea::spectrum).toList(), shares),
                    sum(seas, shares, Sea::wind),
                    sum(seas, shares, Sea::windX),
                    sum(seas, shares, Sea::windZ),
                    sum(seas, shares, Sea::choppiness));
        }

        private static double sum(List<Sea> seas, double[] shares, ToDoubleFunction<Sea> quantity) {
            double sum = 0;
            for (int i = 0; i < shares.length; i++) {
                sum += shares[i] * quantity.applyAsDouble(seas.get(i));
            }
            return sum;
        }
    }

    static WeatherChange of(Transition transition, Phases phases, Function<SeaState, Sea> seaOf) {
        List<Part> parts = transition.parts();
        List<Sea> seas = parts.stream().map(Part::state).map(seaOf).toList();
        return new WeatherChange(
                transition,
                phases,
                Sea.mix(seas, parts.stream().mapToDouble(Part::unjoined).toArray()),
                Sea.mix(seas, parts.stream().mapToDouble(Part::share).toArray()),
                Sea.mix(seas, parts.stream().mapToDouble(Part::heading).toArray()),
                seaOf.apply(transition.target()));
    }

    /** Returns the share of {@code after} in the sea, from 0 to 1. */
    double share(double seconds) {
        return transition.shares(seconds).z();
    }

    /** Returns a mode's variance, by the transition's shares for a time. */
    float variance(int mode, Vector3dc shares) {
        float last = after.spectrum.variances[mode];
        if (shares.z() == 1) {
            return last;
        }
        return (float) mix(
                unjoined.spectrum.variances[mode],
                before.spectrum.variances[mode],
                heading.spectrum.variances[mode],
                last,
                shares);
    }

    private static double mix(double unjoined, double before, double heading, double after, Vector3dc shares) {
        double first = lerp(unjoined, before, shares.x());
        return lerp(lerp(first, heading, shares.y()), after, shares.z());
    }

    /** Returns a quantity of the sea at a time. */
    double at(double seconds, ToDoubleFunction<Sea> quantity) {
        Vector3dc shares = transition.shares(seconds);
        double last = quantity.applyAsDouble(after);
        if (shares.z() == 1) {
            return last;
        }
        return mix(
                quantity.applyAsDouble(unjoined),
                quantity.applyAsDouble(before),
                quantity.applyAsDouble(heading),
                last,
                shares);
    }
}
