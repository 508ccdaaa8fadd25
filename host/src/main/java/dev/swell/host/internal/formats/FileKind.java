package dev.swell.host.internal.formats;

import dev.swell.SwellException;
import dev.swell.host.internal.wgsl.EffectLibrary;
import dev.swell.webgpu.internal.source.FileException;
import dev.swell.webgpu.internal.source.Includes;
import dev.swell.webgpu.internal.source.ShaderFile;
import dev.swell.webgpu.internal.source.SourceText;
import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.SourceException;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.util.Collections;
import java.util.Set;
import java.util.stream.Collectors;

/** What a shader file is meant to be, which decides how it is checked. */
public enum FileKind {
    /** An effect, in any format. So is a file that cannot be read, since the formats word that best. */
    EFFECT,
    /** WGSL that needs the host, and draws no picture: a file for an effect to include. */
    EFFECT_PART,
    /** WGSL that needs nothing of the host: a kernel, a pipeline's stages or helpers. */
    PLAIN;

    private static final Set<String> HOSTS_NAMES =
            Set.of("frame", "params", "repeat_index", "clamp_sampler", "repeat_sampler", "nearest_sampler");

    public static FileKind of(ShaderFile file) {
        try {
            Includes source = EffectLibrary.gather(file, _ -> {});
            Wgsl shader = SourceText.of(source.lines()).parse();
            Node pixel = shader.global("pixel");
            boolean draws = pixel != null
                    && pixel.is(Kind.FUNCTION)
                    && pixel.parameters().size() == 1;
            boolean ownInterface = shader.root.children.stream()
                    .anyMatch(node -> node.has("binding") || node.has("vertex") || node.has("fragment"));
            Set<String> undeclared = shader.all(Kind.NAME).stream()
                    .filter(name -> name.declaration() == null)
                    .map(name -> name.text)
                    .collect(Collectors.toSet());
            boolean namesHosts = !Collections.disjoint(undeclared, HOSTS_NAMES);
            boolean needsHost = !source.directives().isEmpty()
                    || EffectLibrary.hasHostsFile(source)
                    || (namesHosts && (pixel != null || !ownInterface));
            // A shader of compute.toys may bind its own buffers.
            if (!needsHost && !undeclared.contains("screen") && (ownInterface || (pixel != null && !draws))) {
                return PLAIN;
            }
            return Formats.find(file, _ -> {}).isPresent() ? EFFECT : needsHost ? EFFECT_PART : PLAIN;
        } catch (FileException | SourceException | SwellException _) {
            return EFFECT;
        }
    }
}
