package dev.swell.webgpu;

import dev.swell.webgpu.ShaderBindings.Slot;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What one pass has bound by name. It becomes bind groups just before a draw or a dispatch needs them. */
final class NamedBindings {
    /** {@code packedAs} is null unless the resource holds a Java value. */
    private record Bound(BindingResource resource, @Nullable DataLayout packedAs) {}

    private final PassEncoder<?> pass;
    private final Map<String, Bound> bound = new HashMap<>();

    /** The pipeline whose groups are set, but for those with a bit in {@link #changed}. */
    private @Nullable Pipeline applied;

    private long changed;

    NamedBindings(PassEncoder<?> pass) {
        this.pass = pass;
    }

    void bind(Pipeline pipeline, String name, Object value) {
        List<Slot> slots = pipeline.bindings().slots(pipeline, name);
        Slot slot = slots.getFirst();
        bound.put(
                name,
                value instanceof BindingResource resource
                        ? new Bound(checked(slot, resource), null)
                        : packed(slot, value));
        applied = pipeline.equals(applied) ? applied : null;
        for (int i = 0; i < slots.size(); i++) {
            long group = 1L << slots.get(i).binding().group();
            changed |= group;
            pass.groupsSetByIndex &= slots.get(i).used() ? ~group : -1;
        }
    }

    private Bound packed(Slot slot, Object value) {
        BufferBindingType type = slot.binding().buffer().orElse(null);
        if (type == null || type == BufferBindingType.STORAGE) {
            throw new ValidationException(
                    pass,
                    slot
                            + (type == null
                                    ? " needs a texture or a sampler"
                                    : " is read_write, so it needs a buffer to keep what is written")
                            + ", but was given a " + value.getClass().getSimpleName());
        }
        DataLayout layout = slot.layout();
        byte[] bytes = layout.pack(value);
        if (bytes.length < layout.size()) {
            throw new ValidationException(pass, slot + " needs at least one element in its array");
        }
        return new Bound(pass.hold(bytes), layout);
    }

    private BindingResource checked(Slot slot, BindingResource resource) {
        BufferBindingType type = slot.binding().buffer().orElse(null);
        GpuBuffer buffer = resource instanceof BufferRange range
                ? range.buffer
                : resource instanceof GpuBuffer whole ? whole : null;
        if ((type != null) != (buffer != null)
                || slot.binding().type().startsWith("sampler") != (resource instanceof Sampler)) {
            throw new ValidationException(pass, slot + " cannot be given " + (buffer != null ? buffer : resource));
        }
        return resource;
    }

    void apply(Pipeline pipeline) {
        long wanted = (pipeline.equals(applied) ? changed : -1) & ~pass.groupsSetByIndex;
        if (wanted == 0 || !pipeline.bindings().complete) {
            return;
        }
        List<ShaderBindings.Group> groups = pipeline.bindings().groups;
        applied = null;
        for (int index = 0; index < groups.size(); index++) {
            if ((wanted & (1L << index)) != 0) {
                set(pipeline, index, groups.get(index));
            }
        }
        applied = pipeline;
        changed = 0;
    }

    private void set(Pipeline pipeline, int index, ShaderBindings.Group group) {
        var resources = new BindingResource[group.slots().size()];
        for (int i = 0; i < resources.length; i++) {
            resources[i] = find(group, index, i);
        }
        try {
            pass.setCachedGroup(
                    index, pipeline.getBindGroupLayout(index), group.numbers().needed(), resources);
        } catch (ValidationException e) {
            // wgpu's checks know bindings by number only.
            String names = IntStream.range(0, resources.length)
                    .mapToObj(i -> "@binding(" + group.numbers().needed().get(i) + ") is '"
                            + group.slots().get(i).getFirst().name() + "'")
                    .collect(Collectors.joining(", "));
            String cure = String.valueOf(e.getMessage())
                            .matches(".*(?i)(max_?storage_?buffer_?binding_?size|max_\\*_buffer_binding_size).*")
                    ? "; see dispatchInSlices"
                    : "";
            throw new ValidationException(pass, e.getMessage() + " (in @group(" + index + "), " + names + ")" + cure);
        }
    }

    private BindingResource find(ShaderBindings.Group group, int index, int place) {
        List<Slot> slots = group.slots().get(place);
        for (int i = 0; i < slots.size(); i++) {
            Slot slot = slots.get(i);
            // A name that this pipeline does not use may be bound for another, which has it at the same number.
            Bound found = slot.used() || !slots.getFirst().used() ? bound.get(slot.name()) : null;
            if (found != null) {
                if (found.packedAs() != null && !found.packedAs().matches(slot.layout())) {
                    throw new ValidationException(
                            pass,
                            slot + " was given its value under a pipeline that lays it out otherwise; bind it again");
                }
                return found.resource();
            }
        }
        throw new ValidationException(
                pass,
                slots.isEmpty()
                        ? "the layout has @group(" + index + ") @binding("
                                + group.numbers().needed().get(place)
                                + "), which has no name in the shader; use setBindGroup for that group"
                        : "nothing is bound to " + slots.getFirst() + "; call bind(\""
                                + slots.getFirst().name() + "\", ...) in this pass");
    }

    /** Returns the part of a buffer that a runtime-sized array is bound to. */
    BufferRange array(Pipeline pipeline, String name) {
        Slot slot = pipeline.bindings().slots(pipeline, name).getFirst();
        Bound found = bound.get(name);
        if (slot.binding().buffer().isEmpty()
                || slot.layout().kind() != DataLayout.Kind.ARRAY
                || slot.layout().length() > 0) {
            throw new ValidationException(
                    pass, slot + " is not a runtime-sized array, so it cannot be cut into slices");
        }
        if (found == null) {
            throw new ValidationException(pass, "nothing is bound to " + slot + "; bind it before dispatchInSlices");
        }
        return found.resource() instanceof GpuBuffer whole
                ? whole.range(0, whole.size())
                : (BufferRange) found.resource();
    }
}
