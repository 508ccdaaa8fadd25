package dev.swell.water;

import static org.joml.Math.lerp;

import java.util.Comparator;

/**
 * Waves of about one period and direction, which stand for a swell or a wind's sea over a seabed. Periods and directions
 * come in steps, and a change of weather moves variance from one train to another. So no crest has to hurry to a new place.
 *
 * @param periodStep twelfths of an octave above 10 s
 * @param directionStep 48ths of a turn from +z toward +x
 */
record WaveTrain(boolean windy, int periodStep, int directionStep) {
    static final Comparator<WaveTrain> ORDER = Comparator.comparing(WaveTrain::windy)
            .thenComparingInt(WaveTrain::periodStep)
            .thenComparingInt(WaveTrain::directionStep);

    private static final double MIDDLE_PERIOD = 10;
    private static final double SHORTEST_PERIOD = 1.5;
    private static final int PERIODS_IN_OCTAVE = 12;
    private static final int DIRECTIONS = 48;

    /** A wind's sea is broad, so it takes every second step. Its mean period is this share of that of its peak. */
    private static final double MEAN_OF_PEAK = 0.9;

    static WaveTrain ofSwell(SeaState state) {
        return nearest(false, state.swellPeriod(), state.swellDirection());
    }

    static WaveTrain ofWind(SeaState state) {
        return nearest(true, MEAN_OF_PEAK * Math.TAU / WindSea.of(state).peak(), state.direction());
    }

    private static WaveTrain nearest(boolean windy, double period, double direction) {
        int stride = windy ? 2 : 1;
        double octaves = StrictMath.log(Math.max(period, SHORTEST_PERIOD) / MIDDLE_PERIOD) / StrictMath.log(2);
        return new WaveTrain(
                windy,
                stride * (int) Math.round(octaves * PERIODS_IN_OCTAVE / stride),
                stride * (int) Math.round(Numbers.fract(direction / Math.TAU) * DIRECTIONS / stride) % DIRECTIONS);
    }

    double period() {
        return MIDDLE_PERIOD * StrictMath.pow(2, (double) periodStep / PERIODS_IN_OCTAVE);
    }

    double direction() {
        return Math.TAU * directionStep / DIRECTIONS;
    }

    /** Returns its radians a metre in deep water. */
    double deepWavenumber() {
        double frequency = Math.TAU / period();
        return frequency * frequency / Numbers.GRAVITY;
    }

    /** Returns the seconds that a crest takes for a metre, by a fit of Airy's law that is within 1%. */
    double slowness(double depth) {
        double scaled = StrictMath.pow(deepWavenumber() * depth, 1.25);
        return Math.TAU / (period() * Numbers.GRAVITY) * StrictMath.pow(-StrictMath.expm1(-scaled), -0.4);
    }

    /** Returns {@link #shoaling} in the open sea, whose depth may be past the end of that fit. */
    double openShoaling(double depth) {
        return lerp(shoaling(deepWavenumber(), depth), 1, Numbers.smoothstep(1.6, 3.2, deepWavenumber() * depth));
    }

    /** Returns a fit of Green's law: how much more variance waves have in a depth than in deep water. */
    static double shoaling(double deepWavenumber, double depth) {
        double scaled = Math.min(deepWavenumber * Math.max(depth, 0.3), 1.6);
        return (0.5 + scaled * (0.25 + 0.1 * scaled)) / Math.sqrt(scaled);
    }
}
