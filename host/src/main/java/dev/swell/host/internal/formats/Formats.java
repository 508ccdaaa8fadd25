package dev.swell.host.internal.formats;

import dev.swell.SwellException;
import dev.swell.host.internal.Program;
import dev.swell.host.internal.ShaderFormat;
import dev.swell.host.internal.formats.fragment.FragmentFormat;
import dev.swell.host.internal.formats.pixel.PixelFormat;
import dev.swell.host.internal.text.LineErrors;
import dev.swell.webgpu.internal.source.FileException;
import dev.swell.webgpu.internal.source.Line;
import dev.swell.webgpu.internal.source.ShaderFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Every shader format. Those that other modules provide as services are asked before the host's own. */
public final class Formats {
    private static final List<ShaderFormat> PROVIDED =
            ServiceLoader.load(ShaderFormat.class, ShaderFormat.class.getClassLoader()).stream()
                    .map(ServiceLoader.Provider::get)
                    .toList();

    private static final List<ShaderFormat> ALL = Stream.concat(
                    PROVIDED.stream(), Stream.of(new PixelFormat(), new FragmentFormat()))
            .toList();

    private Formats() {}

    /** Reads a shader in the first format that takes it. See {@link ShaderFormat#read}. */
    public static Program read(ShaderFile file, Consumer<Path> touched) {
        try {
            return find(file, touched).orElseThrow(() -> noPicture(file));
        } catch (FileException e) {
            throw explained(file, LineErrors.of(e));
        } catch (SwellException e) {
            throw explained(file, e);
        }
    }

    private static SwellException explained(ShaderFile file, SwellException failure) {
        try {
            return ForeignFormats.explain(file, !PROVIDED.isEmpty())
                    .map(why -> new SwellException(file.name() + ":1:1: " + why, failure))
                    .orElse(failure);
        } catch (FileException e) {
            return LineErrors.of(e);
        }
    }

    static Optional<Program> find(ShaderFile file, Consumer<Path> touched) {
        for (ShaderFormat format : ALL) {
            Optional<Program> program = format.read(file, touched);
            if (program.isPresent()) {
                return program;
            }
        }
        return Optional.empty();
    }

    private static SwellException noPicture(ShaderFile file) {
        return LineErrors.at(
                Line.split(file.name(), file.read()).getFirst(),
                "there is no function that draws the picture;"
                        + " add 'fn pixel(p: vec2f) -> vec4f { return vec4f(p / frame.size, 0, 1); }'");
    }
}
