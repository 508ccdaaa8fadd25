package dev.swell.panel;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Maps a range with a usual value in it to a slider's travel, from 0 to 1. */
record Slider(double min, double max, double usual, boolean whole) {
    /** A positive range whose ends are at least this many times apart is laid out by ratio. */
    private static final double WIDE_RATIO = 100;

    /** A range from 0 is bent, if need be, to give the values below the usual one this much of the travel. */
    private static final double LEAST_USUAL_POSITION = 0.25;

    private static final MathContext THREE_DIGITS = new MathContext(3);

    /** As many as a float has, so that one is shown without the noise of its widening. */
    private static final MathContext SHOWN_DIGITS = MathContext.DECIMAL32;

    /** A value outside the range lies at its end. */
    double position(double unbounded) {
        double value = Math.clamp(unbounded, min, max);
        if (min == max) {
            return 1;
        }
        return isWide()
                ? Math.log(value / min) / Math.log(max / min)
                : Math.pow((value - min) / (max - min), 1 / bend());
    }

    /** Returns a value in the range, with no more digits than a pointer can pick. */
    Number value(double position) {
        double value = position <= 0 ? min : max;
        if (position > 0 && position < 1 && min < max) {
            double bend = bend();
            BigDecimal exact = BigDecimal.valueOf(
                    isWide() ? min * Math.pow(max / min, position) : min + Math.pow(position, bend) * (max - min));
            BigDecimal rounded = isWide() || bend > 1
                    ? exact.round(THREE_DIGITS)
                    : exact.setScale(2 - (int) Math.floor(Math.log10(max - min)), RoundingMode.HALF_EVEN);
            value = whole ? Math.rint(rounded.doubleValue()) : rounded.doubleValue();
        }
        return whole ? (Number) (int) Math.clamp(value, min, max) : (Number) Math.clamp(value, min, max);
    }

    String text(double value) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value)
                        .round(whole ? MathContext.UNLIMITED : SHOWN_DIGITS)
                        .stripTrailingZeros()
                        .toPlainString()
                : Double.toString(value);
    }

    /** Returns the power of the travel that gives the share of the range. */
    private double bend() {
        double share = usual / max;
        return min == 0 && !whole && share > 0 && share < 1
                ? Math.max(1, Math.log(share) / Math.log(LEAST_USUAL_POSITION))
                : 1;
    }

    private boolean isWide() {
        double ratio = max / min;
        return min > 0 && ratio >= WIDE_RATIO && Double.isFinite(ratio);
    }
}
