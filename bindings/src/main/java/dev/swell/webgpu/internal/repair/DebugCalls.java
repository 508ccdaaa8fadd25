package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.debug.PrintFormat;
import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.SourceException;
import dev.swell.webgpu.internal.wgsl.Type;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.util.List;

/**
 * wgpu knows neither {@code debugPrintf} nor {@code debugAssert}. Each call that {@link Instrumentation} has not taken is
 * checked, and goes. Its arguments stay, so that wgpu checks them too, and an automatic layout has their bindings.
 */
final class DebugCalls implements Repair {
    static final String PRINT = "debugPrintf";
    static final String ASSERT = "debugAssert";

    @Override
    public void apply(Wgsl shader, Edits edits) {
        var hoisting = new Hoisting(edits);
        for (Node call : shader.all(Kind.CALL)) {
            if (!call.callsBuiltIn(PRINT) && !call.callsBuiltIn(ASSERT)) {
                continue;
            }
            Node statement = call.parent();
            if (!statement.is(Kind.CALL_STATEMENT)) {
                throw new SourceException(call, call.text + " gives no value; call it as a statement");
            }
            List<Object> room = hoisting.before(statement);
            if (call.callsBuiltIn(PRINT)) {
                var _ = new PrintFormat(call);
                call.arguments().stream()
                        .skip(1)
                        .filter(value -> !value.is(Kind.LITERAL))
                        .forEach(value -> room.add(List.of("_ = ", value, "; ")));
            } else {
                room.add(List.of("if false { _ = ", condition(call), "; } "));
            }
            edits.replace(statement, "");
        }
    }

    private static Node condition(Node call) {
        Type type = call.last().type();
        if (call.arguments().size() != 1 || (type.isKnown() && type != Type.Scalar.BOOL)) {
            throw new SourceException(
                    call, "debugAssert takes one bool" + (type instanceof Type.Vector ? "; use all() or any()" : ""));
        }
        if ((new SideEffects().of(call.last()) & SideEffects.WRITES) != 0) {
            throw new SourceException(
                    call.last(),
                    "debugAssert's condition is worked out only when debugging, so it must not write memory or print;"
                            + " give it to a `let` first");
        }
        return call.last();
    }
}
