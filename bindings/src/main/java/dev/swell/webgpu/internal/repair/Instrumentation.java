package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.debug.Log;
import dev.swell.webgpu.internal.debug.PrintFormat;
import dev.swell.webgpu.internal.debug.Site;
import dev.swell.webgpu.internal.debug.Words;
import dev.swell.webgpu.internal.source.SourceText;
import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.SourceException;
import dev.swell.webgpu.internal.wgsl.Type;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * Makes one entry point write to the {@link Log}: the lines of {@code debugPrintf}, and under {@link Checks} its faults.
 * It runs before the repairs, which then treat its code as the user's. With nothing to print or check, it makes no edit.
 *
 * @param group the bind group in which the shader is to find the log
 * @param sites the pipeline's sites, to add to
 * @param checks empty to print only
 */
public record Instrumentation(
        SourceText source, String entryPoint, int group, List<Site> sites, Optional<Options> checks) {
    /**
     * What the checks need to know of the pipeline.
     *
     * @param halfTargets the locations whose targets hold 16-bit floats
     * @param countsLevels whether a shader can ask how many levels and samples a texture has
     */
    public record Options(Set<Integer> halfTargets, boolean countsLevels) {}

    /** The built-in functions that the added code calls, besides those of {@link ShadowedNames}. */
    static final Set<String> CALLED = Set.of("all", "any", "atomicAdd", "atomicMax", "firstTrailingBit", "max");

    /** An entry point that draws a part of a larger whole says where it is by a {@code let} of one of these names. */
    private static final String PIXEL = "debugPixel";

    private static final String THREAD = "debugThread";

    /** Returns the first call of {@code debugPrintf} that an entry point can reach. */
    public static Optional<Node> firstPrint(Wgsl shader, Node entryPoint) {
        List<Node> prints = shader.all(Kind.CALL).stream()
                .filter(call -> call.callsBuiltIn(DebugCalls.PRINT))
                .toList();
        Set<String> reached = prints.isEmpty() ? Set.of() : shader.reach(entryPoint);
        return prints.stream()
                .filter(call -> reached.contains(call.global().text))
                .findFirst();
    }

    /** Instruments a shader, which {@code before} has made of the user's. */
    void apply(Wgsl shader, Edits edits, Rewritten before) {
        Node entry = Objects.requireNonNull(shader.global(entryPoint));
        Optional<Node> stated = shader.all(Kind.LET).stream()
                .filter(let -> (let.text.equals(PIXEL) || let.text.equals(THREAD))
                        && let.global().equals(entry))
                .filter(let -> let.parent().is(Kind.BLOCK) && let.type() instanceof Type.Vector)
                .findFirst();
        String unit = stated.map(let -> let.text.equals(PIXEL) ? "PIXEL" : "THREAD")
                .orElse(entry.has("compute") ? "THREAD" : entry.has("vertex") ? "VERTEX" : "PIXEL");
        var places = new Sites(shader, before, source, unit, sites);
        int earlierSites = sites.size();
        String log = edits.fresh("debug");
        var faults = new FaultNotes(edits, places, log);
        Set<String> reached = shader.reach(entry);
        Optional<Checks> checker = checks.map(options -> new Checks(shader, edits, faults, options));
        for (Node function : shader.all(Kind.FUNCTION)) {
            if (reached.contains(function.text)) {
                checker.ifPresent(each -> each.visit(function.last()));
            }
        }
        String result = edits.fresh();
        List<Object> ending = new ArrayList<>();
        checker.ifPresent(each -> ending.addAll(each.outputs(entry, result)));
        for (Node call : shader.all(Kind.CALL)) {
            if (call.callsBuiltIn(DebugCalls.PRINT) && reached.contains(call.global().text)) {
                print(call, edits, places, log);
            }
        }
        if (sites.size() == earlierSites) {
            return;
        }
        edits.append(entry, Log.wgsl(group).replace("$", log));
        String report = faults.finish(entry);
        ending.add(report);
        for (Node discard : shader.all(Kind.DISCARD)) {
            edits.prefix(discard).add(report);
        }
        stated.ifPresent(let -> edits.wrap(
                let, "", " " + log + "_id = " + id(let.text, let.type().length()) + ";"));
        for (Node function : shader.all(Kind.FUNCTION)) {
            if (!reached.contains(function.text)) {
                edits.replace(function, ""); // A vertex stage may share a function that now writes the log.
            }
        }
        enclose(entry, edits, log, result, ending);
    }

    private static String id(String vector, long rows) {
        return "vec3<u32>(u32(%1$s.x), u32(%1$s.y), %2$s)"
                .formatted(vector, rows == 3 ? "u32(" + vector + ".z)" : "0u");
    }

    private static void print(Node call, Edits edits, Sites places, String log) {
        var format = new PrintFormat(call);
        List<Node> values = call.children.subList(2, call.children.size());
        List<String> parameters = new ArrayList<>();
        List<String> words = new ArrayList<>();
        for (Type type : format.types()) {
            if (!type.isKnown()) {
                throw new SourceException(
                        values.get(parameters.size()), "this value's type is not known here; give it to a typed `let`");
            }
            words.addAll(Words.of(type, "a" + parameters.size()));
            parameters.add("a" + parameters.size() + ": " + type);
        }
        var stores = new StringBuilder();
        for (int i = 0; i < words.size(); i++) {
            stores.append(" %s_put(at + %su, %s);".formatted(log, i, words.get(i)));
        }
        String function = "fn $(%s) { let at = %s_line(%su, %su); if at != 0u {%s } }"
                .formatted(
                        String.join(", ", parameters),
                        log,
                        places.add("PRINT", call, format::spell),
                        words.size(),
                        stores);
        edits.replace(call, edits.helper(call, function), "(", Edits.commas(values), ")");
    }

    /** Moves the entry point's body into a function, so that there is one place before it and one after. */
    private static void enclose(Node entry, Edits edits, String log, String result, List<Object> ending) {
        List<Object> parameters = new ArrayList<>(entry.parameters());
        String id;
        if (entry.has("compute")) {
            id = input(entry, "global_invocation_id", "vec3<u32>", parameters, edits);
        } else if (entry.has("vertex")) {
            id = "vec3<u32>(" + input(entry, "vertex_index", "u32", parameters, edits) + ", "
                    + input(entry, "instance_index", "u32", parameters, edits) + ", 0u)";
        } else {
            id = id(input(entry, "position", "vec4<f32>", parameters, edits), 2);
        }
        boolean returns = !entry.result().last().is(Kind.NONE);
        String inner = edits.fresh(entry.text);
        List<Object> declared = new ArrayList<>();
        List<Object> passed = new ArrayList<>();
        for (Node parameter : entry.parameters()) {
            declared.add(List.of(parameter.text, ": ", parameter.last()));
            passed.add(parameter.text);
        }
        edits.append(
                entry,
                List.of("fn ", inner, "(", Edits.commas(declared), ")"),
                returns ? List.of(" -> ", entry.result().last()) : "",
                List.of(" ", entry.last()));
        edits.replace(
                entry,
                edits.stretch(entry, entry.start, entry.textStart + entry.text.length()),
                List.of("(", Edits.commas(parameters), ")", returns ? List.of(" -> ", entry.result()) : ""),
                List.of(" { ", log, "_id = ", id, "; ", returns ? "let " + result + " = " : ""),
                List.of(inner, "(", Edits.commas(passed), "); ", ending),
                returns ? " return " + result + "; }" : " }");
    }

    /** Returns a built-in value of an entry point, and adds a parameter for it if there is none. */
    private static String input(Node entry, String builtIn, String type, List<Object> parameters, Edits edits) {
        String name = WorkgroupZero.input(entry, builtIn);
        if (name == null) {
            name = edits.fresh();
            parameters.add("@builtin(" + builtIn + ") " + name + ": " + type);
        }
        return name;
    }
}
