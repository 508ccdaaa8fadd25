package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.Type.Scalar;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.util.Set;

/** wgpu lacks {@code subgroupElect}, and takes an invocation's id only as a u32 (gfx-rs/wgpu 5555). */
final class SubgroupFunctions implements Repair {
    private static final Set<String> WITH_ID = Set.of("subgroupBroadcast", "subgroupShuffle", "quadBroadcast");

    @Override
    public void apply(Wgsl shader, Edits edits) {
        for (Node call : shader.all(Kind.CALL)) {
            if (call.callsBuiltIn("subgroupElect") && call.arguments().isEmpty()) {
                edits.replace(
                        call, edits.helper(call, "fn $() -> bool { return subgroupExclusiveAdd(1u) == 0u; }"), "()");
            } else if (WITH_ID.contains(call.text)
                    && call.declaration() == null
                    && call.last().type().concrete() == Scalar.I32) {
                edits.wrap(call.last(), "u32(", ")");
            }
        }
    }
}
