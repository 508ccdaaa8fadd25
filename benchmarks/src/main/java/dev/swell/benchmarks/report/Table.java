package dev.swell.benchmarks.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Text in rows, and the ways that numbers are written there. The first column names its row. */
record Table(List<String> columns, List<List<String>> rows) {
    static final String ABSENT = "–";

    /** Writes three significant digits. */
    static String number(double value) {
        if (!Double.isFinite(value)) {
            return ABSENT;
        }
        BigDecimal rounded = new BigDecimal(value, new MathContext(3));
        int decimals = Math.max(0, rounded.scale() + 3 - rounded.precision());
        return String.format(Locale.ROOT, "%,." + decimals + "f", rounded);
    }

    static String count(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    /** Marks a ratio that rests on a time whose error is half its size. */
    static String ratio(Measurement.Time over, Measurement.Time under) {
        double value = over.millis() / under.millis();
        return Double.isFinite(value)
                ? number(value) + (over.isSound() && under.isSound() ? "×" : "× (noisy)")
                : ABSENT;
    }

    static String time(Optional<Measurement.Time> time) {
        return time.map(known -> number(known.millis())).orElse(ABSENT);
    }

    static String withError(Measurement.Time time) {
        return number(time.millis()) + " ± " + Math.round(100 * time.error() / time.millis()) + "%";
    }
}
