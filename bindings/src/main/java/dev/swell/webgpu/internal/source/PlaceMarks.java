package dev.swell.webgpu.internal.source;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Comments that carry each line's file and number through a plain string, which a program may join to others. */
public final class PlaceMarks {
    private static final String PREFIX = "// swell: ";
    private static final String END = PREFIX + "end of files";
    private static final Pattern START = Pattern.compile(PREFIX + "line (\\d{1,9}) of (.+)");

    /** What in a file's name could end the mark, or a block comment around it. */
    private static final Pattern UNSAFE = Pattern.compile("[*\\v]");

    private PlaceMarks() {}

    /** Joins lines, with a mark wherever one does not follow on from the last. */
    public static String write(List<Line> lines) {
        var text = new StringBuilder();
        String file = "";
        int next = -1;
        for (Line line : lines) {
            if (isMark(line)) {
                continue;
            }
            if (line.number() != next || !line.file().equals(file)) {
                file = line.file();
                text.append(PREFIX + "line " + line.number() + " of "
                        + UNSAFE.matcher(file).replaceAll("?") + "\n");
            }
            next = line.number() + 1;
            text.append(line.text()).append('\n');
        }
        return text + END + "\n";
    }

    /** Gives one text's marked lines their places back, and counts the others as if those were not there. */
    static List<Line> read(List<Line> lines) {
        if (lines.stream().noneMatch(PlaceMarks::isMark)) {
            return lines;
        }
        List<Line> placed = new ArrayList<>();
        String file = "";
        int marked = 0;
        int own = 1;
        for (Line line : lines) {
            if (isMark(line)) {
                Matcher start = START.matcher(line.text().stripTrailing());
                file = start.matches() ? start.group(2) : "";
                marked = file.isEmpty() ? 0 : Integer.parseInt(start.group(1));
                placed.add(new Line(line.text(), line.file(), own, line.written()));
            } else if (file.isEmpty()) {
                placed.add(new Line(line.text(), line.file(), own++, line.written()));
            } else {
                placed.add(new Line(line.text(), file, marked++, line.written()));
            }
        }
        return placed;
    }

    private static boolean isMark(Line line) {
        if (!line.text().startsWith(PREFIX)) {
            return false;
        }
        String text = line.text().stripTrailing();
        return text.equals(END) || START.matcher(text).matches();
    }
}
