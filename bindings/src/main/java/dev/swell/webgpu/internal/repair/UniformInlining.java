package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.Type;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.util.ArrayList;
import java.util.List;

/**
 * Where a branch or an output follows from uniforms alone, lavapipe in Mesa 22 and 23 writes their values into the
 * shader and compiles it again for every frame, keeping each attempt, or crashes. So each read of a uniform is made to
 * depend on a flag as well, which is always false, for a reason that the driver cannot see. No binding changes.
 */
final class UniformInlining implements Repair {
    /** The squares of 3 modulo 23 are 9, 12 and 6. The driver works out only loops that count. */
    private static final String FLAG = """
            var<private> $: bool;
            fn $_clear() { var n = 3u; loop { n = n * n % 23u; if n < 7u { break; } } $ = n != 6u; }""";

    @Override
    public void apply(Wgsl shader, Edits edits) {
        List<Node> reads = new ArrayList<>();
        for (Kind kind : List.of(Kind.NAME, Kind.MEMBER, Kind.INDEX, Kind.UNARY, Kind.GROUP)) {
            shader.all(kind).stream().filter(UniformInlining::readsUniform).forEach(reads::add);
        }
        if (reads.isEmpty()) {
            return;
        }
        String flag = edits.helper(reads.getFirst(), FLAG);
        for (Node read : reads) {
            Type type = read.type();
            if (type instanceof Type.Scalar || type instanceof Type.Vector) {
                edits.through(read, type, "select(x, " + type + "(), " + flag + ")");
            } else {
                String function =
                        "fn $(x: %1$s) -> %1$s { if %2$s { return %1$s(); } return x; }".formatted(type, flag);
                edits.wrap(read, edits.helper(read, function) + "(", ")");
            }
        }
        for (Node function : shader.all(Kind.FUNCTION)) {
            if (function.isEntryPoint()) {
                Node body = function.last();
                edits.replace(body, "{ ", flag, "_clear(); ", edits.stretch(body, body.textStart + 1, body.end));
            }
        }
    }

    private static boolean readsUniform(Node node) {
        String space = node.loadedSpace();
        return (space.equals("uniform") || space.equals("push_constant"))
                && node.type().isKnown();
    }
}
