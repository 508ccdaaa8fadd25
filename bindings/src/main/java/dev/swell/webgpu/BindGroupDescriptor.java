package dev.swell.webgpu;

import static dev.swell.webgpu.ffi.Wgpu.wgpuDeviceCreateBindGroup;
import static java.util.Objects.requireNonNull;

import dev.swell.webgpu.ffi.WGPUBindGroupDescriptor;
import dev.swell.webgpu.ffi.WGPUBindGroupEntry;
import dev.swell.webgpu.internal.guards.Rules;
import dev.swell.webgpu.internal.opengl.OpenGlTextures;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Describes a {@link BindGroup}. */
public final class BindGroupDescriptor extends Descriptor<BindGroupDescriptor> {
    private final BindGroupLayout layout;
    private final Map<Integer, BindingResource> entries = new LinkedHashMap<>();

    /** Starts with no entries. The layout is explicit, or from {@link Pipeline#getBindGroupLayout}. */
    public BindGroupDescriptor(BindGroupLayout layout) {
        this.layout = requireNonNull(layout);
    }

    /** Puts {@code resource} at {@code @binding(binding)}, in place of any resource there. */
    public BindGroupDescriptor entry(int binding, BindingResource resource) {
        entries.put(Rules.atLeast("bind group", "binding", binding, 0), requireNonNull(resource));
        return this;
    }

    BindGroup create(Call call) {
        MemorySegment array = WGPUBindGroupEntry.allocateArray(entries.size(), call);
        int count = 0;
        for (Map.Entry<Integer, BindingResource> entry : entries.entrySet()) {
            MemorySegment struct = WGPUBindGroupEntry.asSlice(array, count++);
            WGPUBindGroupEntry.binding(struct, entry.getKey());
            write(call, struct, entry.getValue());
        }
        String name = labelOrNumber();
        MemorySegment descriptor = call.descriptor(WGPUBindGroupDescriptor.layout(), name);
        WGPUBindGroupDescriptor.layout(descriptor, call.use(layout));
        WGPUBindGroupDescriptor.entryCount(descriptor, count);
        WGPUBindGroupDescriptor.entries(descriptor, array);
        MemorySegment handle = wgpuDeviceCreateBindGroup(call.gpu.handle, descriptor);
        var group = new BindGroup(call.gpu, name, handle, call.reachedMemory(), ranges());
        return GpuObject.prepared(group, _ -> initializeDynamicBuffers());
    }

    private List<BufferRange> ranges() {
        List<Integer> bindings = new ArrayList<>(entries.keySet());
        bindings.sort(Comparator.comparing(
                        (Integer binding) -> !layout.numbers.dynamic().contains(binding))
                .thenComparing(Comparator.naturalOrder()));
        List<BufferRange> ranges = new ArrayList<>();
        for (int binding : bindings) {
            BindingResource resource = entries.get(binding);
            if (resource instanceof GpuBuffer buffer) {
                ranges.add(buffer.range(0, buffer.size()));
            } else if (resource instanceof BufferRange range) {
                ranges.add(range);
            }
        }
        return ranges;
    }

    /** A whole buffer leaves no room for an offset, so only ranges matter. */
    private void initializeDynamicBuffers() {
        for (int binding : layout.numbers.dynamic()) {
            if (entries.get(binding) instanceof BufferRange range) {
                range.buffer.initialize();
            }
        }
    }

    private static void write(Call call, MemorySegment entry, BindingResource resource) {
        switch (resource) {
            case GpuBuffer buffer -> write(call, entry, buffer.range(0, buffer.size()));
            case Texture texture -> write(call, entry, texture.view());
            case Sampler sampler -> WGPUBindGroupEntry.sampler(entry, call.use(sampler));
            case TextureView view -> {
                if (view.gpu.onOpenGl) {
                    OpenGlTextures.requireBindable(
                            view,
                            view.dimension(),
                            view.baseLayer,
                            view.texture().dimensionOnOpenGl());
                }
                WGPUBindGroupEntry.textureView(entry, call.use(view));
            }
            case BufferRange range -> {
                Rules.atLeast(range.buffer, "a bound range's size", range.size, 1);
                WGPUBindGroupEntry.buffer(entry, call.use(range.buffer));
                WGPUBindGroupEntry.offset(entry, range.offset);
                WGPUBindGroupEntry.size(entry, range.size);
            }
        }
    }
}
