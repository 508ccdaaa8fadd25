package dev.swell.webgpu.internal.access;

import dev.swell.webgpu.ShaderException;
import dev.swell.webgpu.ShaderSource;
import dev.swell.webgpu.internal.source.Line;
import dev.swell.webgpu.internal.source.ShaderFile;
import java.lang.reflect.Constructor;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Passes lines that know their files in and out of the API, whose signatures may not name them. */
public interface SourceAccess {
    SourceAccess SOURCES = implementation();

    /** Says where the lines of a source's text came from. They must be those that were joined to make it. */
    ShaderSource placed(ShaderSource source, List<Line> lines);

    /** Reads a source's files into one that is whole, and tells {@code opened} of each before reading it. */
    ShaderSource gathered(ShaderSource source, Consumer<ShaderFile> opened);

    /** Returns the line that a refusal is about, if it names one. */
    @Nullable
    Line line(ShaderException refusal);

    private static SourceAccess implementation() {
        try {
            Constructor<?> hidden = Class.forName(ShaderSource.class.getPackageName() + ".SourceAccessImpl")
                    .getDeclaredConstructor();
            hidden.setAccessible(true);
            return (SourceAccess) hidden.newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.toString(), e);
        }
    }
}
