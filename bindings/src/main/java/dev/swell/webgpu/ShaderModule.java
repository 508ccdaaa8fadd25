package dev.swell.webgpu;

import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** A compiled shader. It may be closed as soon as its pipelines exist. */
public final class ShaderModule extends GpuObject {
    final long sourceLength;

    /** Null unless the source was WGSL. */
    final @Nullable WgslOutline outline;

    ShaderModule(Gpu gpu, String label, MemorySegment handle, long sourceLength, @Nullable WgslOutline outline) {
        super(gpu, ObjectKind.SHADER_MODULE, label, handle);
        this.sourceLength = sourceLength;
        this.outline = outline;
    }
}
