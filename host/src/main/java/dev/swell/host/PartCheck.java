package dev.swell.host;

import dev.swell.SwellException;
import dev.swell.host.internal.formats.FileKind;
import dev.swell.host.internal.text.LineErrors;
import dev.swell.webgpu.Feature;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuOptions;
import dev.swell.webgpu.ShaderException;
import dev.swell.webgpu.ShaderSource;
import dev.swell.webgpu.internal.access.SourceAccess;
import dev.swell.webgpu.internal.source.Line;
import dev.swell.webgpu.internal.source.ShaderFile;
import java.nio.file.Path;

/** Compiles a WGSL file that is no effect. */
final class PartCheck {
    private static final String PICTURE = "\nfn pixel(p: vec2f) -> vec4f { return vec4f(); }";

    private PartCheck() {}

    /** Throws a {@link SwellException} at the first mistake. */
    static void run(Path path, String adapter) {
        ShaderFile file = new ShaderFile.OnDisk(path);
        // Its program may ask for any feature.
        try (Gpu gpu = Gpu.open(new GpuOptions().adapter(adapter).optionalFeatures(Feature.values()))) {
            if (FileKind.of(file) == FileKind.EFFECT_PART) {
                Effect whole = Effect.of(new ShaderFile.InMemory(file.name(), file.read() + PICTURE, file));
                try (Renderer renderer = new Renderer(gpu, whole)) {
                    renderer.check();
                }
            } else {
                gpu.createShaderModule(ShaderSource.load(path));
            }
        } catch (ShaderException e) {
            Line line = SourceAccess.SOURCES.line(e);
            throw line == null
                    ? new SwellException(String.valueOf(e.getMessage()), e)
                    : LineErrors.at(line, e.column(), e.reason());
        }
    }
}
