package dev.swell.window.internal.panel;

import dev.swell.host.internal.text.Numbers;
import dev.swell.host.settings.Parameter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Maps a number's range to a slider's travel, from 0 to 1. */
final class Slider {
    /** A positive range whose ends are at least this many times apart is laid out by ratio. */
    private static final double WIDE_RATIO = 100;

    /** A range from 0 is bent, if need be, to give the values below the default this much of the travel. */
    private static final double LEAST_DEFAULT_POSITION = 0.25;

    private static final MathContext THREE_DIGITS = new MathContext(3);

    private Slider() {}

    static double position(Parameter parameter, double value) {
        double min = parameter.min();
        double max = parameter.max();
        if (min == max) {
            return 1;
        }
        return isWide(parameter)
                ? Math.log(value / min) / Math.log(max / min)
                : Math.pow((value - min) / (max - min), 1 / bend(parameter));
    }

    /** Returns a value in the range, with no more digits than a pointer can pick. */
    static String value(Parameter parameter, double position) {
        double min = parameter.min();
        double max = parameter.max();
        boolean whole = parameter.kind() == Parameter.Kind.I32;
        double value = position <= 0 ? min : max;
        if (position > 0 && position < 1 && min < max) {
            double bend = bend(parameter);
            BigDecimal exact = BigDecimal.valueOf(
                    isWide(parameter)
                            ? min * Math.pow(max / min, position)
                            : min + Math.pow(position, bend) * (max - min));
            BigDecimal rounded = isWide(parameter) || bend > 1
                    ? exact.round(THREE_DIGITS)
                    : exact.setScale(2 - (int) Math.floor(Math.log10(max - min)), RoundingMode.HALF_EVEN);
            value = whole ? Math.rint(rounded.doubleValue()) : rounded.doubleValue();
        }
        return Numbers.format(whole ? Math.clamp(value, Math.ceil(min), Math.floor(max)) : Math.clamp(value, min, max));
    }

    /** Returns the power of the travel that gives the share of the range. */
    private static double bend(Parameter parameter) {
        double share = Double.parseDouble(parameter.defaultValue()) / parameter.max();
        return parameter.min() == 0 && parameter.kind() == Parameter.Kind.F32 && share > 0
                ? Math.max(1, Math.log(share) / Math.log(LEAST_DEFAULT_POSITION))
                : 1;
    }

    private static boolean isWide(Parameter parameter) {
        double ratio = parameter.max() / parameter.min();
        return parameter.min() > 0 && ratio >= WIDE_RATIO && Double.isFinite(ratio);
    }
}
