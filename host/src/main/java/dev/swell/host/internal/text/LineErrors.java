package dev.swell.host.internal.text;

import dev.swell.SwellException;
import dev.swell.webgpu.internal.source.FileException;
import dev.swell.webgpu.internal.source.Line;

/** Reports mistakes in the lines of an effect. */
public final class LineErrors {
    private LineErrors() {}

    /** Reports a file that cannot be read, at the line that asked for it if one did. */
    public static SwellException of(FileException failure) {
        Line line = failure.line();
        return line != null ? at(line, failure.reason()) : new SwellException(failure.reason(), failure);
    }

    /** Reports a fault in a line as a whole. */
    public static SwellException at(Line line, String reason) {
        return at(line, line.written().length() - line.written().stripLeading().length() + 1, reason);
    }

    /** Reports a fault as {@code file:line:column: reason}, with the line and a mark under the column. */
    public static SwellException at(Line line, int column, String reason) {
        String written = line.written();
        int at = Math.clamp(column - 1, 0, written.length());
        int from = Math.max(0, at - 80);
        String excerpt = written.substring(from, Math.min(written.length(), at + 80));
        return new SwellException("%s:%s: %s\n    %s\n    %s^"
                .formatted(line.place(), at + 1, reason, excerpt.replace('\t', ' '), " ".repeat(at - from)));
    }
}
