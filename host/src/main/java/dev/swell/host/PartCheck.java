package dev.swell.host;

import dev.swell.SwellException;
import dev.swell.host.internal.formats.FileKind;
import dev.swell.host.internal.text.LineErrors;
import dev.swell.webgpu.ComputePipelineDescriptor;
import dev.swell.webgpu.Feature;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuOptions;
import dev.swell.webgpu.ShaderException;
import dev.swell.webgpu.ShaderModule;
import dev.swell.webgpu.ShaderSource;
import dev.swell.webgpu.ValidationException;
import dev.swell.webgpu.internal.access.SourceAccess;
import dev.swell.webgpu.internal.source.Line;
import dev.swell.webgpu.internal.source.ShaderFile;
import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Compiles a WGSL file that is not plainly an effect, and says what it is. */
final class PartCheck {
    private static final String PICTURE = "\nfn pixel(p: vec2f) -> vec4f { return vec4f(); }";

    private PartCheck() {}

    /** Returns what the file was taken for, or throws a {@link SwellException} at the first mistake. */
    static String run(Path path, String adapter) {
        ShaderFile file = new ShaderFile.OnDisk(path);
        if (FileKind.of(file) == FileKind.EFFECT_PART) {
            checkEffect(new ShaderFile.InMemory(file.name(), file.read() + PICTURE, file), adapter);
            return "a part of an effect, with no 'fn pixel' to run";
        }
        // Its program may ask for any feature.
        try (Gpu gpu = Gpu.open(new GpuOptions().adapter(adapter).optionalFeatures(Feature.values()))) {
            ShaderSource source = ShaderSource.load(path);
            ShaderModule module = gpu.createShaderModule(source);
            Wgsl shader = Wgsl.read(source.text());
            List<String> roles = new ArrayList<>();
            entryPoints(shader, "compute").forEach(kernel -> roles.add(checkKernel(module, shader, kernel)));
            boolean hasVertex = !entryPoints(shader, "vertex").isEmpty();
            if (!entryPoints(shader, "fragment").isEmpty()) {
                roles.add(checkFragment(file, adapter, hasVertex));
            } else if (hasVertex) {
                roles.add("a pipeline's stage");
            }
            return roles.isEmpty() ? "helpers, with no 'fn pixel' to run" : String.join(" and ", roles);
        } catch (ShaderException e) {
            Line line = SourceAccess.SOURCES.line(e);
            throw line == null
                    ? new SwellException(String.valueOf(e.getMessage()), e)
                    : LineErrors.at(line, e.column(), e.reason());
        } catch (ValidationException e) {
            throw new SwellException(path + ": " + e.getMessage(), e);
        }
    }

    private static List<Node> entryPoints(Wgsl shader, String stage) {
        return shader.all(Kind.FUNCTION).stream()
                .filter(function -> function.has(stage))
                .toList();
    }

    private static String checkKernel(ShaderModule module, Wgsl shader, Node kernel) {
        Set<String> reached = shader.reach(kernel);
        Optional<String> obstacle = shader.root.children.stream()
                .filter(global -> reached.contains(global.text))
                .flatMap(global -> leftToProgram(global).stream())
                .findFirst();
        if (obstacle.isEmpty()) {
            module.gpu().createComputePipeline(new ComputePipelineDescriptor(module, kernel.text));
        }
        return "the kernel '" + kernel.text + "'"
                + obstacle.map(why -> " (no pipeline was made, since " + why + ")")
                        .orElse("");
    }

    /** Says why only its own program can make a pipeline that uses a declaration, if that is so. */
    private static Optional<String> leftToProgram(Node global) {
        if (global.is(Kind.OVERRIDE) && global.last().is(Kind.NONE)) {
            return Optional.of("'" + global.text + "' has no default");
        }
        return global.space().equals("push_constant")
                ? Optional.of("'" + global.text + "' needs a layout")
                : Optional.empty();
    }

    /** The WGSL is valid by now, so what the host refuses may still suit a program's own pipeline. */
    private static String checkFragment(ShaderFile file, String adapter, boolean hasVertex) {
        try {
            checkEffect(file, adapter);
            return (hasVertex ? "a pipeline's stages and " : "") + "an effect with its own fragment shader";
        } catch (SwellException e) {
            String reason = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
            return hasVertex
                    ? "a pipeline's stages"
                    : "a pipeline's stage (it cannot run as an effect: " + reason + ")";
        }
    }

    private static void checkEffect(ShaderFile file, String adapter) {
        Effect effect = Effect.of(file);
        try (Gpu gpu = Renderer.openGpu(adapter);
                Renderer renderer = new Renderer(gpu, effect)) {
            renderer.check();
        }
    }
}
