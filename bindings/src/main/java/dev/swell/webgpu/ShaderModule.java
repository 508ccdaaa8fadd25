package dev.swell.webgpu;

import dev.swell.webgpu.internal.interop.ObjectKind;
import dev.swell.webgpu.internal.repair.Rewritten;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** A compiled shader. It may be closed as soon as its pipelines exist. */
public final class ShaderModule extends GpuObject {
    final ShaderSource source;

    /** What wgpu was given. */
    final Rewritten code;

    /** Null unless the source was WGSL. */
    final @Nullable ShaderReflection reflection;

    ShaderModule(
            Gpu gpu, String label, MemorySegment handle, ShaderSource source, Rewritten code, @Nullable Wgsl shader) {
        super(gpu, ObjectKind.SHADER_MODULE, label, handle);
        this.source = source;
        this.code = code;
        reflection = shader == null ? null : new ShaderReflection(shader);
    }

    /** {@return what the shader declares} It must be WGSL. This works after closing, too. */
    public ShaderReflection reflection() {
        if (reflection == null) {
            throw new ValidationException(this, "only WGSL has reflection, and this is GLSL or SPIR-V");
        }
        return reflection;
    }
}
