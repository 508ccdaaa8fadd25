package dev.swell.webgpu.internal.glsl;

import dev.swell.webgpu.internal.wgsl.SourceException;
import java.util.ArrayList;
import java.util.List;

/** A line of the text that the library was given, and the index where it starts. That of a macro from outside is -1. */
record TextLine(String text, int number, int start) implements SourceLine {
    static List<TextLine> split(String text) {
        List<TextLine> lines = new ArrayList<>();
        int start = 0;
        for (String line : text.lines().toList()) {
            lines.add(new TextLine(line, lines.size() + 1, start));
            start += line.length() + (text.startsWith("\r\n", start + line.length()) ? 2 : 1);
        }
        return lines;
    }

    /** Returns a token's index in the text. */
    static int start(Token token) {
        return ((TextLine) token.line()).start + token.column() - 1;
    }

    @Override
    public SourceException error(int column, String reason) {
        return start < 0
                ? new SourceException(-1, -1, reason + ", in: " + text)
                : new SourceException(start + column - 1, start + column, reason);
    }
}
