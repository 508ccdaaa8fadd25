package dev.swell.webgpu.internal.data;

import dev.swell.webgpu.internal.errors.Failures;
import dev.swell.webgpu.internal.wgsl.Type;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A struct as a record, or a vector or a matrix as an object with an accessor for each number. */
final class FieldsCodec extends Codec {
    /** Members that a record may leave out. */
    private static final Pattern PADDING = Pattern.compile("pad(ding)?\\d*");

    private record Part(Method accessor, Codec codec, long offset) {}

    private final Class<?> javaType;
    private final List<Part> parts;
    private final MethodHandle writer;

    /** The part that is a runtime-sized array. */
    private final @Nullable Part open;

    private volatile @Nullable MethodHandle maker;

    private FieldsCodec(Type type, Class<?> javaType, String field, List<Part> parts) {
        super(type, field);
        this.javaType = javaType;
        this.parts = parts;
        writer = Handles.all(parts.stream()
                .map(part -> Handles.part(part.codec(), Handles.open(part.accessor()), part.offset()))
                .toList());
        open = parts.stream().filter(part -> part.codec().isOpen()).findAny().orElse(null);
    }

    static FieldsCodec of(Type type, Class<?> javaType, String field) {
        if (type instanceof Type.Array || (type instanceof Type.Struct && !javaType.isRecord())) {
            throw mismatch(field, type, javaType, type instanceof Type.Array ? "an array or a list" : "a record");
        }
        List<Part> parts =
                type instanceof Type.Struct struct ? members(struct, javaType) : numbers(type, javaType, field);
        return new FieldsCodec(type, javaType, field, parts);
    }

    private static List<Part> members(Type.Struct struct, Class<?> record) {
        List<Type.Member> left = new ArrayList<>(struct.members());
        List<Part> parts = new ArrayList<>();
        for (Method accessor : Accessors.ofRecord(record)) {
            String name = accessor.getName();
            String field = record.getSimpleName() + "." + name;
            List<Type.Member> alike = left.stream()
                    .filter(member -> struct.member(name) != null
                            ? member.name().equals(name)
                            : Accessors.spelling(member.name()).equals(Accessors.spelling(name)))
                    .toList();
            if (alike.size() != 1) {
                List<String> names =
                        struct.members().stream().map(Type.Member::name).toList();
                throw Failures.invalid(
                        field, "matches no one member of the shader's " + struct + ", which has " + names);
            }
            Type.Member member = alike.getFirst();
            left.remove(member);
            parts.add(new Part(
                    accessor, Codec.of(member.type(), accessor.getGenericReturnType(), field), member.offset()));
        }
        for (Type.Member member : left) {
            if (!PADDING.matcher(Accessors.spelling(member.name())).matches()) {
                throw Failures.invalid(
                        record.getSimpleName(),
                        "lacks the member '" + member.name() + ": " + member.type() + "' of the shader's " + struct);
            }
        }
        return parts;
    }

    private static List<Part> numbers(Type type, Class<?> javaType, String field) {
        List<List<Method>> columns = Accessors.columns(javaType);
        List<Method> accessors = columns.stream().flatMap(List::stream).toList();
        Type column = type instanceof Type.Matrix ? type.element() : type;
        long width = type instanceof Type.Matrix ? type.length() : 1;
        if (accessors.size() != width * column.length() || (columns.size() != width && !javaType.isRecord())) {
            throw mismatch(
                    field,
                    type,
                    javaType,
                    "JOML's type of that shape, or an array or a record of " + width * column.length() + " numbers");
        }
        List<Integer> places = type instanceof Type.Vector
                ? ComponentNames.places(accessors.stream().map(Method::getName).toList(), field)
                : IntStream.range(0, accessors.size()).boxed().toList();
        List<Part> parts = new ArrayList<>();
        for (Method accessor : accessors) {
            int place = places.get(parts.size());
            long offset = place / column.length() * column.stride()
                    + place % column.length() * column.element().size();
            parts.add(new Part(accessor, new NumberCodec(column.element(), accessor.getReturnType(), field), offset));
        }
        return parts;
    }

    @Override
    long size(Object value) {
        if (open == null) {
            return type.size();
        }
        try {
            Object elements = Handles.present(
                    open.codec().field, Handles.open(open.accessor()).invoke(value));
            return open.offset() + open.codec().size(elements);
        } catch (Throwable e) {
            throw Handles.unchecked(e);
        }
    }

    @Override
    long leastSize() {
        return open == null ? type.size() : open.offset();
    }

    @Override
    void write(byte[] bytes, int at, Object value) {
        try {
            writer.invokeExact(bytes, at, value);
        } catch (Throwable e) {
            throw Handles.unchecked(e);
        }
    }

    @Override
    MethodHandle writer() {
        return writer;
    }

    @Override
    Object read(byte[] bytes, int at) {
        var values = new Object[parts.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = parts.get(i).codec().read(bytes, at + (int) parts.get(i).offset());
        }
        try {
            return (Object) maker().invokeExact(values);
        } catch (Throwable e) {
            throw Handles.unchecked(e);
        }
    }

    private MethodHandle maker() {
        MethodHandle known = maker;
        if (known == null) {
            Constructor<?> constructor = Accessors.constructor(
                    javaType, parts.stream().map(Part::accessor).toList());
            if (constructor == null) {
                throw Failures.invalid(
                        field,
                        javaType.getSimpleName() + " has no constructor that takes its numbers in order; use a record");
            }
            known = Handles.open(constructor)
                    .asType(MethodType.genericMethodType(parts.size()))
                    .asSpreader(Object[].class, parts.size());
            maker = known;
        }
        return known;
    }
}
