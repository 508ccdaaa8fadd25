package dev.swell.host.internal.formats.pixel;

import dev.swell.host.internal.Program;
import dev.swell.host.internal.ShaderFile;
import dev.swell.host.internal.ShaderFormat;
import dev.swell.host.internal.wgsl.Includes;
import dev.swell.host.internal.wgsl.WgslText;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/** Takes WGSL that has a function {@code pixel}. */
public final class PixelFormat implements ShaderFormat {
    @Override
    public Optional<Program> read(ShaderFile file, Consumer<Path> touched) {
        Includes source = new Includes(file, touched);
        WgslText wgsl = source.parse();
        return wgsl.function("pixel").map(picture -> new PixelProgram(source, wgsl).program(picture));
    }
}
