package dev.swell.toys.glsl;

import dev.swell.host.internal.text.LineErrors;
import dev.swell.webgpu.internal.source.Line;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes a translation again without the two things that FXC, the compiler of Direct3D, refuses. */
final class FxcDialect {
    private static final Pattern COUNTED_INDEX = Pattern.compile("\\[(v\\d+) /\\* of (\\d+) \\*/]");
    private static final Pattern CALLEE = Pattern.compile("\\b\\w+(?=\\()");

    /** For each function that takes a derivative, one with the same parameters that takes none. */
    private final Map<String, String> withoutDerivatives = new HashMap<>(
            Map.of("swell_sample", "swell_level", "dFdx", "swell_zero", "dFdy", "swell_zero", "fwidth", "swell_zero"));

    private final List<Line> written = new ArrayList<>();

    private FxcDialect() {}

    /** Returns a variable that indexes one of so many parts, marked so that a write to that part can be spelt out. */
    static String countedIndex(Value variable, int parts) {
        return variable.code() + " /* of " + parts + " */";
    }

    static boolean hasCountedIndex(Value target) {
        return COUNTED_INDEX.matcher(target.path()).find();
    }

    /**
     * FXC takes a derivative in a loop that varies from pixel to pixel only if it can unroll the loop, and GLSL leaves
     * its value undefined. So there it is zero and a texture is read at its finest level, as in browsers on Windows.
     */
    static List<Line> of(List<Line> lines) {
        FxcDialect dialect = new FxcDialect();
        BitSet varying = Divergence.linesInVaryingLoops(lines);
        int functionStart = 0;
        for (int i = 0; i < lines.size(); i++) {
            if (Routine.HEADER.matcher(lines.get(i).text()).matches()) {
                if (!varying.isEmpty()) {
                    dialect.addTwin(lines.subList(functionStart, i));
                }
                functionStart = i;
            }
            dialect.add(varying.get(i) ? dialect.flattened(lines.get(i)) : lines.get(i));
        }
        return dialect.written;
    }

    /** Gives a function that takes derivatives a twin that takes none, for varying loops to call. */
    private void addTwin(List<Line> function) {
        if (function.stream().anyMatch(line -> !flattened(line).equals(line))) {
            String name = Routine.HEADER.matcher(function.getFirst().text()).replaceFirst("$1");
            withoutDerivatives.put(name, name + "_flat");
            function.forEach(line -> add(flattened(line)));
        }
    }

    private Line flattened(Line line) {
        return line.withText(
                CALLEE.matcher(line.text()).replaceAll(name -> withoutDerivatives.getOrDefault(name.group(), "$0")));
    }

    /**
     * FXC can write to a varying part only of an array that is in no struct. So any other such write becomes one for
     * each part. As with wgpu's own check, an index that is out of range means the last.
     */
    private void add(Line line) {
        if (written.size() > Routine.MAX_STATEMENTS) {
            throw LineErrors.at(
                    line,
                    "written out for Direct3D, the shader is larger than the limit of " + Routine.MAX_STATEMENTS
                            + " operations");
        }
        String text = line.text();
        Matcher index = COUNTED_INDEX.matcher(text).region(0, Math.max(0, text.indexOf(" = ")));
        if (!index.find()) {
            written.add(line);
            return;
        }
        int last = Integer.parseInt(index.group(2)) - 1;
        for (int part = 0; part <= last; part++) {
            written.add(
                    line.withText("if (uint(%s) %s %su) {".formatted(index.group(1), part < last ? "==" : ">=", part)));
            add(line.withText(text.substring(0, index.start()) + "[" + part + "]" + text.substring(index.end())));
            written.add(line.withText("}"));
        }
    }
}
