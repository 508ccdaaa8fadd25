package dev.swell.webgpu.internal.debug;

import dev.swell.webgpu.internal.wgsl.Type;
import dev.swell.webgpu.internal.wgsl.Type.Scalar;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;

/** Scalars, vectors and matrices as the log holds them: a {@code u32} for each number, or two for a 64-bit one. */
public final class Words {
    private Words() {}

    /** Tells whether the log can hold values of a type. */
    public static boolean canHold(Type type) {
        return type.scalar() != null && type.scalar() != Scalar.F64 && !(type instanceof Type.Array);
    }

    /** Returns WGSL for each word of a value, which is a name or as cheap as one. */
    public static List<String> of(Type type, String value) {
        if (type instanceof Scalar scalar) {
            return switch (scalar) {
                case F32, F16 -> List.of("bitcast<u32>(f32(" + value + "))");
                case I64, U64 -> List.of("u32(" + value + ")", "u32(" + value + " >> 32u)");
                default -> List.of("u32(" + value + ")");
            };
        }
        List<String> words = new ArrayList<>();
        for (int i = 0; i < type.length(); i++) {
            words.addAll(of(type.element(), value + "[" + i + "]"));
        }
        return words;
    }

    /** Takes a value's words, and spells each of its numbers, which is a Boolean, a Float, an Integer or a Long. */
    static String read(Type type, IntBuffer words, Function<Object, String> spelling) {
        if (type instanceof Scalar scalar) {
            int word = words.get();
            return spelling.apply(
                    switch (scalar) {
                        case BOOL -> word != 0;
                        case F32, F16 -> Float.intBitsToFloat(word);
                        case I32 -> word;
                        case U32 -> Integer.toUnsignedLong(word);
                        default -> Integer.toUnsignedLong(word) | (long) words.get() << Integer.SIZE;
                    });
        }
        var parts = new StringJoiner(", ", "(", ")");
        for (int i = 0; i < type.length(); i++) {
            parts.add(read(type.element(), words, spelling));
        }
        return parts.toString();
    }

    /** Takes a value's words, and spells it with as many digits as tell it from its neighbours. */
    public static String read(Type type, IntBuffer words) {
        return read(
                type,
                words,
                number -> number instanceof Long bits && type.scalar() == Scalar.U64
                        ? Long.toUnsignedString(bits)
                        : number.toString().replace('E', 'e'));
    }
}
