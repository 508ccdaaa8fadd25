package dev.swell.effects.ripple;

import dev.swell.host.Data;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The weights that carry the coarse grid onto the fine one: a sinc under a Kaiser window. */
final class Interpolation {
    /** Kaiser's shape for a transition from half the Nyquist frequency to its mirror image, in eight taps. */
    private static final double BETA = 6.2;

    private static final double[] WEIGHTS = IntStream.range(0, Grid.REFINEMENT * Grid.TAPS)
            .mapToDouble(i -> {
                int phase = i / Grid.TAPS;
                int node = i % Grid.TAPS - (Grid.TAPS / 2 - 1);
                return sharpened(node - (double) phase / Grid.REFINEMENT);
            })
            .toArray();

    private Interpolation() {}

    static void write(Data weights) {
        for (int i = 0; i < weights.length(); i++) {
            weights.at(i).set(Arrays.copyOfRange(WEIGHTS, 4 * i, 4 * i + 4));
        }
    }

    /** Sampling the fine grid bilinearly adds, on average, a twelfth of the second difference. This takes it off. */
    private static double sharpened(double x) {
        double fineCell = 1.0 / Grid.REFINEMENT;
        return kernel(x) - (kernel(x - fineCell) - 2 * kernel(x) + kernel(x + fineCell)) / 12;
    }

    private static double kernel(double x) {
        double edge = 2 * x / Grid.TAPS;
        double sinc = Math.abs(x) < 1e-9 ? 1 : Math.sin(Math.PI * x) / (Math.PI * x);
        return sinc * bessel(BETA * Math.sqrt(Math.max(0, 1 - edge * edge))) / bessel(BETA);
    }

    /** The modified Bessel function of order 0. */
    private static double bessel(double x) {
        double sum = 1;
        double term = 1;
        for (int k = 1; term > 1e-12; k++) {
            term *= x * x / (4.0 * k * k);
            sum += term;
        }
        return sum;
    }
}
