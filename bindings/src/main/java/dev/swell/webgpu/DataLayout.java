package dev.swell.webgpu;

import dev.swell.webgpu.internal.data.Codec;
import dev.swell.webgpu.internal.data.VertexTypes;
import dev.swell.webgpu.internal.guards.Rules;
import dev.swell.webgpu.internal.wgsl.Type;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Where a WGSL type keeps its parts in a buffer, and the way between Java values and those bytes. Get one from {@link
 * ShaderReflection#layoutOf} or {@link Pipeline#layoutOf}. It is immutable.
 *
 * <table>
 * <caption>What fits each type</caption>
 * <tr><th>WGSL<th>Java
 * <tr><td>a float<td>{@code float}, {@code double}
 * <tr><td>an integer or an atomic<td>{@code int} (bit for bit), {@code long} (if in range), {@code boolean}
 * <tr><td>a vector or a matrix<td>JOML's, a record of its numbers, or a primitive array of them, column by column.
 * A vector's components that are named x, y, z, w or r, g, b, a go by name
 * <tr><td>a struct<td>a record with the same names in any order; {@code camelCase} matches {@code snake_case}
 * <tr><td>an array<td>an array or a {@code List}, or all its numbers in one primitive array with no padding
 * </table>
 */
public final class DataLayout {
    /** The kinds of type. An atomic counts as its scalar. */
    public enum Kind {
        /** One number. */
        SCALAR,
        /** Two to four numbers. */
        VECTOR,
        /** Two to four columns. */
        MATRIX,
        /** Elements, of a fixed count or not. */
        ARRAY,
        /** Named members. */
        STRUCT
    }

    /**
     * A member of a struct.
     *
     * @param name its name in the shader
     * @param offset the bytes before it in the struct
     * @param layout its type's layout
     */
    public record Member(String name, long offset, DataLayout layout) {}

    final Type type;
    private final Map<Class<?>, Codec> codecs = new ConcurrentHashMap<>(2);

    // Made when first asked for. Threads that race make equal ones.
    private volatile @Nullable List<Member> members;
    private volatile @Nullable DataLayout element;

    DataLayout(Type type) {
        this.type = type;
    }

    /**
     * {@return the layout of an array of records with no padding, for a vertex buffer} Their components are numbers,
     * JOML's vectors and matrices, or records of numbers. Each number takes 32 bits.
     */
    public static DataLayout vertices(Class<? extends Record> vertex) {
        return new DataLayout(new Type.Array(VertexTypes.struct(vertex), 0, null));
    }

    /** {@return what kind of type this is} */
    public Kind kind() {
        if (type instanceof Type.Vector || type instanceof Type.Matrix) {
            return type instanceof Type.Vector ? Kind.VECTOR : Kind.MATRIX;
        }
        return type instanceof Type.Array ? Kind.ARRAY : type instanceof Type.Struct ? Kind.STRUCT : Kind.SCALAR;
    }

    /** {@return whether this is an integer, or a vector or an array of them} */
    public boolean isInteger() {
        return type.element().isKnown()
                ? element().isInteger()
                : type instanceof Type.Atomic || (type instanceof Type.Scalar scalar && scalar.isInteger());
    }

    /** {@return the size in bytes} A runtime-sized array counts one element, which is the least that can be bound. */
    public long size() {
        return type.size();
    }

    /**
     * {@return the size in bytes with this many elements in the runtime-sized array that this is, or ends with} That is
     * also the offset of the next element.
     */
    public long size(long elements) {
        Rules.atLeast(this, "the count of elements", elements, 0);
        if (kind() == Kind.STRUCT) {
            Member last = members().getLast();
            return Math.addExact(last.offset(), last.layout().size(elements));
        }
        if (kind() != Kind.ARRAY || length() > 0) {
            throw new ValidationException(this, "has a fixed size, so it takes no count of elements");
        }
        return Math.multiplyExact(stride(), elements);
    }

    /** {@return the alignment in bytes} */
    public long alignment() {
        return type.alignment();
    }

    /** {@return how many components, columns or elements there are} It is 0 for a runtime-sized array and all else. */
    public long length() {
        return type.length();
    }

    /** {@return the layout of a vector's component, a matrix's column or an array's element} */
    public DataLayout element() {
        DataLayout known = element;
        if (known == null) {
            if (!type.element().isKnown()) {
                throw new ValidationException(this, "is not a vector, a matrix or an array");
            }
            known = new DataLayout(type.element());
            element = known;
        }
        return known;
    }

    /** {@return the bytes from one {@link #element} to the next} */
    public long stride() {
        return element().type.stride();
    }

    /** {@return a struct's members in order, or else none} */
    public List<Member> members() {
        List<Member> known = members;
        if (known == null) {
            known = !(type instanceof Type.Struct struct)
                    ? List.of()
                    : struct.members().stream()
                            .map(member -> new Member(member.name(), member.offset(), new DataLayout(member.type())))
                            .toList();
            members = known;
        }
        return known;
    }

    /** {@return the member of this name} */
    public Member member(String name) {
        for (Member member : members()) {
            if (member.name().equals(name)) {
                return member;
            }
        }
        throw new ValidationException(
                this,
                "no member is named '" + name + "'; there are "
                        + members().stream().map(Member::name).toList());
    }

    /**
     * {@return the bytes of a value} Padding is zero, and so is the rest of a fixed array that is given too few
     * elements.
     *
     * @throws ValidationException naming the field, if the value does not fit this type
     */
    public byte[] pack(Object value) {
        return codec(value.getClass()).pack(value);
    }

    /**
     * {@return the value that these bytes hold} A runtime-sized array takes as many elements as there is room for. Ask
     * for an array as in {@code Particle[].class}.
     */
    public <T> T unpack(MemorySegment bytes, Class<T> javaType) {
        @SuppressWarnings("unchecked") // The class of a primitive cannot cast its box.
        T value = (T) codec(javaType).unpack(bytes);
        return value;
    }

    /** Returns how many bytes at the start of {@link #pack} come from the value, which may be a shorter array. */
    long sizeGiven(Object value) {
        return codec(value.getClass()).sizeGiven(value);
    }

    /** Tells whether this is a runtime-sized array, or ends with one. */
    boolean isRuntimeSized() {
        Type last =
                type instanceof Type.Struct struct ? struct.members().getLast().type() : type;
        return last instanceof Type.Array && last.length() == 0;
    }

    /** Tells whether bytes that were packed for one mean the same to the other. */
    boolean matches(DataLayout other) {
        if (equals(other) || kind() != other.kind()) {
            return equals(other);
        }
        if (kind() != Kind.STRUCT) {
            return kind() == Kind.ARRAY
                    ? length() == other.length() && element().matches(other.element())
                    : type.equals(other.type);
        }
        List<Member> theirs = other.members();
        return size() == other.size()
                && members().size() == theirs.size()
                && IntStream.range(0, theirs.size()).allMatch(i -> {
                    Member mine = members().get(i);
                    return mine.name().equals(theirs.get(i).name())
                            && mine.offset() == theirs.get(i).offset()
                            && mine.layout().matches(theirs.get(i).layout());
                });
    }

    private Codec codec(Class<?> javaType) {
        Codec known = codecs.get(javaType);
        return known != null ? known : codecs.computeIfAbsent(javaType, _ -> Codec.of(type, javaType));
    }

    /** {@return the type as WGSL spells it} */
    @Override
    public String toString() {
        return type.toString();
    }
}
