package dev.swell.benchmarks.report;

import java.util.Optional;
import org.apache.commons.csv.CSVFormat;

/** A run as one row for each case, with every time in milliseconds. */
public final class Csv {
    private static final String HEADER =
            "scene,count,width,height,variant,wall_ms,wall_error_ms,gpu_ms,gpu_error_ms,cpu_ms,adapter,driver,jdk"
                    + ",rate,rate_unit,render_ms,compute_ms,bytes";

    private Csv() {}

    /** Returns the file's text. */
    public static String of(Results run) {
        StringBuilder csv = new StringBuilder(HEADER).append('\n');
        for (Measurement each : run.all()) {
            csv.append(CSVFormat.DEFAULT.format(
                            text(each.scene()),
                            each.count(),
                            each.width(),
                            each.height(),
                            text(each.variant()),
                            (float) each.wall().millis(),
                            (float) each.wall().error(),
                            cell(each.gpu().map(Measurement.Time::millis)),
                            cell(each.gpu().map(Measurement.Time::error)),
                            cell(each.cpu().map(Measurement.Time::millis)),
                            text(run.adapter),
                            text(run.driver),
                            text(run.jdk),
                            cell(each.rate().map(Rate::perSecond)),
                            text(each.rate().map(rate -> rate.unit() + "/s").orElse("")),
                            cell(each.passes().map(passes -> passes.render().millis())),
                            cell(each.passes().map(passes -> passes.compute().millis())),
                            cell(each.passes().map(Measurement.Passes::bytes))))
                    .append('\n');
        }
        return csv.toString();
    }

    private static String cell(Optional<Double> number) {
        return number.map(value -> Float.toString(value.floatValue())).orElse("");
    }

    /** Keeps a spreadsheet from taking a name for a formula. */
    private static String text(String name) {
        return name.matches("(?s)[-=+@\\t\\r].*") ? "'" + name : name;
    }
}
