package dev.swell.webgpu.internal.data;

import dev.swell.webgpu.internal.errors.Failures;
import dev.swell.webgpu.internal.wgsl.Type;
import dev.swell.webgpu.internal.wgsl.Type.Scalar;
import java.lang.reflect.Method;
import java.util.List;

/** Works out a struct with no padding from a record, for a vertex buffer, which no shader lays out. */
public final class VertexTypes {
    private VertexTypes() {}

    public static Type.Struct struct(Class<? extends Record> record) {
        var struct = new Type.Struct(record.getSimpleName());
        for (Method accessor : Accessors.ofRecord(record)) {
            Type type = type(accessor.getReturnType(), record.getSimpleName() + "." + accessor.getName());
            struct.add(accessor.getName(), type, type.size(), Integer.BYTES, null);
        }
        if (struct.members().isEmpty()) {
            throw Failures.invalid(record.getSimpleName(), "has no components");
        }
        return struct;
    }

    private static Type type(Class<?> javaType, String field) {
        if (NumberCodec.isFloat(javaType) || NumberCodec.isInteger(javaType)) {
            return NumberCodec.isFloat(javaType) ? Scalar.F32 : Scalar.I32;
        }
        List<List<Method>> columns = Accessors.columns(javaType);
        List<Method> first = columns.getFirst();
        if (first.size() < 2
                || first.size() > 4
                || !first.getFirst().getReturnType().isPrimitive()) {
            throw Failures.invalid(
                    field,
                    javaType.getSimpleName()
                            + " is no vertex attribute; use a number, JOML's vector or matrix, or a record of 2 to 4 numbers");
        }
        var column =
                new Type.Vector(first.size(), (Scalar) type(first.getFirst().getReturnType(), field));
        return columns.size() == 1 ? column : new Type.Matrix(columns.size(), column);
    }
}
