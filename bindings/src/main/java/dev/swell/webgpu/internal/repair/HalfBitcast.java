package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.wgsl.Evaluator;
import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.Node.Phase;
import dev.swell.webgpu.internal.wgsl.Type;
import dev.swell.webgpu.internal.wgsl.Type.Scalar;
import dev.swell.webgpu.internal.wgsl.Value;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.util.List;
import java.util.Map;

/** wgpu's {@code bitcast} cannot turn two f16 into one 32-bit number, or back (gfx-rs/wgpu 8896). */
final class HalfBitcast implements Repair {
    @Override
    public void apply(Wgsl shader, Edits edits) {
        var constants = new Evaluator(Map.of());
        for (Node call : shader.all(Kind.CALL)) {
            if (!call.callsBuiltIn("bitcast") || call.children.size() != 2) {
                continue;
            }
            Type from = call.last().type().concrete();
            Type to = call.type();
            if ((from.scalar() == Scalar.F16) != (to.scalar() == Scalar.F16) && from.size() == to.size()) {
                Value value = call.phase() == Phase.CONSTANT ? constants.find(call) : null;
                edits.replace(
                        call,
                        value != null ? value : List.of(edits.helper(call, function(from, to)), "(", call.last(), ")"));
            }
        }
    }

    private static String function(Type from, Type to) {
        boolean single = from.size() == Integer.BYTES;
        String result;
        if (from.scalar() == Scalar.F16) {
            result = single
                    ? "bitcast<%2$s>(pack2x16float(vec2f(x)))"
                    : "bitcast<%2$s>(vec2u(pack2x16float(vec2f(x.xy)), pack2x16float(vec2f(x.zw))))";
        } else {
            result = single
                    ? "%2$s(unpack2x16float(bitcast<u32>(x)))"
                    : "%2$s(vec4f(unpack2x16float(bitcast<u32>(x.x)), unpack2x16float(bitcast<u32>(x.y))))";
        }
        return ("fn $(x: %1$s) -> %2$s { return " + result + "; }").formatted(from, to);
    }
}
