package dev.swell.webgpu.kernels;

import static dev.swell.webgpu.internal.access.SourceAccess.SOURCES;
import static java.util.Objects.requireNonNull;

import dev.swell.webgpu.ComputePipelineDescriptor;
import dev.swell.webgpu.Feature;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.ShaderModule;
import dev.swell.webgpu.ShaderSource;
import dev.swell.webgpu.internal.source.Line;
import dev.swell.webgpu.internal.source.ShaderFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Puts a kernel's WGSL together from its files and the constants that Java chooses, and compiles it. */
final class KernelSource {
    /** The head of a loop from 0 to a constant, which ends at the closing brace with the same indentation. */
    private static final Pattern UNROLLED_LOOP =
            Pattern.compile("( *)for \\(var (\\w+) = 0u; \\2 < (\\w+); \\2\\+\\+\\) \\{ // unrolled");

    private static final Pattern BOUND_VARIABLE = Pattern.compile("@binding\\(\\d+\\) var<[^>]+> (\\w+)");

    private final Gpu gpu;
    private final Map<String, Integer> constants = new HashMap<>();

    private final List<Line> lines = new ArrayList<>();

    /** What messages call the lines that Java adds. */
    private final String generatedName;

    private int generated;

    KernelSource(Gpu gpu, String file) {
        this.gpu = gpu;
        generatedName = "<generated for " + file + ">";
        include(file);
        // Every kernel writes its workgroup memory before it reads it.
        opening("diagnostic(off, swell.zero_workgroup);");
    }

    KernelSource constant(String name, int value) {
        constants.put(name, value);
        return line("const " + name + " = " + Integer.toUnsignedString(value) + "u;");
    }

    KernelSource line(String wgsl) {
        lines.add(new Line(wgsl, generatedName, ++generated, wgsl));
        return this;
    }

    private void opening(String directive) {
        lines.addFirst(lines.getFirst().withText(directive));
    }

    /** Adds what a kernel needs that goes through {@link Spans} tile by tile, and combines numbers across a workgroup. */
    KernelSource overTiles(NumberType type, Reduction.Operator operator) {
        constant("THREADS", Spans.THREADS).constant("ITEMS", Spans.ITEMS).constant("TILE", Spans.TILE);
        line("alias Number = " + type.name().toLowerCase(Locale.ROOT) + ";");
        line("fn combine(a: Number, b: Number) -> Number { return " + operator.ofPair + "; }");
        if (!gpu.features().contains(Feature.SUBGROUP)) {
            return include("workgroup.wgsl").include("teams_of_one.wgsl");
        }
        line("fn combine_subgroup(a: Number) -> Number { return " + operator.ofSubgroup + "; }");
        opening("enable subgroups;");
        return include("workgroup.wgsl").include("teams_of_subgroups.wgsl");
    }

    Shader compile(String entryPoint) {
        String bound = BOUND_VARIABLE
                .matcher(Line.join(lines))
                .results()
                .map(found -> found.group(1))
                .collect(Collectors.joining("|"));
        Pattern names = Pattern.compile("\\b(" + bound + ")\\b");
        List<Line> code = unroll(lines.stream()
                .map(line -> line.withText(names.matcher(line.text()).replaceAll(Shader.PREFIX + "$1")))
                .toList());
        try (ShaderModule module = gpu.createShaderModule(SOURCES.placed(ShaderSource.wgsl(Line.join(code)), code))) {
            return new Shader(
                    gpu.createComputePipeline(new ComputePipelineDescriptor(module, entryPoint).label(entryPoint)));
        }
    }

    KernelSource include(String name) {
        ShaderFile file = ShaderFile.InJar.of(KernelSource.class, name);
        lines.addAll(Line.split(file.name(), file.read()));
        return this;
    }

    /**
     * Writes out each loop that is marked "unrolled". wgpu guards every loop with a counter, which stops drivers from
     * doing so, and an array that a loop indexes then lives in memory and not in registers.
     */
    private List<Line> unroll(List<Line> code) {
        List<Line> flat = new ArrayList<>();
        for (Iterator<Line> rest = code.iterator(); rest.hasNext(); ) {
            Line head = rest.next();
            Matcher loop = UNROLLED_LOOP.matcher(head.text());
            if (!loop.matches()) {
                flat.add(head);
                continue;
            }
            List<Line> body = new ArrayList<>();
            do {
                body.add(rest.next());
            } while (!body.getLast().text().startsWith(loop.group(1) + "}"));
            List<Line> flatBody = unroll(body);
            for (int turn = 0; turn < requireNonNull(constants.get(loop.group(3))); turn++) {
                flat.add(head.withText("{ const " + loop.group(2) + " = " + turn + "u;"));
                flat.addAll(flatBody);
            }
        }
        return flat;
    }
}
