package dev.swell.window.internal.panel;

import dev.swell.host.settings.Parameter;
import dev.swell.internal.Numbers;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Maps a number's range to a slider's travel, from 0 to 1. */
final class Slider {
    /** A positive range whose ends are at least this many times apart is laid out by ratio. */
    private static final double WIDE_RATIO = 100;

    private static final MathContext THREE_DIGITS = new MathContext(3);

    private Slider() {}

    static double position(Parameter parameter, double value) {
        double min = parameter.min();
        double max = parameter.max();
        if (min == max) {
            return 1;
        }
        return isWide(parameter) ? Math.log(value / min) / Math.log(max / min) : (value - min) / (max - min);
    }

    /** Returns a value in the range, with no more digits than a pointer can pick. */
    static String value(Parameter parameter, double position) {
        double min = parameter.min();
        double max = parameter.max();
        boolean whole = parameter.kind() == Parameter.Kind.I32;
        double value = position <= 0 ? min : max;
        if (position > 0 && position < 1 && min < max) {
            BigDecimal rounded = isWide(parameter)
                    ? BigDecimal.valueOf(min * Math.pow(max / min, position)).round(THREE_DIGITS)
                    : BigDecimal.valueOf(min + position * (max - min))
                            .setScale(2 - (int) Math.floor(Math.log10(max - min)), RoundingMode.HALF_EVEN);
            value = whole ? Math.rint(rounded.doubleValue()) : rounded.doubleValue();
        }
        return Numbers.format(whole ? Math.clamp(value, Math.ceil(min), Math.floor(max)) : Math.clamp(value, min, max));
    }

    private static boolean isWide(Parameter parameter) {
        double ratio = parameter.max() / parameter.min();
        return parameter.min() > 0 && ratio >= WIDE_RATIO && Double.isFinite(ratio);
    }
}
