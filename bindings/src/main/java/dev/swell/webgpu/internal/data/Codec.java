package dev.swell.webgpu.internal.data;

import dev.swell.webgpu.ValidationException;
import dev.swell.webgpu.internal.errors.Failures;
import dev.swell.webgpu.internal.wgsl.Type;
import dev.swell.webgpu.internal.wgsl.Type.Scalar;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.WildcardType;
import java.util.List;

/** Packs one Java class as one WGSL type. All checks of shape are made once, when it is built. */
public abstract sealed class Codec permits NumberCodec, NumbersCodec, FieldsCodec, ElementsCodec {
    /** The longest array that the JVM will make. */
    private static final long MAX_BYTES = Integer.MAX_VALUE - 8;

    final Type type;

    /** Names the value in messages, as in {@code Particle.position}. */
    final String field;

    Codec(Type type, String field) {
        this.type = type;
        this.field = field;
    }

    public static Codec of(Type type, Class<?> javaType) {
        return of(type, javaType, type.toString());
    }

    static Codec of(Type type, java.lang.reflect.Type generic, String field) {
        Class<?> raw = raw(generic);
        if (type instanceof Scalar || type instanceof Type.Atomic) {
            return new NumberCodec(type, raw, field);
        }
        if (raw.isArray() && raw.componentType().isPrimitive() && !(type instanceof Type.Struct)) {
            return new NumbersCodec(type, raw.componentType(), field);
        }
        if ((raw.isArray() || List.class.isAssignableFrom(raw)) && !(type instanceof Type.Struct)) {
            java.lang.reflect.Type element = generic instanceof GenericArrayType array
                    ? array.getGenericComponentType()
                    : raw.isArray()
                            ? raw.componentType()
                            : generic instanceof ParameterizedType list
                                    ? list.getActualTypeArguments()[0]
                                    : Object.class;
            return new ElementsCodec(type, raw, element, field);
        }
        return FieldsCodec.of(type, raw, field);
    }

    static Class<?> raw(java.lang.reflect.Type generic) {
        return switch (generic) {
            case Class<?> plain -> plain;
            case ParameterizedType parameterized -> raw(parameterized.getRawType());
            case GenericArrayType array -> raw(array.getGenericComponentType()).arrayType();
            case WildcardType wildcard -> raw(wildcard.getUpperBounds()[0]);
            default -> Object.class;
        };
    }

    public final byte[] pack(Object value) {
        long size = size(value);
        if (size > MAX_BYTES) {
            throw Failures.invalid(field, size + " bytes are too many for one call; write them in parts");
        }
        var bytes = new byte[(int) size];
        write(bytes, 0, value);
        return bytes;
    }

    public final Object unpack(MemorySegment bytes) {
        long least = leastSize();
        long size = least < type.size() ? bytes.byteSize() : least;
        if (bytes.byteSize() < least || size > MAX_BYTES) {
            throw Failures.invalid(
                    field,
                    "cannot be read from " + bytes.byteSize() + " bytes: it takes from " + least + " bytes to 2 GiB");
        }
        return read(bytes.asSlice(0, size).toArray(ValueLayout.JAVA_BYTE), 0);
    }

    /** Returns the bytes that a value takes, which vary only with a runtime-sized array. */
    long size(Object value) {
        return isOpen() ? sizeGiven(value) : type.size();
    }

    /** Returns the bytes up to the end of the last element that an array was given, or all of any other value. */
    public long sizeGiven(Object value) {
        return size(value);
    }

    /** Returns the size with no elements in a runtime-sized array. */
    long leastSize() {
        return isOpen() ? 0 : type.size();
    }

    abstract void write(byte[] bytes, int at, Object value);

    abstract Object read(byte[] bytes, int at);

    /** Returns {@link #write} as a handle, to be joined with others and compiled as one. It may take a primitive. */
    MethodHandle writer() {
        return Handles.WRITE.bindTo(this);
    }

    final boolean isOpen() {
        return type instanceof Type.Array && type.length() == 0;
    }

    /** Returns how many elements to read from {@code at}. */
    final int count(byte[] bytes, int at) {
        return (int) (isOpen() ? (bytes.length - at) / type.element().stride() : type.length());
    }

    /** An array may be given too few, since its rest is zero. */
    final void requireCount(long given, long wanted, String things) {
        if (!isOpen() && (type instanceof Type.Array ? given > wanted : given != wanted)) {
            throw Failures.invalid(field, type + " has " + wanted + " " + things + ", but was given " + given);
        }
    }

    static ValidationException mismatch(String field, Type type, Class<?> javaType, String fitting) {
        return Failures.invalid(
                field, "the shader has " + type + " where Java has " + javaType.getSimpleName() + "; use " + fitting);
    }
}
