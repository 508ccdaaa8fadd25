package dev.swell.toys.standins;

import static dev.swell.host.internal.media.SoundFile.RATE;

import java.nio.ShortBuffer;

/** A stand-in for music. */
public final class Tune {
    private Tune() {}

    /** Returns eight beats of drum, bass and chord. */
    public static ShortBuffer play() {
        double[] roots = {55, 55, 43.65, 49};
        ShortBuffer tune = ShortBuffer.allocate(4 * RATE);
        for (int i = 0; i < tune.capacity(); i++) {
            double time = (double) i / RATE;
            double beat = time % 0.5;
            double root = roots[(int) time];
            double drum = Math.sin(Math.TAU * (48 * beat + 3 * (1 - Math.exp(-30 * beat)))) * Math.exp(-9 * beat);
            double hiss = (Noise.random(i, 0, 0) - 0.5) * (0.04 + Math.exp(-30 * ((time + 0.25) % 0.5)));
            double chord = saw(4 * root * time) + saw(6 * root * time) + saw((time % 1 < 0.5 ? 8 : 9) * root * time);
            double level =
                    0.4 * drum + 0.3 * hiss + 0.15 * saw(root * time) + 0.07 * chord * Math.exp(-6 * (time % 0.25));
            tune.put(i, (short) (level * Short.MAX_VALUE));
        }
        return tune;
    }

    private static double saw(double turns) {
        return 2 * (turns % 1) - 1;
    }
}
