package dev.swell.webgpu;

import dev.swell.webgpu.internal.access.SourceAccess;
import dev.swell.webgpu.internal.source.Line;
import dev.swell.webgpu.internal.source.ShaderFile;
import dev.swell.webgpu.internal.source.SourceText;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** {@link SourceAccess} finds this by its name. */
final class SourceAccessImpl implements SourceAccess {
    @Override
    public ShaderSource placed(ShaderSource source, List<Line> lines) {
        source.placed = SourceText.of(lines);
        return source;
    }

    @Override
    public ShaderSource gathered(ShaderSource source, Consumer<ShaderFile> opened) {
        return source.gathered(opened);
    }

    @Override
    public @Nullable Line line(ShaderException refusal) {
        return refusal.origin;
    }
}
