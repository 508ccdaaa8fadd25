package dev.swell.webgpu;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The bind groups that a device has made for {@link PassEncoder#bind}. One goes when its layout or any of its resources
 * is closed, so it never keeps memory alive, or when many newer ones have come since it was last used.
 */
final class BindGroupCache {
    /** Room for a frame of this many different groups, or twice as many as the last sweep left. */
    private static final int FIRST_SWEEP = 1 << 15;

    /** The resources are those of the layout's needed bindings, in order. */
    private static final class Key {
        final BindGroupLayout layout;
        final BindingResource[] resources;
        private final int hash;

        Key(BindGroupLayout layout, BindingResource[] resources) {
            this.layout = layout;
            this.resources = resources;
            int sum = layout.hashCode();
            for (BindingResource resource : resources) {
                sum = 31 * sum
                        + owner(resource).hashCode()
                        + (resource instanceof BufferRange range ? Long.hashCode(range.offset >> 4) : 0);
            }
            hash = sum;
        }

        List<GpuObject> owners() {
            return Stream.concat(Stream.of(layout), Stream.of(resources).map(Key::owner))
                    .toList();
        }

        private static GpuObject owner(BindingResource resource) {
            return resource instanceof BufferRange range ? range.buffer : (GpuObject) resource;
        }

        @Override
        public boolean equals(Object other) {
            if (!(other instanceof Key key) || !layout.equals(key.layout) || resources.length != key.resources.length) {
                return false;
            }
            for (int i = 0; i < resources.length; i++) {
                boolean same = (resources[i] instanceof BufferRange a && key.resources[i] instanceof BufferRange b)
                        ? a.buffer.equals(b.buffer) && a.offset == b.offset && a.size == b.size
                        : resources[i].equals(key.resources[i]);
                if (!same) {
                    return false;
                }
            }
            return true;
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }

    // All are guarded by this. Groups are made and closed outside the lock, since both may take the queue's.
    private final Map<Key, BindGroup> groups = new HashMap<>();
    private final Map<GpuObject, Set<Key>> byOwner = new HashMap<>();
    private int nextSweep = FIRST_SWEEP;

    /** Returns a group of {@code resources}, which are at {@code numbers}. It is valid until {@code call} closes. */
    BindGroup use(Call call, BindGroupLayout layout, List<Integer> numbers, BindingResource[] resources) {
        var key = new Key(layout, resources);
        synchronized (this) {
            BindGroup known = groups.get(key);
            if (known != null) {
                call.use(known);
                known.usedSinceSweep = true;
                return known;
            }
        }
        var descriptor = new BindGroupDescriptor(layout);
        for (int i = 0; i < resources.length; i++) {
            descriptor.entry(numbers.get(i), resources[i]);
        }
        BindGroup fresh = GpuObject.prepared(GpuObject.keptByDevice(call.gpu.createBindGroup(descriptor)), call::use);
        add(key, fresh).forEach(BindGroup::close);
        for (GpuObject owner : key.owners()) {
            if (owner.isClosed()) { // Another thread closed it too soon to find this group.
                forget(owner);
            }
        }
        return fresh;
    }

    /** Returns the groups to close. */
    private synchronized List<BindGroup> add(Key key, BindGroup group) {
        if (groups.containsKey(key)) {
            return List.of(group);
        }
        List<BindGroup> stale = new ArrayList<>();
        if (groups.size() >= nextSweep) {
            stale = remove(groups.entrySet().stream()
                    .filter(entry -> !entry.getValue().usedSinceSweep)
                    .map(Map.Entry::getKey)
                    .toList());
            groups.values().forEach(kept -> kept.usedSinceSweep = false);
            nextSweep = Math.max(FIRST_SWEEP, 2 * groups.size());
        }
        groups.put(key, group);
        for (GpuObject owner : key.owners()) {
            owner.inCachedGroup = true;
            byOwner.computeIfAbsent(owner, _ -> new HashSet<>()).add(key);
        }
        return stale;
    }

    /** Closes the groups that hold an object. */
    void forget(GpuObject owner) {
        List<BindGroup> stale;
        synchronized (this) {
            stale = remove(List.copyOf(byOwner.getOrDefault(owner, Set.of())));
        }
        stale.forEach(BindGroup::close);
    }

    private List<BindGroup> remove(List<Key> keys) {
        List<BindGroup> removed = new ArrayList<>();
        for (Key key : keys) {
            removed.add(requireNonNull(groups.remove(key)));
            for (GpuObject owner : key.owners()) {
                byOwner.computeIfPresent(owner, (_, held) -> held.remove(key) && held.isEmpty() ? null : held);
            }
        }
        return removed;
    }
}
