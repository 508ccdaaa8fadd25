package dev.swell.water;

import static dev.swell.water.Numbers.GRAVITY;

/**
 * The spectrum that a wind raises: JONSWAP (Hasselmann and others, 1973), which at a long fetch gives way to the fully
 * developed sea (Pierson and Moskowitz, 1964).
 *
 * @param peak the radians a second of the highest waves
 * @param gamma how far the peak stands above that of a developed sea
 */
record WindSea(double alpha, double peak, double gamma, double depth) {
    private static final double DEVELOPED_ALPHA = 0.0081;

    /** A developed sea's peak, in gravity over the wind at 10 m. */
    private static final double DEVELOPED_PEAK = 0.855;

    private static final double YOUNG_GAMMA = 3.3;

    /** A peak of gamma divides the variance by 1 less this times its logarithm. */
    private static final double PEAK_ENERGY = 0.287;

    /** Less wind than this raises no wave that a cascade holds. */
    private static final double STILL_AIR = 0.01;

    static WindSea of(SeaState state) {
        double wind = Math.max(state.windSpeed(), STILL_AIR);
        double fetch = GRAVITY * state.fetch() / (wind * wind);
        double alpha = Math.max(0.076 * Math.pow(fetch, -0.22), DEVELOPED_ALPHA);
        double peak = Math.max(22 / Math.cbrt(fetch), DEVELOPED_PEAK);
        // The variance with no raised peak, as a share of a developed sea's. The peak gets the room that is left.
        double grown = alpha / DEVELOPED_ALPHA * Math.pow(DEVELOPED_PEAK / peak, 4);
        double gamma = Math.clamp(Math.exp((1 - grown) / PEAK_ENERGY), 1, YOUNG_GAMMA);
        return new WindSea(alpha / Math.max(grown, 1), peak * GRAVITY / wind, gamma, state.depth());
    }

    /** Returns about the variance of height that it would have in deep water. */
    double roughVariance() {
        double squared = peak * peak;
        return alpha * GRAVITY * GRAVITY / (5 * squared * squared) / (1 - PEAK_ENERGY * Math.log(gamma));
    }

    /** Returns the variance of height for each radian a second. */
    double density(double frequency) {
        double ratio = frequency / peak;
        double offPeak = (ratio - 1) / (ratio < 1 ? 0.07 : 0.09);
        double squared = ratio * ratio;
        double shape = Math.exp(Math.log(gamma) * Math.exp(-offPeak * offPeak / 2) - 1.25 / (squared * squared));
        return alpha * GRAVITY * GRAVITY / Math.pow(frequency, 5) * shape * shallowing(frequency);
    }

    /**
     * Returns how closely the waves of a frequency follow the wind, as the concentration of a von Mises distribution.
     * They are most alike at the peak (Mitsuyasu and others, 1975).
     */
    double concentration(double frequency) {
        double ratio = frequency / peak;
        return 2.3 + 8 * (ratio < 1 ? ratio * ratio * ratio : 1 / (ratio * ratio));
    }

    /** Kitaigorodskii's factor for finite depth, as Thompson and Vincent (1983) approximate it. */
    private double shallowing(double frequency) {
        double scaled = Math.min(frequency * Math.sqrt(depth / GRAVITY), 2);
        return scaled < 1 ? scaled * scaled / 2 : 1 - (2 - scaled) * (2 - scaled) / 2;
    }
}
