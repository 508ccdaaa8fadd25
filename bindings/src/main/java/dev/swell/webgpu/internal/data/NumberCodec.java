package dev.swell.webgpu.internal.data;

import static java.lang.invoke.MethodType.methodType;

import dev.swell.webgpu.internal.errors.Failures;
import dev.swell.webgpu.internal.wgsl.Type;
import dev.swell.webgpu.internal.wgsl.Type.Scalar;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** One scalar or atomic. Floats and integers do not mix, since that is the likeliest slip in a record. */
final class NumberCodec extends Codec {
    private static final VarHandle SHORT = MethodHandles.byteArrayViewVarHandle(short[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle INT = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle LONG = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private final Scalar scalar;
    private final Class<?> primitive;

    NumberCodec(Type type, Class<?> javaType, String field) {
        super(type, field);
        scalar = type instanceof Type.Atomic atomic ? atomic.value() : (Scalar) type;
        primitive = methodType(javaType).unwrap().returnType();
        if (!(scalar.isFloat() ? isFloat(primitive) : isInteger(primitive))) {
            throw mismatch(field, type, javaType, scalar.isFloat() ? "float or double" : "int, long or boolean");
        }
    }

    static boolean isFloat(Class<?> type) {
        return type == float.class || type == double.class;
    }

    static boolean isInteger(Class<?> type) {
        return type == int.class || type == long.class || type == boolean.class;
    }

    @Override
    void write(byte[] bytes, int at, Object value) {
        if (value instanceof Integer || value instanceof Boolean) {
            putInt(bytes, at, value instanceof Integer number ? number : value.equals(true) ? 1 : 0);
        } else if (value instanceof Long number) {
            putLong(bytes, at, number);
        } else {
            putDouble(bytes, at, ((Number) value).doubleValue());
        }
    }

    @Override
    MethodHandle writer() {
        if (scalar.size() != Integer.BYTES || (primitive != float.class && primitive != int.class)) {
            return primitive == double.class
                    ? Handles.method(NumberCodec.class, "putDouble", Handles.WRITER.changeParameterType(2, primitive))
                            .bindTo(this)
                    : super.writer();
        }
        return Handles.function(NumberCodec.class, "putBits", Handles.WRITER.changeParameterType(2, primitive));
    }

    static void putBits(byte[] bytes, int at, float value) {
        INT.set(bytes, at, Float.floatToRawIntBits(value));
    }

    static void putBits(byte[] bytes, int at, int value) {
        INT.set(bytes, at, value);
    }

    void putDouble(byte[] bytes, int at, double value) {
        if (scalar == Scalar.F32) {
            putBits(bytes, at, (float) value);
        } else if (scalar == Scalar.F16) {
            SHORT.set(bytes, at, Float.floatToFloat16((float) value));
        } else {
            LONG.set(bytes, at, Double.doubleToRawLongBits(value));
        }
    }

    void putInt(byte[] bytes, int at, int value) {
        putLong(bytes, at, scalar == Scalar.U32 ? Integer.toUnsignedLong(value) : value);
    }

    void putLong(byte[] bytes, int at, long value) {
        if (scalar.size() == Long.BYTES) {
            LONG.set(bytes, at, value);
        } else if (value == widen((int) value)) {
            putBits(bytes, at, (int) value);
        } else {
            throw Failures.invalid(field, value + " does not fit in " + scalar);
        }
    }

    @Override
    Object read(byte[] bytes, int at) {
        if (primitive == float.class) {
            return (float) getDouble(bytes, at);
        } else if (primitive == double.class) {
            return getDouble(bytes, at);
        } else if (primitive == int.class) {
            return getInt(bytes, at);
        }
        long value = getLong(bytes, at);
        return primitive == long.class ? (Object) value : (Object) (value != 0);
    }

    double getDouble(byte[] bytes, int at) {
        return scalar == Scalar.F32
                ? Float.intBitsToFloat((int) INT.get(bytes, at))
                : scalar == Scalar.F16
                        ? Float.float16ToFloat((short) SHORT.get(bytes, at))
                        : Double.longBitsToDouble((long) LONG.get(bytes, at));
    }

    int getInt(byte[] bytes, int at) {
        long value = getLong(bytes, at);
        if (scalar.size() == Long.BYTES && value != (int) value) {
            throw Failures.invalid(field, value + " does not fit in an int; use long");
        }
        return (int) value;
    }

    long getLong(byte[] bytes, int at) {
        return scalar.size() == Long.BYTES ? (long) LONG.get(bytes, at) : widen((int) INT.get(bytes, at));
    }

    private long widen(int bits) {
        return scalar == Scalar.U32 ? Integer.toUnsignedLong(bits) : bits;
    }
}
