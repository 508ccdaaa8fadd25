package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.wgpuDeviceCreateBindGroupLayout;
import static java.util.Objects.requireNonNull;

import dev.swell.webgpu.ffi.WGPUBindGroupLayoutDescriptor;
import dev.swell.webgpu.ffi.WGPUBindGroupLayoutEntry;
import dev.swell.webgpu.ffi.WGPUBufferBindingLayout;
import dev.swell.webgpu.ffi.WGPUSamplerBindingLayout;
import dev.swell.webgpu.ffi.WGPUStorageTextureBindingLayout;
import dev.swell.webgpu.ffi.WGPUTextureBindingLayout;
import dev.swell.webgpu.internal.guards.BindingNumbers;
import dev.swell.webgpu.internal.guards.Rules;
import dev.swell.webgpu.internal.interop.Structs;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Describes a {@link BindGroupLayout}, one binding for each call.
 *
 * <p>A binding that names no stages is visible to all that may see it: fragment and compute, and vertex too unless it
 * is a storage buffer that can be written or a storage texture.
 */
public final class BindGroupLayoutDescriptor extends Descriptor<BindGroupLayoutDescriptor> {
    private record Entry(int binding, List<ShaderStage> stages, Consumer<MemorySegment> type) {}

    private final List<Entry> entries = new ArrayList<>();
    private final Set<Integer> dynamic = new HashSet<>();

    /** Starts with no bindings. */
    public BindGroupLayoutDescriptor() {}

    /** Adds a uniform or storage buffer. */
    public BindGroupLayoutDescriptor buffer(int binding, BufferBindingType type, ShaderStage... stages) {
        return buffer(binding, type, false, 0, stages);
    }

    /**
     * Adds a uniform or storage buffer.
     *
     * @param hasDynamicOffset whether {@link PassEncoder#setBindGroup} moves the bound range by an offset
     * @param minBindingSize the least size of the bound range, or 0 to check it at each draw and dispatch instead
     */
    public BindGroupLayoutDescriptor buffer(
            int binding, BufferBindingType type, boolean hasDynamicOffset, long minBindingSize, ShaderStage... stages) {
        requireNonNull(type);
        Rules.atLeast("binding " + binding, "minBindingSize", minBindingSize, 0);
        if (hasDynamicOffset) {
            dynamic.add(binding);
        }
        return add(binding, stages, type != BufferBindingType.STORAGE, entry -> {
            MemorySegment buffer = WGPUBindGroupLayoutEntry.buffer(entry);
            WGPUBufferBindingLayout.type(buffer, type.code);
            WGPUBufferBindingLayout.hasDynamicOffset(buffer, Structs.bool(hasDynamicOffset));
            WGPUBufferBindingLayout.minBindingSize(buffer, minBindingSize);
        });
    }

    /** Adds a sampler. */
    public BindGroupLayoutDescriptor sampler(int binding, SamplerBindingType type, ShaderStage... stages) {
        requireNonNull(type);
        return add(
                binding,
                stages,
                true,
                entry -> WGPUSamplerBindingLayout.type(WGPUBindGroupLayoutEntry.sampler(entry), type.code));
    }

    /** Adds a sampled texture. */
    public BindGroupLayoutDescriptor texture(
            int binding, TextureSampleType type, TextureViewDimension dimension, ShaderStage... stages) {
        return add(binding, stages, true, sampled(type.code, dimension.code, false));
    }

    /** Adds a multisampled 2D texture. */
    public BindGroupLayoutDescriptor multisampledTexture(int binding, TextureSampleType type, ShaderStage... stages) {
        return add(binding, stages, true, sampled(type.code, TextureViewDimension.D2.code, true));
    }

    /** Adds a storage texture. */
    public BindGroupLayoutDescriptor storageTexture(
            int binding,
            StorageTextureAccess access,
            TextureFormat format,
            TextureViewDimension dimension,
            ShaderStage... stages) {
        requireNonNull(access);
        requireNonNull(format);
        requireNonNull(dimension);
        return add(binding, stages, false, entry -> {
            MemorySegment texture = WGPUBindGroupLayoutEntry.storageTexture(entry);
            WGPUStorageTextureBindingLayout.access(texture, access.code);
            WGPUStorageTextureBindingLayout.format(texture, format.code);
            WGPUStorageTextureBindingLayout.viewDimension(texture, dimension.code);
        });
    }

    private static Consumer<MemorySegment> sampled(int type, int dimension, boolean multisampled) {
        return entry -> {
            MemorySegment texture = WGPUBindGroupLayoutEntry.texture(entry);
            WGPUTextureBindingLayout.sampleType(texture, type);
            WGPUTextureBindingLayout.viewDimension(texture, dimension);
            WGPUTextureBindingLayout.multisampled(texture, Structs.bool(multisampled));
        };
    }

    private BindGroupLayoutDescriptor add(
            int binding, ShaderStage[] stages, boolean vertexMaySee, Consumer<MemorySegment> type) {
        Rules.atLeast("bind group layout", "binding", binding, 0);
        List<ShaderStage> usual =
                vertexMaySee ? List.of(ShaderStage.values()) : List.of(ShaderStage.FRAGMENT, ShaderStage.COMPUTE);
        entries.add(new Entry(binding, stages.length == 0 ? usual : List.of(stages), type));
        return this;
    }

    BindGroupLayout create(Call call) {
        MemorySegment array = WGPUBindGroupLayoutEntry.allocateArray(entries.size(), call);
        int count = 0;
        for (Entry entry : entries) {
            MemorySegment struct = WGPUBindGroupLayoutEntry.asSlice(array, count++);
            WGPUBindGroupLayoutEntry.binding(struct, entry.binding());
            WGPUBindGroupLayoutEntry.visibility(struct, Structs.bits(entry.stages(), stage -> stage.code));
            entry.type().accept(struct);
        }
        String name = labelOrNumber();
        MemorySegment descriptor = call.descriptor(WGPUBindGroupLayoutDescriptor.layout(), name);
        WGPUBindGroupLayoutDescriptor.entryCount(descriptor, count);
        WGPUBindGroupLayoutDescriptor.entries(descriptor, array);
        MemorySegment handle = wgpuDeviceCreateBindGroupLayout(call.gpu.handle, descriptor);
        List<Integer> numbers = entries.stream().map(Entry::binding).sorted().toList();
        return new BindGroupLayout(call.gpu, name, handle, new BindingNumbers(numbers, numbers, Set.copyOf(dynamic)));
    }
}
