package dev.swell.host.internal;

import dev.swell.host.internal.text.Line;
import dev.swell.host.settings.Parameter;
import dev.swell.webgpu.internal.wgsl.Node;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;

/** An effect's shader, in any dialect, as the host runs it. The last pass draws the picture. */
public record Program(
        String description,
        List<String> controls,
        List<Parameter> parameters,
        List<Resource> resources,
        List<Pass> passes,
        ToDoubleFunction<String> constants) {
    /**
     * Reads a shader and all that it includes.
     *
     * @param touched is told of each file that the result depends on, even if loading then fails
     */
    public static Program load(ShaderFile file, Consumer<Path> touched) {
        if (ShadertoyFiles.isShadertoy(file.name())) {
            return new ShadertoyDialect(file, touched).program();
        }
        Includes source = new Includes(file, touched);
        WgslText wgsl = new WgslText(source.lines());
        // The compiler would point at the second declaration, which is not the user's to change.
        for (Node again : wgsl.declarations()) {
            Node first = Objects.requireNonNull(wgsl.shader().global(again.text));
            for (String name : first.equals(again) ? List.<String>of() : Includes.LIBRARY) {
                if (Includes.library(name).name().equals(wgsl.line(again).file())) {
                    throw wgsl.line(first).error("<" + name + "> declares '" + first.text + "' too; rename yours");
                }
            }
        }
        if (wgsl.function(PixelDialect.PICTURE).isEmpty()) {
            for (Node declaration : wgsl.declarations()) {
                if (declaration.is(Node.Kind.FUNCTION) && declaration.has("fragment")) {
                    return FragmentDialect.program(source, wgsl, declaration);
                }
            }
        }
        return new PixelDialect(source, wgsl).program();
    }

    /** Tells whether a frame depends on those before it: through a buffer, or a target read before it is drawn. */
    public boolean hasMemory() {
        Set<Resource> drawn = new HashSet<>();
        for (Pass pass : passes) {
            for (Resource used : pass.bindings().values()) {
                if (used instanceof Resource.Storage storage
                        ? !storage.scratch()
                        : used instanceof Resource.Target && !drawn.contains(used)) {
                    return true;
                }
            }
            if (pass.work() instanceof Pass.Draw draw && draw.target() != null) {
                drawn.add(draw.target());
            }
        }
        return false;
    }

    /** Returns what follows "Controls:" on each line of the leading comment. */
    static List<String> controls(List<Line> lines) {
        return lines.stream()
                .map(line -> line.written().strip())
                .takeWhile(line -> line.startsWith("//"))
                .filter(line -> line.matches("//\\s*Controls:.*"))
                .map(line -> line.substring(line.indexOf(':') + 1).strip())
                .toList();
    }

    /** Returns the text of a leading line comment, which describes the effect. */
    static String describe(List<Line> lines) {
        String first = lines.getFirst().written().strip();
        return first.startsWith("//") ? first.replaceFirst("^/+\\s*", "") : "";
    }
}
