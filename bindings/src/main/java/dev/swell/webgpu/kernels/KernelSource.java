package dev.swell.webgpu.kernels;

import static java.util.Objects.requireNonNull;

import dev.swell.webgpu.ComputePipelineDescriptor;
import dev.swell.webgpu.Feature;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.ShaderModule;
import dev.swell.webgpu.ShaderSource;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Puts a kernel's WGSL together from its files and the constants that Java chooses, and compiles it. */
final class KernelSource {
    /** A loop from 0 to a constant, up to the closing brace with the same indentation. */
    private static final Pattern UNROLLED_LOOP = Pattern.compile(
            "^( *)for \\(var (\\w+) = 0u; \\2 < (\\w+); \\2\\+\\+\\) \\{ // unrolled$(.*?)^\\1}",
            Pattern.MULTILINE | Pattern.DOTALL);

    private static final Pattern BOUND_VARIABLE = Pattern.compile("@binding\\(\\d+\\) var<[^>]+> (\\w+)");

    private final Gpu gpu;
    private final Map<String, Integer> constants = new HashMap<>();

    /** Every kernel writes its workgroup memory before it reads it. */
    private final StringBuilder text = new StringBuilder("diagnostic(off, swell.zero_workgroup);\n");

    KernelSource(Gpu gpu, String file) {
        this.gpu = gpu;
        include(file);
    }

    KernelSource constant(String name, int value) {
        constants.put(name, value);
        return line("const " + name + " = " + Integer.toUnsignedString(value) + "u;");
    }

    KernelSource line(String wgsl) {
        text.append(wgsl).append('\n');
        return this;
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
        text.insert(0, "enable subgroups;\n");
        return include("workgroup.wgsl").include("teams_of_subgroups.wgsl");
    }

    Shader compile(String entryPoint) {
        String bound = BOUND_VARIABLE
                .matcher(text)
                .results()
                .map(found -> found.group(1))
                .collect(Collectors.joining("|"));
        String wgsl = unroll(text.toString().replaceAll("\\b(" + bound + ")\\b", Shader.PREFIX + "$1"));
        try (ShaderModule module = gpu.createShaderModule(wgsl)) {
            return new Shader(
                    gpu.createComputePipeline(new ComputePipelineDescriptor(module, entryPoint).label(entryPoint)));
        }
    }

    KernelSource include(String file) {
        return line(ShaderSource.load(KernelSource.class, file).text());
    }

    /**
     * Writes out each loop that is marked "unrolled". wgpu guards every loop with a counter, which stops drivers from
     * doing so, and an array that a loop indexes then lives in memory and not in registers.
     */
    private String unroll(String wgsl) {
        return UNROLLED_LOOP.matcher(wgsl).replaceAll(loop -> {
            String body = unroll(loop.group(4));
            var turns = new StringBuilder();
            for (int turn = 0; turn < requireNonNull(constants.get(loop.group(3))); turn++) {
                turns.append("{ const " + loop.group(2) + " = " + turn + "u;" + body + "}\n");
            }
            return Matcher.quoteReplacement(turns.toString());
        });
    }
}
