package dev.swell.host.internal;

import dev.swell.SwellException;
import dev.swell.host.internal.text.LineErrors;
import dev.swell.webgpu.internal.source.FileException;
import dev.swell.webgpu.internal.source.ShaderFile;
import java.nio.file.Path;

/** Finds the files of the host and of an effect. */
public final class EffectFiles {
    private EffectFiles() {}

    /** Finds one of the host's own shaders. */
    public static ShaderFile own(String path) {
        return ShaderFile.InJar.beside(EffectFiles.class, path);
    }

    /** Finds an image that a shader names. */
    public static Path image(ShaderFile shader, String path) {
        try {
            if (shader.neighbour(path) instanceof ShaderFile.OnDisk(Path image)) {
                return image;
            }
        } catch (FileException e) {
            throw LineErrors.of(e);
        }
        throw new SwellException("a shader on the class path cannot name an image; use Effect.withImages");
    }
}
