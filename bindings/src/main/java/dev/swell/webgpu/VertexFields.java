package dev.swell.webgpu;

import dev.swell.webgpu.internal.data.Accessors;
import java.util.List;
import java.util.stream.Stream;

/** A vertex buffer whose struct's members feed the shader's inputs of the same names. */
record VertexFields(DataLayout struct, VertexStepMode stepMode) {
    static VertexFields of(DataLayout layout, VertexStepMode stepMode) {
        DataLayout struct = layout.kind() == DataLayout.Kind.ARRAY ? layout.element() : layout;
        if (struct.kind() != DataLayout.Kind.STRUCT || struct.size() > Integer.MAX_VALUE) {
            throw new ValidationException(layout, "a vertex buffer needs a struct, or an array of structs");
        }
        return new VertexFields(struct, stepMode);
    }

    /** Takes from {@code inputs} those that this feeds. Column 2 of a matrix {@code model} feeds {@code model2}. */
    VertexBufferLayout feed(List<ShaderReflection.Location> inputs) {
        VertexBufferLayout layout = new VertexBufferLayout((int) struct.size()).stepMode(stepMode);
        for (DataLayout.Member member : struct.members()) {
            DataLayout type = member.layout();
            if (type.kind() == DataLayout.Kind.MATRIX) {
                for (int column = 0; column < type.length(); column++) {
                    feed(
                            layout,
                            inputs,
                            member.name() + column,
                            type.element(),
                            member.offset() + column * type.stride());
                }
            } else {
                feed(layout, inputs, member.name(), type, member.offset());
            }
        }
        return layout;
    }

    private void feed(
            VertexBufferLayout layout,
            List<ShaderReflection.Location> inputs,
            String name,
            DataLayout type,
            long offset) {
        ShaderReflection.Location input = inputs.stream()
                .filter(candidate -> Accessors.spelling(candidate.name()).equals(Accessors.spelling(name)))
                .findFirst()
                .orElse(null);
        if (input != null) {
            inputs.remove(input);
            layout.attribute(input.location(), format(name, type, input), (int) offset);
        }
    }

    /** A vec3 may feed a vec4, whose w is then 1, but the shader may not leave numbers unread. */
    private VertexFormat format(String name, DataLayout type, ShaderReflection.Location input) {
        long length = Math.max(1, type.length());
        long taken = input.type().startsWith("vec") ? input.type().charAt(3) - '0' : 1;
        String kind = input.type().contains("u32") ? "UINT" : input.type().contains("i32") ? "SINT" : "FLOAT";
        String wanted = kind + type.size() / length * Byte.SIZE + (length > 1 ? "X" + length : "");
        boolean fits = (type.kind() == DataLayout.Kind.SCALAR || type.kind() == DataLayout.Kind.VECTOR)
                && type.isInteger() != kind.equals("FLOAT")
                && (length == taken || (length == 3 && taken == 4));
        return Stream.of(VertexFormat.values())
                .filter(format -> fits && format.name().equals(wanted))
                .findAny()
                .orElseThrow(() -> new ValidationException(
                        struct + "." + name, type + " cannot feed the shader's input of " + input.type()));
    }
}
