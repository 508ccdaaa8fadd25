package dev.swell.webgpu;

import dev.swell.webgpu.ShaderBindings.Slot;
import dev.swell.webgpu.internal.guards.Rules;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one pass has bound by name. It becomes bind groups just before a draw or a dispatch needs them. */
final class NamedBindings {
    /**
     * What a name stands for.
     *
     * @param roomy the same for a shader that does not ask for its length. See {@link BoundValues}
     * @param packedAs null unless the resource holds a Java value
     * @param turn counts the binds up to this
     */
    private record Bound(
            BindingResource resource,
            BindingResource roomy,
            @Nullable DataLayout packedAs,
            int turn) {}

    private record Pushed(MemorySegment bytes, DataLayout packedAs) {}

    private final PassEncoder<?> pass;
    private final Map<String, Bound> bound = new HashMap<>();

    /** The pipeline whose groups are set, but for those with a bit in {@link #changed}. */
    private @Nullable Pipeline applied;

    private long changed;
    private int turn;

    /** For each group that was set by its index, the turn just before that. */
    private final Map<Integer, Integer> setAfter = new HashMap<>(0);

    private final Map<String, Pushed> pushed = new HashMap<>(0);

    NamedBindings(PassEncoder<?> pass) {
        this.pass = pass;
    }

    void bind(Pipeline pipeline, String name, Object value) {
        DataLayout constants = pipeline.bindings().pushConstants(name);
        if (constants != null) {
            byte[] bytes = constants.pack(value);
            var padded = MemorySegment.ofArray(Arrays.copyOf(bytes, (int) Rules.roundUp(bytes.length, Integer.BYTES)));
            pass.setPushConstants(0, padded);
            pushed.put(name, new Pushed(padded, constants));
            return;
        }
        List<Slot> slots = pipeline.bindings().slots(pipeline, name);
        Slot slot = slots.getFirst();
        bound.put(
                name,
                value instanceof BindingResource resource
                        ? new Bound(checked(slot, resource), resource, null, ++turn)
                        : packed(slot, value, isMeasured(slots)));
        applied = pipeline.equals(applied) ? applied : null;
        for (int i = 0; i < slots.size(); i++) {
            changed |= 1L << slots.get(i).binding().group();
        }
    }

    void setByIndex(int group) {
        setAfter.put(group, turn);
    }

    /** wgpu zeroes push constants as soon as a pipeline of another layout is set, even if it never runs. */
    void pipelineChanged() {
        if (!pushed.isEmpty()) {
            forgetGroups();
        }
    }

    /** Has the next draw or dispatch set everything anew. */
    void forgetGroups() {
        applied = null;
    }

    private static boolean isMeasured(List<Slot> slots) {
        for (int i = 0; i < slots.size(); i++) {
            if (slots.get(i).measured()) {
                return true;
            }
        }
        return false;
    }

    private Bound packed(Slot slot, Object value, boolean measured) {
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
            throw new ValidationException(
                    pass, slot + " needs at least " + layout.size() + " bytes, but its array has too few elements");
        }
        if (!layout.isRuntimeSized() || pass instanceof RenderBundleEncoder) { // A bundle's lengths never change.
            BufferRange range = pass.hold(bytes);
            return new Bound(range, range, layout, ++turn);
        }
        BoundValues.Held held = pass.pending.values().addArray(bytes, measured);
        return new Bound(held.exact(), held.roomy(), layout, ++turn);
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
        long wanted = pipeline.equals(applied) ? changed : -1;
        if (wanted == 0 || !pipeline.bindings().complete) {
            return;
        }
        if (!pushed.isEmpty() && !pipeline.equals(applied)) {
            pushAgain(pipeline);
        }
        List<ShaderBindings.Group> groups = pipeline.bindings().groups;
        applied = null;
        for (int index = 0; index < groups.size(); index++) {
            long bit = 1L << index;
            if ((wanted & bit) != 0 && ((pass.groupsSetByIndex & bit) == 0 || isBoundSince(index, groups.get(index)))) {
                set(pipeline, index, groups.get(index));
                pass.groupsSetByIndex &= ~bit;
            }
        }
        applied = pipeline;
        changed = 0;
    }

    private void pushAgain(Pipeline pipeline) {
        pushed.forEach((name, value) -> {
            DataLayout layout = pipeline.bindings().pushConstants(name);
            if (layout != null) {
                requireSame("'" + name + "'", value.packedAs().matches(layout));
                pass.setPushConstants(0, value.bytes());
            }
        });
    }

    private void requireSame(Object variable, boolean same) {
        if (!same) {
            throw new ValidationException(
                    pass, variable + " was given its value under a pipeline that declares it otherwise; bind it again");
        }
    }

    private boolean isBoundSince(int index, ShaderBindings.Group group) {
        int since = setAfter.getOrDefault(index, 0);
        return group.slots().stream()
                .flatMap(List::stream)
                .filter(Slot::used)
                .flatMap(slot -> Stream.ofNullable(bound.get(slot.name())))
                .anyMatch(found -> found.turn() > since);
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
                DataLayout packedAs = found.packedAs();
                requireSame(
                        slot,
                        packedAs == null
                                || (slot.binding().buffer().orElse(BufferBindingType.STORAGE)
                                                != BufferBindingType.STORAGE
                                        && packedAs.matches(slot.layout())));
                return isMeasured(slots) ? found.resource() : found.roomy();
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
