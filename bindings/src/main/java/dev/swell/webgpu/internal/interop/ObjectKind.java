package dev.swell.webgpu.internal.interop;

import dev.swell.webgpu.ffi.Wgpu;
import java.lang.foreign.MemorySegment;
import java.util.Locale;
import java.util.function.Consumer;

/** Each kind of object that a device creates: its name in messages, and how its handle is released. */
public enum ObjectKind {
    BIND_GROUP(Wgpu::wgpuBindGroupRelease),
    BIND_GROUP_LAYOUT(Wgpu::wgpuBindGroupLayoutRelease),
    BUFFER(Wgpu::wgpuBufferRelease),
    COMPUTE_PIPELINE(Wgpu::wgpuComputePipelineRelease),
    PIPELINE_LAYOUT(Wgpu::wgpuPipelineLayoutRelease),
    QUERY_SET(Wgpu::wgpuQuerySetRelease),
    RENDER_BUNDLE(Wgpu::wgpuRenderBundleRelease),
    RENDER_PIPELINE(Wgpu::wgpuRenderPipelineRelease),
    SAMPLER(Wgpu::wgpuSamplerRelease),
    SHADER_MODULE(Wgpu::wgpuShaderModuleRelease),
    SURFACE(Wgpu::wgpuSurfaceRelease),
    TEXTURE(Wgpu::wgpuTextureRelease),
    TEXTURE_VIEW(Wgpu::wgpuTextureViewRelease);

    @SuppressWarnings("ImmutableEnumChecker") // It is a static method.
    private final Consumer<MemorySegment> release;

    ObjectKind(Consumer<MemorySegment> release) {
        this.release = release;
    }

    public String describe(String label) {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ') + " '" + label + "'";
    }

    public void release(MemorySegment handle) {
        release.accept(handle);
    }
}
