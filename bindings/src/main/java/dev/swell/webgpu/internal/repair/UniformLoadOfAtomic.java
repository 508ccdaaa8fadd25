package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.Type;
import dev.swell.webgpu.internal.wgsl.Wgsl;

/** wgpu's {@code workgroupUniformLoad} of an atomic gives the atomic, not its value (gfx-rs/wgpu 8785). */
final class UniformLoadOfAtomic implements Repair {
    @Override
    public void apply(Wgsl shader, Edits edits) {
        for (Node call : shader.all(Kind.CALL)) {
            if (call.callsBuiltIn("workgroupUniformLoad")
                    && call.last().type() instanceof Type.Pointer pointer
                    && pointer.target() instanceof Type.Atomic atomic) {
                edits.replace(call.child(0), edits.helper(call, """
                        fn $(p: ptr<workgroup, atomic<%1$s>>) -> %1$s {
                            workgroupBarrier(); let value = atomicLoad(p); workgroupBarrier(); return value;
                        }""".formatted(atomic.value())));
            }
        }
    }
}
