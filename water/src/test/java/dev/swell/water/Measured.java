package dev.swell.water;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;

/** Statistics, and the figures that the manual quotes, which {@code -Dswell.figures=true} prints. */
final class Measured {
    private Measured() {}

    static double report(String what, double value) {
        if (Boolean.getBoolean("swell.figures")) {
            System.out.printf("%s: %.4g%n", what, value);
        }
        return value;
    }

    /** Returns an x and a z for each of some places in a square about the origin. */
    static double[] places(int count, double side) {
        return new SplittableRandom(count)
                .doubles(2L * count, -side / 2, side / 2)
                .toArray();
    }

    /** Returns where a function passes through zero, to a hundredth. */
    static List<Double> zeros(DoubleUnaryOperator function, double from, double to) {
        List<Double> zeros = new ArrayList<>();
        for (double at = from; at < to; at += 0.01) {
            if (function.applyAsDouble(at) * function.applyAsDouble(at + 0.01) < 0) {
                zeros.add(at);
            }
        }
        return zeros;
    }

    static double mean(double[] values) {
        return Arrays.stream(values).average().orElseThrow();
    }

    static double deviation(double[] values) {
        double mean = mean(values);
        return Math.sqrt(mean(Arrays.stream(values)
                .map(value -> (value - mean) * (value - mean))
                .toArray()));
    }

    static double rmsDifference(double[] a, double[] b) {
        var squares = new double[a.length];
        Arrays.setAll(squares, i -> (a[i] - b[i]) * (a[i] - b[i]));
        return Math.sqrt(mean(squares));
    }

    static double correlation(double[] a, double[] b) {
        double meanA = mean(a);
        double meanB = mean(b);
        var products = new double[a.length];
        Arrays.setAll(products, i -> (a[i] - meanA) * (b[i] - meanB));
        return mean(products) / (deviation(a) * deviation(b));
    }
}
