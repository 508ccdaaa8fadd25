package dev.swell.water;

import java.util.Arrays;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3dc;

/**
 * When crests break, at one tick of the foam: the struct {@code Tick}. The steepness of a random sea passes T standard
 * deviations at a rate that goes as exp(-T²/2) (Rice, 1944), so T can be set to give the whitecaps that a wind has.
 */
record Breaking(Vector2dc scales, Vector2dc thresholds, int clock, Vector3dc shares) {
    /** Seconds between ticks. */
    static final double TICK = 0.2;

    /** The share of the sea that would be white with a threshold of 0, for each of the two cascades that break. */
    private static final double LONG_COVER = 0.34;

    private static final double SHORT_COVER = 0.45;

    /** The share of the foam that the long waves make, where the fetch lets them grow. */
    private static final double FROM_LONG_WAVES = 0.85;

    /** The share of the foam that is on crests as they spill. The rest is what they have left behind. */
    private static final double SPILLING = 0.3;

    /** Crests that pass a higher threshold are also smaller and briefer. This factor, which was fitted, allows for it. */
    private static final double FEWER_DEVIATIONS = 0.92;

    private static final double MOST_WHITE = 0.3;

    static Breaking at(WeatherChange weather, long tick) {
        double seconds = (double) tick * TICK;
        double white = (1 - SPILLING) * whitecaps(weather.at(seconds, WeatherChange.Sea::wind));
        double longSlopes = weather.at(seconds, sea -> sea.spectrum().slopes[1]);
        double shortSlopes = weather.at(seconds, sea -> sea.spectrum().slopes[2]);
        double fromLong = FROM_LONG_WAVES * Numbers.smoothstep(0.001, 0.005, longSlopes);
        return new Breaking(
                new Vector2d(1 / Math.sqrt(longSlopes + 1e-6), 1 / Math.sqrt(shortSlopes + 1e-6)),
                new Vector2d(threshold(white * fromLong / LONG_COVER), threshold(white * (1 - fromLong) / SHORT_COVER)),
                Phases.clock(seconds),
                weather.transition().shares(seconds));
    }

    /** Returns the share of the sea that is white (Monahan and O'Muircheartaigh, 1980). Light air has none. */
    static double whitecaps(double wind) {
        return Math.min(3.84e-6 * Math.pow(wind, 3.41), MOST_WHITE) * Numbers.smoothstep(4, 7, wind);
    }

    /** Returns the squeeze, of the three longest cascades together, past which a crest is white. */
    static double spillingSqueeze(WeatherChange weather, double seconds) {
        double slopes = weather.at(
                seconds, sea -> Arrays.stream(sea.spectrum().slopes, 0, 3).sum());
        double share = SPILLING * whitecaps(weather.at(seconds, WeatherChange.Sea::wind));
        // The tail of a normal distribution holds about a fifth of exp(-T²/2).
        return threshold(5 * share) * Math.sqrt(slopes) * weather.at(seconds, WeatherChange.Sea::choppiness) + 1e-3;
    }

    private static double threshold(double share) {
        return FEWER_DEVIATIONS * Math.sqrt(-2 * Math.log(Math.clamp(share, 1e-20, 0.6)));
    }
}
