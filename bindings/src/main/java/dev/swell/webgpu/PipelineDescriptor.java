package dev.swell.webgpu;

import static java.util.Objects.requireNonNull;

import dev.swell.webgpu.ffi.WGPUConstantEntry;
import dev.swell.webgpu.ffi.WGPUProgrammableStageDescriptor;
import java.lang.foreign.MemorySegment;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * What compute and render pipelines have in common.
 *
 * @param <T> the builder's own type
 */
public abstract sealed class PipelineDescriptor<T extends PipelineDescriptor<T>> extends Descriptor<T>
        permits ComputePipelineDescriptor, RenderPipelineDescriptor {
    /** With no entry point, wgpu takes the module's only one for the stage. */
    record Stage(ShaderModule module, @Nullable String entryPoint) {
        Stage {
            requireNonNull(module);
        }
    }

    @Nullable
    PipelineLayout layout;

    private final Map<String, Double> constants = new LinkedHashMap<>();

    PipelineDescriptor() {}

    /** Sets an explicit layout. The default is an automatic one, worked out from the shaders. */
    public final T layout(PipelineLayout layout) {
        this.layout = requireNonNull(layout);
        return self();
    }

    /**
     * Sets an {@code override} constant, by name or by id, in every stage that declares it. For a {@code bool}, 0 is
     * false. A name that no WGSL stage declares is an error.
     */
    public final T constant(String name, double value) {
        constants.put(requireNonNull(name), value);
        return self();
    }

    abstract List<Stage> stages();

    final long sourceLength() {
        return stages().stream().mapToLong(stage -> stage.module().sourceLength).sum();
    }

    final void requireKnownConstants(String subject) {
        for (String name : constants.keySet()) {
            if (stages().stream().allMatch(stage -> key(stage, name).isEmpty())) {
                Set<String> declared = new TreeSet<>();
                stages().forEach(stage ->
                        declared.addAll(requireNonNull(stage.module().outline).overrideNames()));
                throw new ValidationException(subject, "no override is named '" + name + "'; there are " + declared);
            }
        }
    }

    /** Returns the constants of one stage, by the keys that wgpu knows them by. */
    final Map<String, Double> constants(Stage stage) {
        Map<String, Double> byKey = new LinkedHashMap<>();
        constants.forEach((name, value) -> key(stage, name).ifPresent(key -> byKey.put(key, value)));
        return byKey;
    }

    private static Optional<String> key(Stage stage, String name) {
        WgslOutline outline = stage.module().outline;
        return outline == null ? Optional.of(name) : outline.key(name);
    }

    /** Fills the fields of a {@code WGPUProgrammableStageDescriptor}, with which the vertex and fragment states begin. */
    final void write(Call call, MemorySegment struct, Stage stage) {
        Map<String, Double> values = constants(stage);
        MemorySegment array = WGPUConstantEntry.allocateArray(values.size(), call);
        int count = 0;
        for (Map.Entry<String, Double> value : values.entrySet()) {
            MemorySegment entry = WGPUConstantEntry.asSlice(array, count++);
            Structs.string(call, WGPUConstantEntry.key(entry), value.getKey());
            WGPUConstantEntry.value(entry, value.getValue());
        }
        WGPUProgrammableStageDescriptor.module(struct, call.use(stage.module()));
        Structs.string(call, WGPUProgrammableStageDescriptor.entryPoint(struct), stage.entryPoint());
        WGPUProgrammableStageDescriptor.constantCount(struct, count);
        WGPUProgrammableStageDescriptor.constants(struct, array);
    }
}
