package dev.swell.water;

import java.util.SplittableRandom;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/** The struct {@code WaterSines} of {@code coast.wgsl}: four sine waves, whose sum varies the surf. Angles are in turns. */
record Sines(Vector4dc turns, Vector4dc rates, Vector4dc alongX, Vector4dc alongZ, Vector4dc sizes) {
    static final Sines NONE = new Sines(new Vector4d(), new Vector4d(), new Vector4d(), new Vector4d(), new Vector4d());

    /** Radians by which each runs askew of the crests, so that a crest also changes as it comes in. */
    private static final Vector4dc ASKEW = new Vector4d(0.15, 2.9, -0.4, 3.6);

    /**
     * Returns some waves at a time, each of which makes a whole number of turns in the sea's period.
     *
     * @param rates turns a second
     * @param densities turns a metre, along the crests of waves that travel in a direction
     */
    static Sines at(
            double seconds,
            SplittableRandom random,
            Vector4dc rates,
            Vector4dc densities,
            double direction,
            Vector4dc sizes) {
        var turns = new Vector4d();
        var whole = new Vector4d();
        var alongX = new Vector4d();
        var alongZ = new Vector4d();
        for (int i = 0; i < 4; i++) {
            whole.setComponent(i, Phases.repeating(rates.get(i)));
            turns.setComponent(i, Numbers.fract(random.nextDouble() + Phases.turns(whole.get(i), seconds)));
            alongX.setComponent(i, densities.get(i) * Math.cos(direction + ASKEW.get(i)));
            alongZ.setComponent(i, -densities.get(i) * Math.sin(direction + ASKEW.get(i)));
        }
        return new Sines(turns, whole, alongX, alongZ, sizes);
    }

    /** Returns their sum at a place, as it was so many seconds ago. */
    double sum(double x, double z, double ago) {
        return sizes.x() * Phases.sinOfTurns(turns.x() - rates.x() * ago + alongX.x() * x + alongZ.x() * z)
                + sizes.y() * Phases.sinOfTurns(turns.y() - rates.y() * ago + alongX.y() * x + alongZ.y() * z)
                + sizes.z() * Phases.sinOfTurns(turns.z() - rates.z() * ago + alongX.z() * x + alongZ.z() * z)
                + sizes.w() * Phases.sinOfTurns(turns.w() - rates.w() * ago + alongX.w() * x + alongZ.w() * z);
    }
}
