package dev.swell.cli;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.apache.commons.math3.stat.StatUtils;

/**
 * How many times as long B takes as A: the median over pairs of frames, and its interval. That is the sign test's, which
 * assumes no distribution, so a few frames that the system held up do not move it.
 */
record TimeRatio(double median, double low, double high) {
    static final int CONFIDENCE_PERCENT = 95;

    /** With fewer, even the least and the greatest ratio do not hold the median with that confidence. */
    static final int FEWEST_PAIRS = 6;

    static TimeRatio of(double[] a, double[] b) {
        double[] ratios =
                IntStream.range(0, a.length).mapToDouble(i -> b[i] / a[i]).toArray();
        Arrays.sort(ratios);
        double tail = (100 - CONFIDENCE_PERCENT) / 200.0;
        int outside = new BinomialDistribution(ratios.length, 0.5).inverseCumulativeProbability(tail) - 1;
        return new TimeRatio(StatUtils.percentile(ratios, 50), ratios[outside], ratios[ratios.length - 1 - outside]);
    }
}
