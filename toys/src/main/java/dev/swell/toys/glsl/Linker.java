package dev.swell.toys.glsl;

import dev.swell.webgpu.internal.glsl.Cursor;
import dev.swell.webgpu.internal.glsl.Token;
import dev.swell.webgpu.internal.source.Line;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Writes out the functions that are called, each before its callers, and refuses what would overwhelm a driver. */
final class Linker {
    /** Each pixel has its own arrays, in registers or on a stack, so there is not room for much. */
    static final int MAX_NUMBERS = 32_768;

    /** What a function comes to once a driver has put a copy of each callee in place of each call. */
    private record Weight(long statements, long numbers) {}

    private final List<Line> lines;
    private final Set<String> uses = new HashSet<>();
    private final Map<Routine, Weight> written = new HashMap<>();
    private final Set<Routine> open = new HashSet<>();

    private Linker(List<Line> declarations) {
        lines = new ArrayList<>(declarations);
    }

    static Translation link(Scopes scopes, Routine entry, Supplier<List<Line>> inWgsl) {
        Linker linker = new Linker(scopes.declarations);
        refuseAny(scopes.hugeArrays);
        if (linker.write(entry, entry.name).numbers() + scopes.globalNumbers() > MAX_NUMBERS) {
            throw entry.name.error("the shader's arrays hold more than the limit of " + MAX_NUMBERS
                    + " numbers, counting each copy; keep large data in a buffer");
        }
        return new Translation(
                linker.lines,
                linker.uses,
                scopes.functions.shapes,
                scopes.unset.keySet().stream()
                        .filter(linker.uses::contains)
                        .map(scopes.unset::get)
                        .toList(),
                scopes.tables.bytes(),
                inWgsl);
    }

    /** Notes a variable that is too large. It is refused only when it is known to be neither a table nor unused. */
    static void noteIfHuge(Token at, Type type, List<Token> huge) {
        if (Type.numbersInArrays(type) > MAX_NUMBERS) {
            huge.add(at);
        }
    }

    private static void refuseAny(List<Token> huge) {
        if (!huge.isEmpty()) {
            throw huge.getFirst()
                    .error("this array holds more than the limit of " + MAX_NUMBERS + " numbers, and would take"
                            + " minutes to compile. A table of constants that is only indexed may be larger; keep other"
                            + " data in a buffer");
        }
    }

    private Weight write(Routine routine, Token call) {
        Weight known = written.get(routine);
        if (known != null) {
            return known;
        }
        if (!routine.defined) {
            throw call.error(call.text() + " is declared but never defined");
        }
        if (!open.add(routine)) {
            throw call.error(call.text() + " ends up calling itself, which GLSL does not allow");
        }
        if (open.size() > Cursor.MAX_NESTING) {
            throw call.error("calls are nested deeper than the limit of " + Cursor.MAX_NESTING);
        }
        refuseAny(routine.hugeArrays);
        long statements = routine.size();
        long numbers = routine.arrayNumbers();
        for (Routine.Call inner : routine.calls) {
            Weight weight = write(inner.callee(), inner.token());
            statements += weight.statements();
            numbers += weight.numbers();
            if (statements > Routine.MAX_STATEMENTS) {
                throw inner.token()
                        .error("with every call expanded, the shader is larger than the limit of "
                                + Routine.MAX_STATEMENTS + " operations; call "
                                + inner.token().text() + " from a loop");
            }
        }
        open.remove(routine);
        routine.write(lines);
        uses.addAll(routine.uses);
        Weight weight = new Weight(statements, numbers);
        written.put(routine, weight);
        return weight;
    }
}
