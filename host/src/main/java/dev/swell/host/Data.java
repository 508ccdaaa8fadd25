package dev.swell.host;

import dev.swell.SwellException;
import dev.swell.host.internal.text.Names;
import dev.swell.webgpu.DataLayout;
import dev.swell.webgpu.ValidationException;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix3dc;
import org.joml.Vector3dc;

/** A part of a buffer that a shader declares with {@code #data}. Values keep until they are set again. */
public final class Data {
    private final DriverBytes bytes;
    private final int offset;
    private final DataLayout layout;
    private final String name;

    Data(DriverBytes bytes, int offset, DataLayout layout, String name) {
        this.bytes = bytes;
        this.offset = offset;
        this.layout = layout;
        this.name = name;
    }

    /** Returns a member of this struct. */
    public Data field(String member) {
        if (layout.kind() != DataLayout.Kind.STRUCT) {
            throw new SwellException(name + " is not a struct");
        }
        for (DataLayout.Member found : layout.members()) {
            if (found.name().equals(member)) {
                return new Data(bytes, offset + (int) found.offset(), found.layout(), member);
            }
        }
        List<String> names =
                layout.members().stream().map(DataLayout.Member::name).toList();
        throw new SwellException(Names.unknown("member of " + name, member, names));
    }

    /** Returns an element of this array. */
    public Data at(int index) {
        if (index < 0 || index >= length()) {
            throw new SwellException(name + " has " + length() + " elements, so none at index " + index);
        }
        return new Data(bytes, offset + index * (int) layout.stride(), layout.element(), name);
    }

    /** Returns the length of this array. */
    public int length() {
        if (layout.kind() != DataLayout.Kind.ARRAY) {
            throw new SwellException(name + " is not an array");
        }
        return (int) (layout.length() == 0 ? bytes.all.capacity() / layout.stride() : layout.length());
    }

    /** Sets this scalar, vector or matrix, the last column by column. Integers keep their low 32 bits. */
    public void set(double... components) {
        long count = switch (layout.kind()) {
            case SCALAR -> 1;
            case VECTOR -> layout.length();
            case MATRIX -> layout.length() * layout.element().length();
            case ARRAY, STRUCT -> -1;
        };
        if (components.length != count) {
            throw new SwellException(name + " is not a value of " + components.length + " components");
        }
        if (!layout.isInteger()) {
            put(count == 1 ? components[0] : components);
        } else if (count == 1) {
            put((int) (long) components[0]);
        } else {
            put(Arrays.stream(components).mapToInt(value -> (int) (long) value).toArray());
        }
    }

    /** Sets this {@code vec3f}. */
    public void set(Vector3dc vector) {
        set(vector.x(), vector.y(), vector.z());
    }

    /** Sets this {@code mat3x3f}. */
    public void set(Matrix3dc matrix) {
        set(matrix.get(new double[9]));
    }

    /** Sets this from a record, a list, an array or any other value that {@link DataLayout} takes for its type. */
    public void put(Object value) {
        try {
            byte[] packed = layout.pack(value);
            if (packed.length > bytes.all.capacity() - offset) {
                throw new SwellException(name + " has only " + length() + " elements; resize it first");
            }
            bytes.put(offset, packed);
        } catch (ValidationException e) {
            throw new SwellException(name + ": " + e.getMessage(), e);
        }
    }
}
