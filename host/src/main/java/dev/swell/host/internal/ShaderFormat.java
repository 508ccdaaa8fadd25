package dev.swell.host.internal;

import dev.swell.webgpu.internal.source.ShaderFile;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/** One way of writing an effect. The rest of the host sees only the {@link Program} that it gives. */
public interface ShaderFormat {
    /**
     * Reads a file and all that belongs to it, unless the file is in another format.
     *
     * @param touched is told of each file that the result depends on, even if reading then fails
     * @throws dev.swell.SwellException if the file is in this format and is wrong
     */
    Optional<Program> read(ShaderFile file, Consumer<Path> touched);
}
