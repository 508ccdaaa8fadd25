package dev.swell.toys.glsl;

import dev.swell.webgpu.internal.glsl.Token;
import dev.swell.webgpu.internal.source.Line;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Keeps large arrays of constants in a buffer, {@code swell_tables}. As variables they would be filled again by every
 * pixel. An array that is not {@code const} goes there too, once a first translation has shown that nothing changes it.
 */
final class Tables {
    /** The most numbers in all of a tab's tables. */
    static final int MAX_NUMBERS = 1 << 20;

    /** A driver does better with a smaller array in the code, where it can fold the elements into an unrolled loop. */
    private static final int FEWEST_NUMBERS = 65;

    private final List<Line> declarations;
    private final List<Integer> words = new ArrayList<>();

    /** For each table's code, the function that reads an element. */
    private final Map<String, String> readers = new HashMap<>();

    /** The variables that were given a table as their first value, in order, and those among them known not to change. */
    private final List<Candidate> candidates = new ArrayList<>();

    private final Set<Integer> unchanging;

    private record Candidate(Set<String> changed, String code) {}

    Tables(List<Line> declarations, Set<Integer> unchanging) {
        this.declarations = declarations;
        this.unchanging = unchanging;
    }

    static boolean suits(Value array) {
        return array.type() instanceof Type.Array && array.constant().size() >= FEWEST_NUMBERS;
    }

    /** Stores a constant array, and returns it as the call of a function that reads it whole. */
    Value add(Token at, Value array) {
        Type.Array type = (Type.Array) array.type();
        if (words.size() + type.count() > MAX_NUMBERS) {
            throw at.error("the shader's tables hold more than the limit of " + MAX_NUMBERS + " numbers");
        }
        List<Value> scalars =
                Value.of(type.element(), "e", Value.Access.WRITABLE).scalars();
        String name = "t" + readers.size();
        StringBuilder code = new StringBuilder("%1$s %2$s_at(int i) { int at = %3$s + clamp(i, 0, %4$s) * %5$s; %1$s e;"
                .formatted(type.element().code(), name, words.size(), type.length() - 1, scalars.size()));
        for (int i = 0; i < scalars.size(); i++) {
            Scalar scalar = ((Type.Numeric) scalars.get(i).type()).scalar();
            code.append(" %s = %s(swell_tables[at + %s]);"
                    .formatted(scalars.get(i).code(), scalar == Scalar.FLOAT ? "uintBitsToFloat" : scalar, i));
        }
        declarations.add(TabLine.of(at).withText(code + " return e; }"));
        if (type.count() <= Linker.MAX_NUMBERS) {
            declarations.add(TabLine.of(at)
                    .withText(
                            "%1$s %2$s() { %1$s all; for (int i = 0; i < %3$s; i++) { all[i] = %2$s_at(i); } return all; }"
                                    .formatted(type.code(), name, type.length())));
        }
        for (int i = 0; i < type.count(); i++) {
            double number = array.constant().get(i);
            boolean real = scalars.get(i % scalars.size()).type().equals(Type.FLOAT);
            words.add(real ? Float.floatToRawIntBits((float) number) : (int) (long) number);
        }
        readers.put(name + "()", name + "_at");
        return Value.computed(type, name + "()").withConstant(array.constant());
    }

    boolean holds(Value value) {
        return readers.containsKey(value.path());
    }

    /** Returns an element of a value that this {@link #holds}. */
    Value element(Routine out, Token at, Value table, Value index) {
        Type element = ((Type.Array) table.type()).element();
        return out.copy(at, Value.computed(element, readers.get(table.path()) + "(int(" + index.code() + "))"));
    }

    /** Tells whether the next variable that starts as a table can be the table itself. */
    boolean nextIsUnchanging() {
        return unchanging.contains(candidates.size());
    }

    /** Notes such a variable, or its absence, with the set in which its code will turn up if it is changed. */
    void watch(@Nullable Value variable, Set<String> changed) {
        String code = variable == null ? "" : variable.path();
        changed.remove(code);
        candidates.add(new Candidate(changed, code));
    }

    /** Returns the numbers of the variables that have kept their tables. */
    Set<Integer> unchanged() {
        Set<Integer> numbers = new HashSet<>();
        for (int i = 0; i < candidates.size(); i++) {
            if (!candidates.get(i).changed().contains(candidates.get(i).code())) {
                numbers.add(i);
            }
        }
        return numbers;
    }

    ByteBuffer bytes() {
        ByteBuffer bytes = ByteBuffer.allocate(words.size() * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        words.forEach(bytes::putInt);
        return bytes.clear();
    }
}
