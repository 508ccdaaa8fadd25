package dev.swell.host.input;

import dev.swell.internal.Failures;
import dev.swell.internal.Numbers;
import dev.swell.internal.TextFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** Reads ripples from a CSV file with the header {@code x,y,birth,amplitude}. */
public final class RippleFile {
    private RippleFile() {}

    /** Reads every row. */
    public static List<Ripple> read(Path file) {
        try (CSVParser rows = CSVParser.parse(
                TextFiles.read(file, 32),
                CSVFormat.DEFAULT.builder().setHeader().get())) {
            return rows.stream()
                    .map(row -> new Ripple(
                            Numbers.parse("x", row.get("x")),
                            Numbers.parse("y", row.get("y")),
                            Numbers.parse("birth", row.get("birth")),
                            Numbers.parse("amplitude", row.get("amplitude"))))
                    .toList();
        } catch (IOException e) {
            throw Failures.of("read", file, e);
        }
    }
}
