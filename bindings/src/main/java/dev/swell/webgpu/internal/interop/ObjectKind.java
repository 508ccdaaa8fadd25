package dev.swell.webgpu.internal.interop;

import static dev.swell.webgpu.ffi.Wgpu.wgpuBindGroupLayoutRelease;
import static dev.swell.webgpu.ffi.Wgpu.wgpuBindGroupRelease;
import static dev.swell.webgpu.ffi.Wgpu.wgpuBufferRelease;
import static dev.swell.webgpu.ffi.Wgpu.wgpuComputePipelineRelease;
import static dev.swell.webgpu.ffi.Wgpu.wgpuPipelineLayoutRelease;
import static dev.swell.webgpu.ffi.Wgpu.wgpuQuerySetRelease;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderBundleRelease;
import static dev.swell.webgpu.ffi.Wgpu.wgpuRenderPipelineRelease;
import static dev.swell.webgpu.ffi.Wgpu.wgpuSamplerRelease;
import static dev.swell.webgpu.ffi.Wgpu.wgpuShaderModuleRelease;
import static dev.swell.webgpu.ffi.Wgpu.wgpuSurfaceRelease;
import static dev.swell.webgpu.ffi.Wgpu.wgpuTextureRelease;
import static dev.swell.webgpu.ffi.Wgpu.wgpuTextureViewRelease;

import java.lang.foreign.MemorySegment;
import java.util.Locale;

/** Each kind of object that a device creates: its name in messages, and how its handle is released. */
public enum ObjectKind {
    BIND_GROUP,
    BIND_GROUP_LAYOUT,
    BUFFER,
    COMPUTE_PIPELINE,
    PIPELINE_LAYOUT,
    QUERY_SET,
    RENDER_BUNDLE,
    RENDER_PIPELINE,
    SAMPLER,
    SHADER_MODULE,
    SURFACE,
    TEXTURE,
    TEXTURE_VIEW;

    public String describe(String label) {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ') + " '" + label + "'";
    }

    public void release(MemorySegment handle) {
        switch (this) {
            case BIND_GROUP -> wgpuBindGroupRelease(handle);
            case BIND_GROUP_LAYOUT -> wgpuBindGroupLayoutRelease(handle);
            case BUFFER -> wgpuBufferRelease(handle);
            case COMPUTE_PIPELINE -> wgpuComputePipelineRelease(handle);
            case PIPELINE_LAYOUT -> wgpuPipelineLayoutRelease(handle);
            case QUERY_SET -> wgpuQuerySetRelease(handle);
            case RENDER_BUNDLE -> wgpuRenderBundleRelease(handle);
            case RENDER_PIPELINE -> wgpuRenderPipelineRelease(handle);
            case SAMPLER -> wgpuSamplerRelease(handle);
            case SHADER_MODULE -> wgpuShaderModuleRelease(handle);
            case SURFACE -> wgpuSurfaceRelease(handle);
            case TEXTURE -> wgpuTextureRelease(handle);
            case TEXTURE_VIEW -> wgpuTextureViewRelease(handle);
        }
    }
}
