package dev.swell.host.internal;

import dev.swell.host.settings.Parameter;
import dev.swell.webgpu.internal.source.Line;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/**
 * An effect's shader, in any format, as the host runs it. The last pass draws the picture.
 *
 * @param notes what its user should be told once, such as what had to be guessed
 * @param wantsAllKeys whether it was written for a site that gives it the whole keyboard, and reads that
 */
public record Program(
        String description,
        List<String> controls,
        List<Parameter> parameters,
        List<Resource> resources,
        List<Pass> passes,
        ToDoubleFunction<String> constants,
        List<String> notes,
        boolean wantsAllKeys) {
    public Program(
            String description,
            List<String> controls,
            List<Parameter> parameters,
            List<Resource> resources,
            List<Pass> passes,
            ToDoubleFunction<String> constants) {
        this(description, controls, parameters, resources, passes, constants, List.of(), false);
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
            for (Resource used : pass.bindings().values()) {
                if (used instanceof Resource.Writable(Resource.Target target, boolean whole) && whole) {
                    drawn.add(target);
                }
            }
        }
        return false;
    }

    /** Returns what follows "Controls:" on each line of the leading comment. */
    public static List<String> controls(List<Line> lines) {
        return lines.stream()
                .map(line -> line.written().strip())
                .takeWhile(line -> line.startsWith("//"))
                .filter(line -> line.matches("//\\s*Controls:.*"))
                .map(line -> line.substring(line.indexOf(':') + 1).strip())
                .toList();
    }

    /** Returns the text of a leading line comment, which describes the effect. */
    public static String describe(List<Line> lines) {
        String first = lines.getFirst().written().strip();
        return first.startsWith("//") ? first.replaceFirst("^/+\\s*", "") : "";
    }
}
