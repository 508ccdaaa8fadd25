package dev.swell.webgpu.internal.errors;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.swell.webgpu.internal.wgsl.SourceException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the position and the reason in wgpu's text about a shader, which is the only diagnostic it gives.
 *
 * <p>For WGSL the text is a drawing of the source. Its header often points at the whole function, so the position is
 * read from the drawing's last marker, which is the most specific. For GLSL it is a Rust struct with byte offsets.
 */
public final class ShaderDiagnostic {
    private static final int TAB_STOP = 4;

    private static final Pattern HEADLINE = Pattern.compile("(?m)^Shader (?:'.*' parsing|validation) error: (.*)");
    private static final Pattern NOTE = Pattern.compile("(?m)^ *= (?:note: )?(?!Expression \\[\\d+] is invalid)(.*)");
    private static final Pattern ROW = Pattern.compile(" *(\\d*) │(.*)");
    private static final Pattern MARKERS = Pattern.compile("[ │─^]*");
    private static final Pattern MARKER = Pattern.compile("\\^+|│");
    private static final Pattern WIDE =
            Pattern.compile("[\\p{IsIdeographic}\\p{IsHangul}\\p{IsEmoji_Presentation}\\u3000-\\u30FF\\uFF01-\\uFF60]");
    private static final Pattern GLSL_ERROR =
            Pattern.compile("Error \\{ kind: (\\w+)(.*?), meta: Span \\{ start: (\\d+), end: (\\d+) }");
    private static final Pattern GLSL_TOKEN = Pattern.compile("\\((.*), \\[(.*)]\\)");

    /** A stretch of one line. The line counts from 1, the start from 0, in code points. */
    private record Place(int line, int start, int length) {}

    private ShaderDiagnostic() {}

    public static SourceException parse(String source, String report) {
        List<String> lines = List.of(source.split("\n", -1));
        Matcher headline = HEADLINE.matcher(report);
        if (headline.find()) {
            String reason = Stream.concat(
                            Stream.of(headline.group(1).replaceFirst(" \\[\\d+](?= ')", "")),
                            NOTE.matcher(report).results().map(note -> note.group(1)))
                    .collect(Collectors.joining(": "));
            return fault(lines, lastMarker(report, lines), ShaderWording.ofShader(reason));
        }
        Matcher glsl = GLSL_ERROR.matcher(report);
        if (glsl.find()) {
            int end = characters(source, Integer.parseInt(glsl.group(4)));
            int start = end == 0 ? -1 : characters(source, Integer.parseInt(glsl.group(3)));
            return new SourceException(start, end, glslReason(glsl.group(1), glsl.group(2)));
        }
        return fault(lines, null, CallWording.reason(report));
    }

    private static @Nullable Place lastMarker(String report, List<String> lines) {
        Place last = null;
        int margin = -1;
        int line = 0;
        for (String text : report.lines().toList()) {
            Matcher row = ROW.matcher(text);
            if (!row.matches()) {
                continue;
            }
            String drawing = row.group(2);
            if (margin < 0) {
                margin = drawing.length() + 1; // The first row is blank, and as wide as the brackets beside the source.
            } else if (!row.group(1).isEmpty()) {
                line = Integer.parseInt(row.group(1));
                // A bracket that opens at the start of a line has no caret.
                last = drawing.contains("╭") && line <= lines.size() ? new Place(line, 0, 0) : last;
            } else if (line > 0 && line <= lines.size() && drawing.length() > margin && !drawing.contains("╰")) {
                last = lastInRow(drawing.substring(margin), line, lines.get(line - 1), last);
            }
        }
        return last;
    }

    private static @Nullable Place lastInRow(String drawing, int line, String source, @Nullable Place before) {
        Matcher markers = MARKERS.matcher(drawing);
        Place last = before;
        Matcher marker = MARKER.matcher(markers.lookingAt() ? markers.group() : "");
        while (marker.find()) {
            int start = codePointAtColumn(source, marker.start());
            if (last == null || line > last.line() || start > last.start() || last.length() == 0) {
                last = new Place(line, start, marker.group().length());
            }
        }
        return last;
    }

    /** The drawing is laid out for a terminal: tabs are expanded, and some characters take two columns. */
    private static int codePointAtColumn(String line, int column) {
        int[] codePoints = line.codePoints().toArray();
        int index = 0;
        for (int reached = 0; reached < column && index < codePoints.length; index++) {
            reached += codePoints[index] == '\t' ? TAB_STOP - reached % TAB_STOP : width(codePoints[index]);
        }
        return index;
    }

    private static int width(int codePoint) {
        if (Character.getType(codePoint) == Character.NON_SPACING_MARK) {
            return 0;
        }
        return WIDE.matcher(Character.toString(codePoint)).matches() ? 2 : 1;
    }

    private static int characters(String source, int bytes) {
        byte[] encoded = source.getBytes(UTF_8);
        return new String(encoded, 0, Math.min(bytes, encoded.length), UTF_8).length();
    }

    private static String glslReason(String kind, String detail) {
        Matcher token = GLSL_TOKEN.matcher(detail);
        if (kind.equals("InvalidToken") && token.matches()) {
            String expected = token.group(2).replaceAll("Token\\((\\w+)\\)", "$1");
            return "expected " + expected.replace(", ", " or ") + ", found " + token.group(1);
        }
        String words = kind.replaceAll("(?<=[a-z])(?=[A-Z])", " ").toLowerCase(Locale.ROOT);
        return detail.isEmpty() ? words : words + ": " + detail.replaceAll("^\\(\"?|\"?\\)$", "");
    }

    private static SourceException fault(List<String> lines, @Nullable Place place, String reason) {
        if (place == null) {
            return new SourceException(-1, -1, reason);
        }
        String line = lines.get(place.line() - 1);
        int start = lines.stream()
                        .limit(place.line() - 1)
                        .mapToInt(before -> before.length() + 1)
                        .sum()
                + line.offsetByCodePoints(0, Math.min(place.start(), line.codePointCount(0, line.length())));
        return new SourceException(start, start + place.length(), reason);
    }
}
