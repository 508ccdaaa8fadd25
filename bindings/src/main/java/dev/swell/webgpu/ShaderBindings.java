package dev.swell.webgpu;

import dev.swell.webgpu.ShaderReflection.Binding;
import dev.swell.webgpu.internal.guards.BindingNumbers;
import dev.swell.webgpu.internal.wgsl.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a pipeline's shaders call each of its bindings. It is immutable. */
final class ShaderBindings {
    /** A declared binding. It is {@code measured} if the entry point, or a check in it, may take its {@code arrayLength}. */
    record Slot(Binding binding, ShaderReflection shader, boolean used, boolean measured) {
        String name() {
            return binding.name();
        }

        DataLayout layout() {
            return shader.layoutOf(name());
        }

        @Override
        public String toString() {
            return "'" + name() + "' (" + binding.type() + ")";
        }
    }

    /** For each needed number, {@code slots} has what the shaders declare there, those that they use first. */
    record Group(BindingNumbers numbers, List<List<Slot>> slots) {}

    final List<Group> groups = new ArrayList<>();
    final List<ShaderReflection> shaders = new ArrayList<>();

    /** Whether every stage is WGSL. */
    final boolean complete;

    private final Map<String, List<Slot>> byName = new LinkedHashMap<>();
    private final Map<String, ShaderReflection> pushConstants = new HashMap<>();

    ShaderBindings(List<PipelineDescriptor.Stage> stages, @Nullable PipelineLayout layout) {
        List<Slot> slots = new ArrayList<>();
        for (PipelineDescriptor.Stage stage : stages) {
            stage.function().ifPresent(function -> read(stage.module(), function, slots));
        }
        complete = shaders.size() == stages.size();
        slots.sort(Comparator.comparing(slot -> !slot.used()));
        slots.forEach(slot ->
                byName.computeIfAbsent(slot.name(), _ -> new ArrayList<>()).add(slot));
        int count = layout != null
                ? layout.groups.size()
                : slots.stream()
                        .filter(Slot::used)
                        .mapToInt(slot -> slot.binding().group() + 1)
                        .max()
                        .orElse(0);
        for (int index = 0; index < count; index++) {
            int group = index;
            List<Slot> members = slots.stream()
                    .filter(slot -> slot.binding().group() == group)
                    .toList();
            BindingNumbers numbers = layout != null
                    ? layout.groups.get(index)
                    : complete
                            ? new BindingNumbers(
                                    numbers(members.stream().filter(Slot::used)), numbers(members.stream()), Set.of())
                            : BindingNumbers.UNKNOWN;
            groups.add(new Group(
                    numbers,
                    numbers.needed().stream()
                            .map(number -> members.stream()
                                    .filter(slot -> slot.binding().binding() == number)
                                    .toList())
                            .toList()));
        }
    }

    private void read(ShaderModule module, Node entryPoint, List<Slot> slots) {
        ShaderReflection shader = module.reflection();
        shaders.add(shader);
        Set<String> reached = shader.shader.reach(entryPoint);
        for (Binding binding : shader.bindings()) {
            boolean used = reached.contains(binding.name());
            boolean measured = used
                    && reached.contains("arrayLength")
                    && shader.shader.all(Node.Kind.CALL).stream().anyMatch(call -> mayMeasure(call, binding));
            slots.add(new Slot(
                    binding,
                    shader,
                    used,
                    measured || (used && module.gpu.debugger().isChecking())));
        }
        shader.shader.root.children.stream()
                .filter(node -> node.space().equals("push_constant") && reached.contains(node.text))
                .forEach(node -> pushConstants.put(node.text, shader));
    }

    /** A pointer that has a name of its own may be to any binding. */
    private static boolean mayMeasure(Node call, Binding binding) {
        if (!call.callsBuiltIn("arrayLength")) {
            return false;
        }
        Node root = call.last();
        while (!root.is(Node.Kind.NAME) && !root.children.isEmpty()) {
            root = root.child(0);
        }
        Node declaration = root.declaration();
        return declaration == null || !declaration.is(Node.Kind.VAR) || root.text.equals(binding.name());
    }

    private static List<Integer> numbers(Stream<Slot> slots) {
        return slots.map(slot -> slot.binding().binding()).distinct().sorted().toList();
    }

    BindingNumbers numbers(int group) {
        return group < groups.size() ? groups.get(group).numbers() : BindingNumbers.UNKNOWN;
    }

    /** Returns the layout of the push constants, if they have this name. */
    @Nullable
    DataLayout pushConstants(String name) {
        ShaderReflection shader = pushConstants.get(name);
        return shader == null ? null : shader.layoutOf(name);
    }

    /** Returns the declarations of a name, of which each stage may have one. */
    List<Slot> slots(Pipeline pipeline, String name) {
        if (!complete) {
            throw new ValidationException(pipeline, "only WGSL can be bound by name; use setBindGroup");
        }
        List<Slot> slots = byName.get(name);
        if (slots == null) {
            throw new ValidationException(pipeline, "no binding is named '" + name + "'; there are " + byName.keySet());
        }
        return slots;
    }
}
