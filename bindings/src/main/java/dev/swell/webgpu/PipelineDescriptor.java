package dev.swell.webgpu;

import static java.util.Objects.requireNonNull;

import dev.swell.webgpu.ffi.WGPUConstantEntry;
import dev.swell.webgpu.ffi.WGPUProgrammableStageDescriptor;
import dev.swell.webgpu.internal.DeepStack;
import dev.swell.webgpu.internal.errors.CompilerGaps;
import dev.swell.webgpu.internal.errors.FaultLocator;
import dev.swell.webgpu.internal.guards.StageLimits;
import dev.swell.webgpu.internal.interop.Structs;
import dev.swell.webgpu.internal.repair.Instrumentation;
import dev.swell.webgpu.internal.repair.Repairs;
import dev.swell.webgpu.internal.wgsl.Evaluator;
import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.SourceException;
import dev.swell.webgpu.internal.wgsl.Value;
import java.lang.foreign.MemorySegment;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What compute and render pipelines have in common.
 *
 * @param <T> the builder's own type
 */
public abstract sealed class PipelineDescriptor<T extends PipelineDescriptor<T>> extends Descriptor<T>
        permits ComputePipelineDescriptor, RenderPipelineDescriptor {
    /** With no entry point, wgpu takes the module's only one for the stage. */
    record Stage(
            ShaderStage kind, ShaderModule module, @Nullable String entryPoint) {
        Stage {
            requireNonNull(module);
        }

        /** Returns the entry point, unless the source is not WGSL or has no such one, which wgpu reports. */
        Optional<Node> function() {
            List<Node> functions = module.reflection == null ? List.of() : module.reflection.functions(kind);
            return functions.stream()
                    .filter(function -> entryPoint == null ? functions.size() == 1 : function.text.equals(entryPoint))
                    .findFirst();
        }
    }

    /**
     * One try at making a pipeline.
     *
     * @param fixOverrides whether overrides become constants. See {@link Repairs#fixOverrides}
     * @param probe given if the pipeline is to print or be checked
     */
    record Attempt(boolean fixOverrides, @Nullable Probe probe) {}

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

    /** Returns the locations whose targets hold 16-bit floats. */
    Set<Integer> halfTargets() {
        return Set.of();
    }

    /** Runs {@code create} until an attempt succeeds, or throws what is wrong with the user's own shaders. */
    final <P extends Pipeline> P build(Gpu gpu, BiFunction<Call, Attempt, P> create) {
        long length = stages().stream()
                .mapToLong(stage -> stage.module().code.text().length()
                        + stage.module().source.length())
                .sum();
        return DeepStack.run(length, () -> {
            stages().forEach(stage -> requireWithinLimits(gpu, stage));
            boolean probed = stages().stream().anyMatch(stage -> Probe.isFor(gpu, stage));
            try {
                return GpuObject.prepared(build(gpu, create, probed), _ -> Probe.reportUnfit(gpu, stages()));
            } catch (ValidationException e) {
                if (!probed) {
                    throw e;
                }
                return GpuObject.prepared(build(gpu, create, false), _ -> Probe.reportRefusal(gpu, stages(), e));
            }
        });
    }

    private <P extends Pipeline> P build(Gpu gpu, BiFunction<Call, Attempt, P> create, boolean probed) {
        for (boolean fixOverrides = false; ; fixOverrides = true) {
            Probe probe = probed ? new Probe(gpu, stages(), layout) : null;
            var attempt = new Attempt(fixOverrides, probe);
            try {
                return gpu.create(call -> create.apply(call, attempt));
            } catch (ValidationException e) {
                if (probe != null) {
                    probe.release();
                }
                if (fixOverrides
                        || !String.valueOf(e.getMessage()).contains("Pipeline constant error")
                        || stages().stream().noneMatch(this::canFixOverrides)) {
                    throw placed(e);
                }
            }
        }
    }

    /** Returns the layout's handle, or null for an automatic one. The stages must have been written. */
    final MemorySegment layoutHandle(Call call, Attempt attempt) {
        return attempt.probe() != null ? attempt.probe().finish(call, layout) : call.useOrNull(layout);
    }

    private void requireWithinLimits(Gpu gpu, Stage stage) {
        try {
            stage.function()
                    .ifPresent(function -> StageLimits.check(
                            gpu.capabilities, stage.module().reflection().shader, function, constants(stage)));
        } catch (SourceException e) {
            throw stage.module().source.refusal(e);
        }
    }

    /** Gives a refusal its line, if it is about a part of a shader. */
    private ValidationException placed(ValidationException refusal) {
        if (refusal instanceof ShaderException) {
            return refusal;
        }
        String message = String.valueOf(refusal.getMessage());
        String reason = CompilerGaps.explain(message);
        for (Stage stage : stages()) {
            Optional<SourceException> fault = stage.function()
                    .filter(_ -> isAbout(stage, message))
                    .flatMap(function -> FaultLocator.ofStage(
                            stage.module().reflection().shader, function, constants(stage), reason));
            if (fault.isPresent()) {
                return stage.module().source.refusal(fault.orElseThrow());
            }
        }
        return reason.equals(message)
                ? refusal
                : stages().getLast().module().source.refusal(new SourceException(-1, -1, reason));
    }

    /** The first stage that a message names is the one at fault. */
    private static boolean isAbout(Stage stage, String message) {
        Matcher named = Pattern.compile("(?i)\\b(vertex|fragment)(?: stage| input|\\)? shader)")
                .matcher(message);
        return !named.find() || named.group(1).equalsIgnoreCase(stage.kind().name());
    }

    private boolean canFixOverrides(Stage stage) {
        return overridesInUse(stage).isPresent();
    }

    /** Returns the values of the overrides that a stage uses, if each has one that fits its type. */
    private Optional<Map<String, Double>> overridesInUse(Stage stage) {
        ShaderReflection reflection = stage.module().reflection;
        if (reflection == null || stage.function().isEmpty()) {
            return Optional.empty();
        }
        Set<String> reached = reflection.shader.reach(stage.function().orElseThrow());
        var evaluator = new Evaluator(constants(stage));
        Map<String, Double> values = new LinkedHashMap<>();
        for (Node override : reflection.shader.all(Node.Kind.OVERRIDE)) {
            if (reached.contains(override.text)) {
                Value value = evaluator.find(override);
                if (value == null) {
                    return Optional.empty();
                }
                values.put(override.text, value.real());
            }
        }
        return Optional.of(values);
    }

    final void requireKnownConstants(String subject) {
        for (String key : constants.keySet()) {
            if (stages().stream().allMatch(stage -> name(stage, key).isEmpty())) {
                Set<String> declared = new TreeSet<>();
                stages().forEach(
                                stage -> stage.module().reflection().overrides().forEach(o -> declared.add(o.name())));
                throw new ValidationException(subject, "no override is named '" + key + "'; there are " + declared);
            }
        }
    }

    /** Returns the constants of one stage, by name. */
    final Map<String, Double> constants(Stage stage) {
        Map<String, Double> byName = new LinkedHashMap<>();
        constants.forEach((key, value) -> name(stage, key).ifPresent(name -> byName.put(name, value)));
        return byName;
    }

    private static Optional<String> name(Stage stage, String nameOrId) {
        ShaderReflection reflection = stage.module().reflection;
        return reflection == null
                ? Optional.of(nameOrId)
                : reflection.overrides().stream()
                        .filter(override -> override.name().equals(nameOrId)
                                || key(override).equals(nameOrId))
                        .map(ShaderReflection.OverrideConstant::name)
                        .findFirst();
    }

    /** wgpu knows an override by its id, if it has one. */
    private static String key(ShaderReflection.OverrideConstant override) {
        return override.id().isPresent() ? Integer.toString(override.id().getAsInt()) : override.name();
    }

    /** Fills the fields of a {@code WGPUProgrammableStageDescriptor}, with which the vertex and fragment states begin. */
    final void write(Call call, MemorySegment struct, Stage stage, Attempt attempt) {
        Map<String, Double> values = constants(stage);
        MemorySegment module = call.use(stage.module());
        ShaderReflection reflection = stage.module().reflection;
        Map<String, Double> fixed =
                reflection != null && (attempt.fixOverrides() || Repairs.foldsOverridesWrongly(reflection.shader))
                        ? overridesInUse(stage).orElse(null)
                        : null;
        Instrumentation debugging = attempt.probe() != null && Probe.isFor(call.gpu, stage)
                ? attempt.probe()
                        .instrumentation(stage, stage.kind() == ShaderStage.FRAGMENT ? halfTargets() : Set.of())
                : null;
        if (fixed != null || debugging != null) {
            try (ShaderModule own =
                    stage.module().source.create(call, stage.module().reflection().shader, fixed, debugging)) {
                module = call.use(own);
            }
        }
        if (fixed != null) {
            values.clear();
        } else if (reflection != null && !values.isEmpty()) {
            reflection.overrides().stream()
                    .filter(override -> values.containsKey(override.name()))
                    .forEach(override -> values.put(key(override), values.remove(override.name())));
        }
        MemorySegment array = WGPUConstantEntry.allocateArray(values.size(), call);
        int count = 0;
        for (Map.Entry<String, Double> value : values.entrySet()) {
            MemorySegment entry = WGPUConstantEntry.asSlice(array, count++);
            Structs.string(call, WGPUConstantEntry.key(entry), value.getKey());
            WGPUConstantEntry.value(entry, value.getValue());
        }
        WGPUProgrammableStageDescriptor.module(struct, module);
        Structs.string(call, WGPUProgrammableStageDescriptor.entryPoint(struct), stage.entryPoint());
        WGPUProgrammableStageDescriptor.constantCount(struct, count);
        WGPUProgrammableStageDescriptor.constants(struct, array);
    }
}
