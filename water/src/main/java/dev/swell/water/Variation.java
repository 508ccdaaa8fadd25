package dev.swell.water;

import java.util.SplittableRandom;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/**
 * The four sines that vary the surf in one way. Their numbers were chosen by eye, and have no common measure.
 *
 * @param rates turns in a train's period
 * @param densities turns in its length in deep water
 * @param askew radians from its crests, so that a crest also changes as it comes in
 */
record Variation(Vector4dc rates, Vector4dc densities, Vector4dc askew, Vector4dc sizes) {
    private static final Vector4dc ALONG_CRESTS = new Vector4d(0.15, 2.9, -0.4, 3.6);

    // A swell comes in sets of long crests, and a wind's sea is short-crested. Sets vary the height, and wander the
    // phase.
    static final Variation SWELL_SETS = new Variation(
            new Vector4d(0.087, 0.149, 0.283, 0.431),
            new Vector4d(0.13, 0.37, 1.37, 3.63),
            ALONG_CRESTS,
            new Vector4d(0.28, 0.18, 0.15, 0.12));
    static final Variation SWELL_WANDER = new Variation(
            new Vector4d(0.053, 0.127, 0.211, 0.337),
            new Vector4d(0.11, 0.31, 0.83, 2.17),
            ALONG_CRESTS,
            new Vector4d(0.07, 0.04, 0.022, 0.008));
    static final Variation WIND_SETS = new Variation(
            new Vector4d(0.131, 0.223, 0.347, 0.463),
            new Vector4d(0.23, 0.43, 0.71, 1.21),
            ALONG_CRESTS,
            new Vector4d(0.33, 0.28, 0.22, 0.15));
    static final Variation WIND_WANDER = new Variation(
            new Vector4d(0.097, 0.173, 0.269, 0.409),
            new Vector4d(0.13, 0.31, 0.53, 0.97),
            ALONG_CRESTS,
            new Vector4d(0.3, 0.15, 0.08, 0.035));

    // The lobes of a bore, and the heaps on its front. These are in turns a second and a metre.
    static final Variation LUMPS = new Variation(
            new Vector4d(0.07, 0.13, 0.19, 0.31),
            new Vector4d(0.037, 0.061, 0.113, 0.191),
            new Vector4d(0.3, 4.9, 2.7, 1.1),
            new Vector4d(0.4, 0.36, 0.24, 0.18));
    static final Variation HEAPS = new Variation(
            new Vector4d(0.17, 0.29, 0.41, 0.53),
            new Vector4d(0.127, 0.173, 0.293, 0.431),
            new Vector4d(0.6, 5.4, 3.0, 1.5),
            new Vector4d(0.9, 0.8, 0.6, 0.45));

    Sines at(double seconds, SplittableRandom random, double period, double length, double direction) {
        return Sines.at(
                seconds,
                random,
                rates.div(period, new Vector4d()),
                densities.div(length, new Vector4d()),
                askew.add(direction, direction, direction, direction, new Vector4d()),
                sizes);
    }
}
