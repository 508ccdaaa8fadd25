package dev.swell.toys.glsl;

import dev.swell.SwellException;
import dev.swell.host.internal.text.LineErrors;
import dev.swell.webgpu.internal.glsl.SourceLine;
import dev.swell.webgpu.internal.glsl.Token;
import dev.swell.webgpu.internal.source.Line;
import java.util.List;

/** A line of a tab, as the library's GLSL front end takes it. */
record TabLine(Line line) implements SourceLine {
    static List<TabLine> all(List<Line> lines) {
        return lines.stream().map(TabLine::new).toList();
    }

    /** Returns the line that a token came from. */
    static Line of(Token token) {
        return ((TabLine) token.line()).line;
    }

    @Override
    public String text() {
        return line.text();
    }

    @Override
    public int number() {
        return line.number();
    }

    @Override
    public SwellException error(int column, String reason) {
        return LineErrors.at(line, column, reason);
    }
}
