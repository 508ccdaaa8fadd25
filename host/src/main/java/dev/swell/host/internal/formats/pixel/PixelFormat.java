package dev.swell.host.internal.formats.pixel;

import dev.swell.host.internal.Program;
import dev.swell.host.internal.ShaderFormat;
import dev.swell.host.internal.wgsl.EffectLibrary;
import dev.swell.host.internal.wgsl.WgslText;
import dev.swell.webgpu.internal.source.Includes;
import dev.swell.webgpu.internal.source.ShaderFile;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/** Takes WGSL that has a function {@code pixel}. */
public final class PixelFormat implements ShaderFormat {
    @Override
    public Optional<Program> read(ShaderFile file, Consumer<Path> touched) {
        Includes source = EffectLibrary.gather(file, touched);
        WgslText wgsl = EffectLibrary.parse(source);
        return wgsl.function("pixel").map(_ -> new PixelProgram(source, wgsl).program());
    }
}
