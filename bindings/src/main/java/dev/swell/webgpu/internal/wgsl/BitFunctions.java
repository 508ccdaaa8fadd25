package dev.swell.webgpu.internal.wgsl;

import static dev.swell.webgpu.internal.wgsl.Value.require;

import dev.swell.webgpu.internal.wgsl.Type.Scalar;
import java.math.BigInteger;
import java.util.List;

/** WGSL's built-in functions on constant integers, and those that pack, unpack or reinterpret bits. */
final class BitFunctions {
    private static final String MISMATCH = "the function does not take these arguments";

    private BitFunctions() {}

    static long ofIntegers(String name, Scalar type, List<Value> values) {
        long a = values.getFirst().integer();
        long last = values.getLast().integer();
        int bits = (int) a;
        return switch (name) {
            case "abs" -> Math.abs(a);
            case "sign" -> {
                require(type != Scalar.U32, MISMATCH);
                yield Long.signum(a);
            }
            case "min" -> Math.min(a, last);
            case "max" -> Math.max(a, last);
            case "clamp" -> Math.min(Math.max(a, values.get(1).integer()), last);
            case "countLeadingZeros" -> Integer.numberOfLeadingZeros(bits);
            case "countTrailingZeros" -> Integer.numberOfTrailingZeros(bits);
            case "countOneBits" -> Integer.bitCount(bits);
            case "reverseBits" -> Integer.reverse(bits);
            case "firstLeadingBit" -> Integer.SIZE - 1 - Integer.numberOfLeadingZeros(a < 0 ? ~bits : bits);
            case "firstTrailingBit" -> bits == 0 ? -1 : Integer.numberOfTrailingZeros(bits);
            case "extractBits", "insertBits" -> {
                long offset = values.get(values.size() - 2).as(Scalar.U32).integer();
                long count = values.getLast().as(Scalar.U32).integer();
                require(offset + count <= Integer.SIZE, "the bits are out of range");
                long mask = ((1L << count) - 1) << offset;
                yield name.equals("insertBits")
                        ? (a & ~mask) | ((values.get(1).integer() << offset) & mask)
                        : field(a >> offset, (int) count, type == Scalar.I32);
            }
            default -> throw new ArithmeticException(MISMATCH);
        };
    }

    static Value repack(String name, List<Value> values, Type result) {
        if (name.equals("bitcast")) {
            return bitcast(values.getFirst(), result);
        }
        if (name.startsWith("dot4")) {
            String unpack = name.contains("I8") ? "unpack4xI8" : "unpack4xU8";
            Type bytes = new Type.Vector(4, (Scalar) result);
            return Operators.dot(
                    repack(unpack, values.subList(0, 1), bytes), repack(unpack, values.subList(1, 2), bytes));
        }
        require(name.matches("(un)?pack(4x8[su]norm|2x16([su]norm|float)|4x[IU]8)|pack4x[IU]8Clamp"), MISMATCH);
        int count = name.contains("2x") ? 2 : 4;
        int width = Integer.SIZE / count;
        boolean signed = name.contains("snorm") || name.contains("I8");
        long largest = (1L << (signed ? width - 1 : width)) - 1;
        if (name.startsWith("unpack")) {
            long packed = values.getFirst().as(Scalar.U32).integer();
            return Value.of(result, i -> {
                long field = field(packed >> (i * width), width, signed);
                return name.endsWith("8")
                        ? Value.of((Scalar) result.element(), field)
                        : Value.of(
                                Scalar.F32,
                                name.endsWith("float")
                                        ? Float.float16ToFloat((short) field)
                                        : Math.max(-1, (double) field / largest));
            });
        }
        Scalar scalar = name.contains("I8") ? Scalar.I32 : name.contains("U8") ? Scalar.U32 : Scalar.F32;
        Value vector = values.getFirst().as(new Type.Vector(count, scalar));
        long packed = 0;
        for (int i = 0; i < count; i++) {
            Value part = vector.part(i);
            long field = name.endsWith("float")
                    ? bits(part.convert(Scalar.F16))
                    : name.endsWith("norm")
                            ? (long) Math.floor(0.5 + largest * Math.clamp(part.real(), signed ? -1 : 0, 1))
                            : name.endsWith("Clamp")
                                    ? Math.clamp(part.integer(), signed ? -largest - 1 : 0, largest)
                                    : part.integer();
            packed |= field(field, width, false) << (i * width);
        }
        return Value.of(Scalar.U32, packed);
    }

    private static Value bitcast(Value given, Type result) {
        boolean unsigned = given.scalar() == Scalar.ABSTRACT_INT && result.scalar() == Scalar.U32;
        Value value =
                unsigned ? given.asMadeOf(Scalar.U32) : given.as(given.type().concrete());
        require(value.type().size() == result.size() && value.scalar() != Scalar.BOOL, MISMATCH);
        BigInteger all = BigInteger.ZERO;
        for (Value part : value.scalars().reversed()) {
            all = all.shiftLeft(width(part.type())).or(BigInteger.valueOf(bits(part)));
        }
        BigInteger bits = all;
        return result instanceof Type.Vector
                ? Value.of(
                        result,
                        i -> fromBits(
                                result.element(),
                                bits.shiftRight(i * width(result.element())).intValue()))
                : fromBits(result, bits.intValue());
    }

    private static int width(Type scalar) {
        return Byte.SIZE * (int) scalar.size();
    }

    private static long bits(Value scalar) {
        return switch (scalar.scalar()) {
            case F16 -> Short.toUnsignedLong(Float.floatToFloat16((float) scalar.real()));
            case F32 -> Integer.toUnsignedLong(Float.floatToRawIntBits((float) scalar.real()));
            case I32, U32 -> Integer.toUnsignedLong((int) scalar.integer());
            default -> throw new ArithmeticException(MISMATCH);
        };
    }

    private static Value fromBits(Type type, int bits) {
        if (type == Scalar.I32 || type == Scalar.U32) {
            return Value.of((Scalar) type, bits);
        }
        require(type == Scalar.F16 || type == Scalar.F32, MISMATCH);
        return Value.of(
                (Scalar) type, type == Scalar.F16 ? Float.float16ToFloat((short) bits) : Float.intBitsToFloat(bits));
    }

    /** Returns the lowest {@code width} bits as a number. */
    private static long field(long bits, int width, boolean signed) {
        int rest = Long.SIZE - width;
        return width == 0 ? 0 : signed ? (bits << rest) >> rest : (bits << rest) >>> rest;
    }
}
