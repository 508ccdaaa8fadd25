package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.WGPUCompareFunction_Undefined;
import static dev.swell.webgpu.ffi.Wgpu.WGPUMipmapFilterMode_Linear;
import static dev.swell.webgpu.ffi.Wgpu.WGPUMipmapFilterMode_Nearest;
import static dev.swell.webgpu.ffi.Wgpu.wgpuDeviceCreateSampler;
import static java.util.Objects.requireNonNull;

import dev.swell.webgpu.ffi.WGPUSamplerDescriptor;
import dev.swell.webgpu.internal.guards.Rules;
import dev.swell.webgpu.internal.interop.ObjectKind;
import java.lang.foreign.MemorySegment;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Describes a {@link Sampler}. As in WebGPU, the default takes the nearest texel and clamps to the edge. */
public final class SamplerDescriptor extends Descriptor<SamplerDescriptor> {
    private List<AddressMode> address = Collections.nCopies(3, AddressMode.CLAMP_TO_EDGE);
    private List<FilterMode> filters = Collections.nCopies(3, FilterMode.NEAREST);
    private float lodMin = 0;
    private float lodMax = 32;
    private @Nullable CompareFunction compare;
    private int maxAnisotropy = 1;

    /** Starts from the defaults. */
    public SamplerDescriptor() {}

    /** Sets the address mode of all three axes. */
    public SamplerDescriptor addressMode(AddressMode mode) {
        return addressMode(mode, mode, mode);
    }

    /** Sets the address mode of each axis. */
    public SamplerDescriptor addressMode(AddressMode u, AddressMode v, AddressMode w) {
        address = List.of(u, v, w);
        return this;
    }

    /** Sets the filter for magnifying, for minifying and between mip levels. */
    public SamplerDescriptor filter(FilterMode mode) {
        return filter(mode, mode, mode);
    }

    /** Sets each of the three filters. */
    public SamplerDescriptor filter(FilterMode mag, FilterMode min, FilterMode mipmap) {
        filters = List.of(mag, min, mipmap);
        return this;
    }

    /** Limits the mip levels that are read. The default is 0 to 32. */
    public SamplerDescriptor lodClamp(float min, float max) {
        lodMin = min;
        lodMax = max;
        return this;
    }

    /** Makes this a comparison sampler, as shadow maps need. */
    public SamplerDescriptor compare(CompareFunction compare) {
        this.compare = requireNonNull(compare);
        return this;
    }

    /** Sets the anisotropy, from the default of 1 up to 16. Above 1, every filter must be linear. */
    public SamplerDescriptor maxAnisotropy(int maxAnisotropy) {
        this.maxAnisotropy = maxAnisotropy;
        return this;
    }

    Sampler create(Call call) {
        String name = labelOrNumber();
        String subject = ObjectKind.SAMPLER.describe(name);
        Rules.atLeast(subject, "maxAnisotropy", maxAnisotropy, 1);
        if (!(0 <= lodMin && lodMin <= lodMax)) {
            throw new ValidationException(
                    subject, "lodClamp " + lodMin + " to " + lodMax + " must rise from 0 or more");
        }
        MemorySegment descriptor = call.descriptor(WGPUSamplerDescriptor.layout(), name);
        WGPUSamplerDescriptor.addressModeU(descriptor, address.get(0).code);
        WGPUSamplerDescriptor.addressModeV(descriptor, address.get(1).code);
        WGPUSamplerDescriptor.addressModeW(descriptor, address.get(2).code);
        WGPUSamplerDescriptor.magFilter(descriptor, filters.get(0).code);
        WGPUSamplerDescriptor.minFilter(descriptor, filters.get(1).code);
        WGPUSamplerDescriptor.mipmapFilter(
                descriptor,
                filters.get(2) == FilterMode.LINEAR ? WGPUMipmapFilterMode_Linear() : WGPUMipmapFilterMode_Nearest());
        WGPUSamplerDescriptor.lodMinClamp(descriptor, lodMin);
        WGPUSamplerDescriptor.lodMaxClamp(descriptor, lodMax);
        WGPUSamplerDescriptor.compare(descriptor, compare != null ? compare.code : WGPUCompareFunction_Undefined());
        WGPUSamplerDescriptor.maxAnisotropy(descriptor, (short) Math.min(maxAnisotropy, 16));
        return new Sampler(call.gpu, name, wgpuDeviceCreateSampler(call.gpu.handle, descriptor));
    }
}
