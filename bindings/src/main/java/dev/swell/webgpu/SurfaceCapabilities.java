package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.wgpuSurfaceCapabilitiesFreeMembers;
import static dev.swell.webgpu.ffi.Wgpu.wgpuSurfaceGetCapabilities;

import dev.swell.webgpu.ffi.WGPUSurfaceCapabilities;
import dev.swell.webgpu.internal.interop.Structs;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** What a surface supported when it was asked. Every list is empty if its window is gone or out of the adapter's reach. */
public final class SurfaceCapabilities {
    private final List<TextureFormat> formats;
    private final List<PresentMode> presentModes;
    private final List<CompositeAlphaMode> alphaModes;
    private final Set<TextureUsage> usages;

    SurfaceCapabilities(SegmentAllocator memory, MemorySegment surface, MemorySegment adapter) {
        MemorySegment struct = WGPUSurfaceCapabilities.allocate(memory);
        wgpuSurfaceGetCapabilities(surface, adapter, struct); // A failure leaves it empty.
        formats = Structs.enums(
                WGPUSurfaceCapabilities.formats(struct),
                WGPUSurfaceCapabilities.formatCount(struct),
                TextureFormat.values(),
                format -> format.code);
        presentModes = Structs.enums(
                WGPUSurfaceCapabilities.presentModes(struct),
                WGPUSurfaceCapabilities.presentModeCount(struct),
                PresentMode.values(),
                mode -> mode.code);
        alphaModes = Structs.enums(
                WGPUSurfaceCapabilities.alphaModes(struct),
                WGPUSurfaceCapabilities.alphaModeCount(struct),
                CompositeAlphaMode.values(),
                mode -> mode.code);
        Set<TextureUsage> supported = EnumSet.allOf(TextureUsage.class);
        supported.removeIf(usage -> (WGPUSurfaceCapabilities.usages(struct) & usage.code) == 0);
        usages = Collections.unmodifiableSet(supported);
        wgpuSurfaceCapabilitiesFreeMembers(struct);
    }

    /** {@return the formats, the preferred one first} */
    public List<TextureFormat> formats() {
        return formats;
    }

    /** {@return the present modes, which include {@link PresentMode#FIFO} on any working surface} */
    public List<PresentMode> presentModes() {
        return presentModes;
    }

    /** {@return the alpha modes} {@link CompositeAlphaMode#AUTO} is always accepted too. */
    public List<CompositeAlphaMode> alphaModes() {
        return alphaModes;
    }

    /** {@return what a frame's texture may be used for} */
    public Set<TextureUsage> usages() {
        return usages;
    }
}
