package dev.swell.host.internal.formats.shadertoy;

import dev.swell.host.internal.Program;
import dev.swell.host.internal.ShaderFile;
import dev.swell.host.internal.ShaderFormat;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/** Takes a file by its extension. */
public final class ShadertoyFormat implements ShaderFormat {
    @Override
    public Optional<Program> read(ShaderFile file, Consumer<Path> touched) {
        return ShadertoyFiles.isShadertoy(file.name())
                ? Optional.of(new ShadertoyProgram(file, touched).program())
                : Optional.empty();
    }
}
