package dev.swell.webgpu.internal.source;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A line of shader text and where its author would find it. Generated text carries the place of the line that
 * caused it, so that an error in it still points into the user's file.
 *
 * @param text what the compiler gets
 * @param written what the file has there
 */
public record Line(String text, String file, int number, String written) {
    /** Splits a file's text. An empty file has one line. */
    public static List<Line> split(String file, String text) {
        List<Line> lines = new ArrayList<>();
        text.lines().forEach(line -> lines.add(new Line(line, file, lines.size() + 1, line)));
        return lines.isEmpty() ? List.of(new Line("", file, 1, "")) : lines;
    }

    /** Returns the text for the compiler. */
    public static String join(List<Line> lines) {
        return lines.stream().map(Line::text).collect(Collectors.joining("\n", "", "\n"));
    }

    /** Returns other text in this line's place. */
    public Line withText(String replacement) {
        return new Line(replacement, file, number, written);
    }

    /** Returns generated text as lines that point here. */
    public List<Line> generate(String generated) {
        return generated.lines().map(this::withText).toList();
    }

    /** Returns {@code file:number}. */
    public String place() {
        return file + ":" + number;
    }
}
