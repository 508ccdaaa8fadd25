package dev.swell.host;

import dev.swell.webgpu.BindGroup;
import dev.swell.webgpu.BindGroupDescriptor;
import dev.swell.webgpu.BindGroupLayout;
import dev.swell.webgpu.BindingResource;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuObject;
import java.util.HashMap;
import java.util.Map;

/** Keeps bind groups for as long as what they bind, so that a steady frame creates none. */
final class BindGroups implements AutoCloseable {
    private record Key(BindGroupLayout layout, Map<Integer, BindingResource> entries) {
        boolean isStale() {
            return entries.values().stream().anyMatch(entry -> entry instanceof GpuObject object && object.isClosed());
        }
    }

    private final Gpu gpu;
    private final Map<Key, BindGroup> groups = new HashMap<>();

    BindGroups(Gpu gpu) {
        this.gpu = gpu;
    }

    BindGroup get(BindGroupLayout layout, Map<Integer, BindingResource> entries) {
        Key key = new Key(layout, entries);
        BindGroup group = groups.get(key);
        if (group == null) {
            // A group keeps the memory of what it binds, closed or not.
            groups.keySet().stream()
                    .filter(Key::isStale)
                    .toList()
                    .forEach(stale -> groups.remove(stale).close());
            BindGroupDescriptor descriptor = new BindGroupDescriptor(layout);
            entries.forEach(descriptor::entry);
            group = gpu.createBindGroup(descriptor);
            groups.put(key, group);
        }
        return group;
    }

    @Override
    public void close() {
        groups.values().forEach(BindGroup::close);
        groups.clear();
    }
}
