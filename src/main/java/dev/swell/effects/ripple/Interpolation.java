package dev.swell.effects.ripple;

import dev.swell.host.Data;
import dev.swell.host.Stage;
import java.util.stream.IntStream;

/** The weights that carry the coarse grid onto the fine one: a sinc under a Kaiser window. */
final class Interpolation {
    /** Kaiser's shape for a transition from half the Nyquist frequency to its mirror image, in eight taps. */
    private static final double BETA = 6.2;

    private final int refinement;
    private final int taps;

    private Interpolation(Stage stage) {
        refinement = (int) stage.constant("REFINEMENT");
        taps = (int) stage.constant("TAPS");
    }

    /** Fills in the weights of {@code grid.wgsl}, which never change. */
    static void write(Stage stage) {
        Interpolation interpolation = new Interpolation(stage);
        Data weights = stage.data("grid").field("weights");
        for (int i = 0; i < weights.length(); i++) {
            weights.at(i)
                    .set(IntStream.range(4 * i, 4 * i + 4)
                            .mapToDouble(interpolation::weight)
                            .toArray());
        }
    }

    private double weight(int index) {
        int phase = index / taps;
        int node = index % taps - (taps / 2 - 1);
        return sharpened(node - (double) phase / refinement);
    }

    /** Sampling the fine grid bilinearly adds, on average, a twelfth of the second difference. This takes it off. */
    private double sharpened(double x) {
        double fineCell = 1.0 / refinement;
        return kernel(x) - (kernel(x - fineCell) - 2 * kernel(x) + kernel(x + fineCell)) / 12;
    }

    private double kernel(double x) {
        double edge = 2 * x / taps;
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
