package dev.swell.host.input;

import dev.swell.SwellException;
import dev.swell.host.internal.files.TextFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.lang3.StringUtils;

/**
 * Reads ripples from a CSV file with the header {@code x,y,birth,amplitude}, as a spreadsheet saves it: with commas,
 * semicolons or tabs, a title above the header, columns in any order and others beside them.
 */
public final class RippleFile {
    private static final List<String> COLUMNS = List.of("x", "y", "birth", "amplitude");
    private static final List<Character> DELIMITERS = List.of(',', ';', '\t', '|');
    private static final int MAX_MEBIBYTES = 128;

    /** How far down the header is looked for. */
    private static final int MAX_TITLE_LINES = 100;

    private record Header(int line, char delimiter, List<String> names) {
        long known() {
            return COLUMNS.stream().filter(names::contains).count();
        }
    }

    private RippleFile() {}

    /**
     * Reads every row. A header alone gives none.
     *
     * @throws SwellException with the line and the value, if a row is not a ripple or there are over {@link
     *     Ripple#MAX_ALIVE}
     */
    public static List<Ripple> read(Path file) {
        String text = TextFiles.read(file, MAX_MEBIBYTES);
        Header header = header(file, text);
        DecimalMark decimals = new DecimalMark(header.delimiter());
        List<Ripple> ripples = new ArrayList<>();
        String body = text.lines().skip(header.line()).collect(Collectors.joining("\n"));
        long line = header.line() + 1L;
        try (CSVParser rows = CSVParser.parse(body, format(header.delimiter()))) {
            for (CSVRecord row : rows) {
                List<String> cells = cells(row);
                if (!cells.isEmpty()) {
                    if (ripples.size() == Ripple.MAX_ALIVE) {
                        throw new SwellException("there are more rows than the limit of " + Ripple.MAX_ALIVE);
                    }
                    ripples.add(ripple(cells, header, decimals, line));
                }
                line = header.line() + rows.getCurrentLineNumber() + 1;
            }
        } catch (SwellException e) {
            throw new SwellException(file + ", line " + line + ": " + e.getMessage(), e);
        } catch (IOException | UncheckedIOException e) {
            throw new SwellException(file + ", line " + line + ": a quotation mark is unclosed or misplaced", e);
        }
        decimals.doubt().ifPresent(doubt -> {
            throw new SwellException(file + ", " + doubt);
        });
        return List.copyOf(ripples);
    }

    private static Ripple ripple(List<String> cells, Header header, DecimalMark decimals, long line) {
        if (cells.size() > header.names().size()) {
            throw new SwellException("'" + cells.getLast() + "' is under no heading; the row has " + cells.size()
                    + " values and the header " + header.names().size() + ". Write decimals with a point, as in 0.5");
        }
        double[] values = new double[COLUMNS.size()];
        for (int i = 0; i < values.length; i++) {
            String name = COLUMNS.get(i);
            int column = header.names().indexOf(name);
            if (column >= cells.size() || cells.get(column).isEmpty()) {
                throw new SwellException(name + " is missing; every row needs " + String.join(", ", COLUMNS));
            }
            values[i] = decimals.parse(name, cells.get(column), line);
        }
        return new Ripple(values[0], values[1], values[2], values[3]);
    }

    /** Finds the line, and the delimiter, that give the most of the columns' names. */
    private static Header header(Path file, String text) {
        Header best = new Header(0, ',', List.of());
        Iterator<String> lines = text.lines().iterator();
        for (int number = 1; number <= MAX_TITLE_LINES && lines.hasNext() && best.known() < COLUMNS.size(); number++) {
            String line = lines.next().toLowerCase(Locale.ROOT);
            for (char delimiter : DELIMITERS) {
                Header candidate = new Header(number, delimiter, names(line, delimiter));
                best = candidate.known() > best.known() ? candidate : best;
            }
        }
        String expected = String.join(",", COLUMNS);
        if (best.known() == 0) {
            throw new SwellException(file + " has no header; its first line should be " + expected);
        }
        for (String column : COLUMNS) {
            int count = Collections.frequency(best.names(), column);
            if (count != 1) {
                throw new SwellException(file + ", line " + best.line() + ": the header has "
                        + (count == 0 ? "no column '" : "more than one column '") + column + "'; it should be "
                        + expected);
            }
        }
        return best;
    }

    private static List<String> names(String line, char delimiter) {
        try (CSVParser row = CSVParser.parse(line, format(delimiter))) {
            return row.stream().findFirst().map(RippleFile::cells).orElse(List.of());
        } catch (IOException | UncheckedIOException _) {
            return List.of(); // A title, or the wrong delimiter.
        }
    }

    private static CSVFormat format(char delimiter) {
        return CSVFormat.EXCEL
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreSurroundingSpaces(true)
                .setLenientEof(false)
                .setTrailingData(false)
                .get();
    }

    /** Returns a row's cells without invisible characters around them, and without the empty ones at its end. */
    private static List<String> cells(CSVRecord row) {
        List<String> cells = new ArrayList<>(row.size());
        row.forEach(cell -> cells.add(StringUtils.strip(cell, " \t\u00a0\u202f\u200b\ufeff")));
        while (!cells.isEmpty() && cells.getLast().isEmpty()) {
            cells.removeLast();
        }
        return cells;
    }
}
