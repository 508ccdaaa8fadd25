package dev.swell.host.internal;

import dev.swell.host.settings.Parameter;
import dev.swell.webgpu.internal.source.Line;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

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

    /**
     * Tells whether a frame depends on those before it: through a buffer, a target that is used before it is wholly
     * drawn, or a pass that runs once and fills no table.
     */
    public boolean hasMemory() {
        List<Pass> tables = tablePasses();
        Set<Resource> drawn = new HashSet<>();
        for (Pass pass : passes) {
            if (tables.contains(pass)) {
                drawn.addAll(pass.written());
                continue;
            }
            if (pass.schedule().once()
                    || (pass.schedule().mayNotRun() && !drawn.containsAll(pass.written()))
                    || pass.bindings().values().stream().anyMatch(used -> lasts(used, pass, drawn))) {
                return true;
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

    /** Tells whether what a pass uses may hold something from the step before. */
    private static boolean lasts(Resource used, Pass pass, Set<Resource> drawn) {
        return switch (used) {
            case Resource.Storage storage -> !storage.scratch();
            case Resource.Target target -> !drawn.contains(target);
            case Resource.Writable(Resource.Target target, boolean whole) ->
                pass.work() instanceof Pass.Dispatch && !whole && !drawn.contains(target);
            default -> false;
        };
    }

    /**
     * Returns the passes that run once to fill tables: textures that no other pass changes, and that follow from the
     * parameters, the picture's size and other tables alone. They can be filled again at any time.
     */
    public List<Pass> tablePasses() {
        List<Pass> tables = passes.stream()
                .filter(pass ->
                        pass.schedule().once() && !pass.schedule().inputs().moment())
                .toList();
        while (!tables.isEmpty()) {
            Set<Resource> changing = new HashSet<>();
            for (Pass pass : passes) {
                changing.addAll(tables.contains(pass) ? List.of() : pass.written());
            }
            List<Pass> left = tables.stream()
                    .filter(pass -> Stream.concat(pass.bindings().values().stream(), pass.written().stream())
                            .allMatch(used -> isSteady(used) && !changing.contains(used)))
                    .toList();
            if (left.size() == tables.size()) {
                break;
            }
            tables = left;
        }
        return tables;
    }

    private static boolean isSteady(Resource used) {
        return switch (used) {
            case Resource.BuiltIn builtIn -> builtIn != Resource.BuiltIn.RIPPLES;
            case Resource.Target _, Resource.Writable _, Resource.Measured _, Resource.Sampler _ -> true;
            default -> false;
        };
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
