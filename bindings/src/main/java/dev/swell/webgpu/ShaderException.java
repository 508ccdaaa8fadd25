package dev.swell.webgpu;

import dev.swell.webgpu.internal.source.FileException;
import dev.swell.webgpu.internal.source.Line;
import dev.swell.webgpu.internal.source.SourceText;
import dev.swell.webgpu.internal.wgsl.SourceException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A shader could not be read, or did not compile. The message reads {@code file:line:column: reason}, then the excerpt. */
public final class ShaderException extends ValidationException {
    private static final long serialVersionUID = 1;

    private static final int EXCERPT_REACH = 100;
    private static final Pattern OTHER_LINE = Pattern.compile(" on line (\\d{1,9})");

    final transient @Nullable Line origin;
    private final String file;
    private final int line;
    private final int column;
    private final String reason;
    private final String excerpt;

    private ShaderException(String file, @Nullable Line origin, int column, String reason, String excerpt) {
        super((origin != null ? origin.place() + ":" + column : file) + ": " + reason
                + (excerpt.isEmpty() ? "" : "\n" + excerpt));
        this.origin = origin;
        this.file = file;
        this.line = origin != null ? origin.number() : 0;
        this.column = column;
        this.reason = reason;
        this.excerpt = excerpt;
    }

    private ShaderException(String file, FileException failure) {
        super(failure.reason());
        origin = null;
        this.file = file;
        line = 0;
        column = 0;
        reason = failure.reason();
        excerpt = "";
    }

    /** Reports a fault in a text. One that starts before the text has no position, and goes by the shader's name. */
    static ShaderException of(String name, SourceText source, SourceException fault) {
        if (fault.start() < 0) {
            return new ShaderException(name, null, 0, fault.reason(), "");
        }
        Line origin = source.lineAt(fault.start());
        String text = origin.text().replaceFirst("\r$", "");
        int lineStart = source.lineStart(fault.start());
        int start = Math.min(fault.start() - lineStart, text.length());
        String before = text.substring(Math.max(0, start - EXCERPT_REACH), start);
        String after = text.substring(start, Math.min(text.length(), start + EXCERPT_REACH));
        int marked = after.codePointCount(0, Math.clamp(fault.end() - lineStart - start, 0, after.length()));
        return new ShaderException(
                origin.file(),
                origin,
                1 + text.codePointCount(0, start),
                OTHER_LINE
                        .matcher(fault.reason())
                        .replaceAll(found -> onLine(source.line(Integer.parseInt(found.group(1))), origin)),
                before + after + "\n" + before.replaceAll("[^\t]", " ") + "^".repeat(Math.max(1, marked)));
    }

    /** Reports a file that cannot be read, at the line that asked for it if one did. */
    static ShaderException of(String name, FileException failure) {
        Line line = failure.line();
        if (line == null) {
            return new ShaderException(name, failure);
        }
        var fault = new SourceException(line.text().indexOf('#'), line.text().length(), failure.reason());
        return of(name, SourceText.of(List.of(line)), fault);
    }

    /** A reason counts the lines of the whole text, and its reader those of a file. */
    private static String onLine(Line other, Line origin) {
        return Matcher.quoteReplacement(
                " on line " + other.number() + (other.file().equals(origin.file()) ? "" : " of " + other.file()));
    }

    /** {@return the file of the mistake, which may be an included one, or the label of a shader that is a string} */
    public String file() {
        return file;
    }

    /** {@return the line of the mistake, from 1, or 0 if the compiler named none} */
    public int line() {
        return line;
    }

    /** {@return the column of the mistake, from 1, or 0 if the compiler named none} */
    public int column() {
        return column;
    }

    /** {@return what is wrong, on one line, with no file or position} */
    public String reason() {
        return reason;
    }

    /** {@return the source line and, under it, carets at the mistake; empty if there is no position} */
    public String excerpt() {
        return excerpt;
    }
}
