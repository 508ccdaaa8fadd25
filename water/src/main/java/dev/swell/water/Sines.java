package dev.swell.water;

import java.util.SplittableRandom;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/** The struct {@code WaterSines} of {@code coast.wgsl}: four sine waves, whose sum varies the surf. Angles are in turns. */
record Sines(Vector4dc turns, Vector4dc rates, Vector4dc alongX, Vector4dc alongZ, Vector4dc sizes) {
    /** The mean square of each, for a size of 1. They are made of parabolas. */
    static final double MEAN_SQUARE = 8.0 / 15;

    static final Sines NONE = new Sines(new Vector4d(), new Vector4d(), new Vector4d(), new Vector4d(), new Vector4d());

    /**
     * Returns some waves at a time, each of which makes a whole number of turns in the sea's period.
     *
     * @param rates turns a second
     * @param densities turns a metre
     * @param directions radians from +x toward -z
     */
    static Sines at(
            double seconds,
            SplittableRandom random,
            Vector4dc rates,
            Vector4dc densities,
            Vector4dc directions,
            Vector4dc sizes) {
        var turns = new Vector4d();
        var whole = new Vector4d();
        var alongX = new Vector4d();
        var alongZ = new Vector4d();
        for (int i = 0; i < 4; i++) {
            whole.setComponent(i, Phases.repeating(rates.get(i)));
            turns.setComponent(i, Numbers.fract(random.nextDouble() + Phases.turns(whole.get(i), seconds)));
            alongX.setComponent(i, densities.get(i) * Math.cos(directions.get(i)));
            alongZ.setComponent(i, -densities.get(i) * Math.sin(directions.get(i)));
        }
        return new Sines(turns, whole, alongX, alongZ, sizes);
    }

    /** Returns their sum at a place, as it was so many seconds ago. */
    double sum(double x, double z, double ago) {
        return one(0, x, z, ago) + one(1, x, z, ago) + one(2, x, z, ago) + one(3, x, z, ago);
    }

    /** Returns the same of their magnitudes, less its mean. That has round tops and sharp hollows. */
    double billows(double x, double z, double ago) {
        double sum = 0;
        for (int i = 0; i < 4; i++) {
            sum += Math.abs(one(i, x, z, ago)) - 2.0 / 3 * sizes.get(i);
        }
        return sum;
    }

    private double one(int i, double x, double z, double ago) {
        double turn = Numbers.fract(turns.get(i) - rates.get(i) * ago + alongX.get(i) * x + alongZ.get(i) * z) - 0.5;
        return sizes.get(i) * turn * (8 - 16 * Math.abs(turn));
    }
}
