package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.SourceException;
import dev.swell.webgpu.internal.wgsl.Type;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.util.List;

/** wgpu lacks the language extension that allows {@code v.xy = value}. Each component gets its own assignment. */
final class SwizzleAssignment implements Repair {
    @Override
    public void apply(Wgsl shader, Edits edits) {
        var hoisting = new Hoisting(edits);
        for (Node assignment : shader.all(Kind.ASSIGN)) {
            Node swizzle = assignment.child(0).bare();
            boolean part = swizzle.is(Kind.MEMBER) || swizzle.is(Kind.INDEX);
            if (part && isWritable(swizzle.child(0).bare())) {
                throw new SourceException(
                        swizzle,
                        SourceException.limit(
                                "an assignment to part of a swizzle", "name the components of the vector itself"));
            }
            if (isWritable(swizzle)) {
                List<Object> room = hoisting.before(assignment);
                Node vector = swizzle.last();
                hoisting.pinPlace(vector, room);
                String value = edits.fresh();
                Object operation =
                        assignment.text.equals("=") ? "" : List.of(swizzle, assignment.text.replace("=", " "));
                room.add(List.of("let ", value, ": ", swizzle.type(), " = ", operation, "(", assignment.last(), "); "));
                for (int i = 1; i < swizzle.text.length(); i++) {
                    room.add(List.of(vector, ".", swizzle.text.charAt(i), " = ", value, "[", i, "]; "));
                }
                edits.replace(
                        assignment,
                        vector,
                        ".",
                        swizzle.text.charAt(0),
                        " = ",
                        value,
                        "[0]",
                        Hoisting.ending(assignment));
            }
        }
    }

    private static boolean isWritable(Node member) {
        if (!member.is(Kind.MEMBER)) {
            return false;
        }
        Node base = member.last();
        boolean inMemory = !base.space().isEmpty() || base.type() instanceof Type.Pointer;
        return inMemory
                && member.space().isEmpty()
                && member.type() instanceof Type.Vector vector
                && member.text.chars().distinct().count() == vector.length();
    }
}
