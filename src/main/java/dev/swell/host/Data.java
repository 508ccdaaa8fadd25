package dev.swell.host;

import dev.swell.SwellException;
import dev.swell.host.internal.Layout;
import dev.swell.internal.Names;
import java.nio.ByteBuffer;
import org.joml.Matrix3dc;
import org.joml.Vector3dc;

/** A part of a buffer that a shader declares with {@code #data}. Values keep until they are set again. */
public final class Data {
    private final ByteBuffer bytes;
    private final int offset;
    private final Layout layout;
    private final String name;

    Data(ByteBuffer bytes, int offset, Layout layout, String name) {
        this.bytes = bytes;
        this.offset = offset;
        this.layout = layout;
        this.name = name;
    }

    /** Returns a member of this struct. */
    public Data field(String member) {
        if (!(layout instanceof Layout.Struct struct)) {
            throw new SwellException(name + " is not a struct");
        }
        Layout.Member found = struct.members().get(member);
        if (found == null) {
            throw new SwellException(
                    Names.unknown("member of " + name, member, struct.members().keySet()));
        }
        return new Data(bytes, offset + (int) found.offset(), found.layout(), member);
    }

    /** Returns an element of this array. */
    public Data at(int index) {
        if (index < 0 || index >= length()) {
            throw new SwellException(name + " has " + length() + " elements, so none at index " + index);
        }
        Layout.Array array = (Layout.Array) layout;
        return new Data(bytes, offset + index * (int) array.stride(), array.element(), name);
    }

    /** Returns the length of this array. */
    public int length() {
        if (!(layout instanceof Layout.Array array)) {
            throw new SwellException(name + " is not an array");
        }
        return array.isOpen() ? (int) (bytes.capacity() / array.stride()) : array.length();
    }

    /** Sets this scalar, vector or matrix, the last column by column. Integers keep their low 32 bits. */
    public void set(double... components) {
        if (!(layout instanceof Layout.Numeric numeric) || components.length != numeric.columns() * numeric.rows()) {
            throw new SwellException(name + " is not a value of " + components.length + " components");
        }
        for (int i = 0; i < components.length; i++) {
            int at = offset + i / numeric.rows() * numeric.alignment() + i % numeric.rows() * Float.BYTES;
            if (numeric.integer()) {
                bytes.putInt(at, (int) (long) components[i]);
            } else {
                bytes.putFloat(at, (float) components[i]);
            }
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
}
