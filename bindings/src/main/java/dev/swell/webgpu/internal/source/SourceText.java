package dev.swell.webgpu.internal.source;

import dev.swell.webgpu.internal.wgsl.SourceException;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The whole text of a shader, which knows the file and the line that each of its characters came from. Immutable. */
public final class SourceText {
    private final String text;
    private final List<Line> lines;

    /** The index in the text at which each line starts. */
    private final int[] starts;

    private SourceText(String text, List<Line> lines) {
        this.text = text;
        this.lines = lines;
        starts = new int[lines.size()];
        for (int i = 1; i < starts.length; i++) {
            starts[i] = starts[i - 1] + lines.get(i - 1).text().length() + 1;
        }
    }

    /** Joins lines, of which there is at least one. */
    public static SourceText of(List<Line> lines) {
        return new SourceText(Line.join(lines), List.copyOf(lines));
    }

    /** Takes a text as it is, as the whole of one file, apart from what has {@link PlaceMarks}. */
    public static SourceText of(String file, String text) {
        List<Line> lines = new ArrayList<>();
        for (String line : text.split("\n", -1)) {
            lines.add(new Line(line, file, lines.size() + 1, line));
        }
        return new SourceText(text, PlaceMarks.read(lines));
    }

    /** Returns this text followed by generated code, whose place is the line of a character. */
    public SourceText plus(String generated, int index) {
        return of(Stream.concat(lines.stream(), lineAt(index).generate(generated).stream())
                .toList());
    }

    public String text() {
        return text;
    }

    public List<Line> lines() {
        return lines;
    }

    /**
     * Parses the text, or throws a {@link SourceException}. A file that ends inside a declaration is blamed at its end,
     * and not at the first word of the next, where the parser stumbles.
     */
    public Wgsl parse() {
        try {
            return Wgsl.read(text);
        } catch (SourceException fault) {
            throw lines.subList(0, row(fault.start()) + 1).stream()
                    .map(Line::file)
                    .distinct()
                    .flatMap(file -> earlyEnd(file).stream())
                    .findFirst()
                    .orElse(fault);
        }
    }

    private Optional<SourceException> earlyEnd(String file) {
        int[] rows = IntStream.range(0, starts.length)
                .filter(row -> lines.get(row).file().equals(file))
                .toArray();
        String alone = Line.join(Arrays.stream(rows).mapToObj(lines::get).toList());
        try {
            var _ = Wgsl.read(alone);
            return Optional.empty();
        } catch (SourceException fault) {
            int last = rows[rows.length - 1];
            int end = starts[last] + lines.get(last).text().length();
            return Optional.of(new SourceException(end, end + 1, "the file ends too early; is a } or a ; missing?"))
                    .filter(_ -> fault.start() >= alone.length());
        }
    }

    /** Returns the line that holds a character. The end of the text is in the last. */
    public Line lineAt(int index) {
        return lines.get(row(index));
    }

    /** Returns the index of the first character of that line. */
    public int lineStart(int index) {
        return starts[row(index)];
    }

    /** Returns a line by its number in the whole text, from 1. */
    public Line line(int number) {
        return lines.get(Math.clamp(number, 1, lines.size()) - 1);
    }

    private int row(int index) {
        int found = Arrays.binarySearch(starts, Math.max(0, index));
        return found >= 0 ? found : -found - 2;
    }
}
