package dev.swell.webgpu;

import dev.swell.webgpu.PipelineDescriptor.Stage;
import dev.swell.webgpu.internal.debug.Site;
import dev.swell.webgpu.internal.repair.Instrumentation;
import dev.swell.webgpu.internal.source.Line;
import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.SourceException;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What ties one pipeline to its device's {@link DebugLog}. The pipeline gets modules of its own, and one more bind group
 * after the user's last, which passes set unseen. So reflection, layouts and bind groups are what they would be without.
 */
final class Probe {
    static final List<Integer> BINDINGS = List.of(0, 1);
    private static final int UNIFORM_BYTES = 16;

    final int group;
    private final Gpu gpu;
    private final List<Site> sites = new ArrayList<>();
    private final Set<ShaderStage> stages = EnumSet.noneOf(ShaderStage.class);
    private int firstSite = -1;

    Probe(Gpu gpu, List<Stage> all, @Nullable PipelineLayout layout) {
        this.gpu = gpu;
        var bindings = new ShaderBindings(all, layout);
        group = bindings.groups.size();
        if (layout == null && !bindings.complete) {
            throw new ValidationException("beside GLSL or SPIR-V, the pipeline needs an explicit layout");
        }
        if (group >= gpu.limit(Limit.MAX_BIND_GROUPS) + gpu.spareGroups) {
            throw new ValidationException("it needs a bind group, and the pipeline uses all " + group);
        }
    }

    /** Tells whether a stage is to be instrumented. */
    static boolean isFor(Gpu gpu, Stage stage) {
        return canWrite(gpu, stage)
                && (gpu.debugger().isChecking()
                        ? stage.function().isPresent()
                        : firstPrint(stage).isPresent());
    }

    private static boolean canWrite(Gpu gpu, Stage stage) {
        return stage.kind() != ShaderStage.VERTEX || gpu.verticesWrite;
    }

    private static Optional<Node> firstPrint(Stage stage) {
        ShaderReflection reflection = stage.module().reflection;
        return reflection == null || !reflection.shader.text.contains("debugPrintf")
                ? Optional.empty()
                : stage.function().flatMap(entry -> Instrumentation.firstPrint(reflection.shader, entry));
    }

    /** Tells of the stages of a new pipeline that would have been instrumented, had they been of another kind. */
    static void reportUnfit(Gpu gpu, List<Stage> stages) {
        for (Stage stage : stages) {
            if (stage.module().reflection == null && gpu.debugger().isChecking()) {
                unchecked(gpu, stage, 0, "is not checked, since it is not WGSL");
            } else if (!canWrite(gpu, stage)) {
                firstPrint(stage)
                        .ifPresent(print -> unchecked(
                                gpu, stage, print.start, "a vertex stage prints only with VERTEX_WRITABLE_STORAGE"));
            }
        }
    }

    /** Tells why a valid pipeline could not be instrumented. If it prints, that is an error. */
    static void reportRefusal(Gpu gpu, List<Stage> stages, ValidationException refusal) {
        String reason = refusal instanceof ShaderException placed ? placed.reason() : refusal.getMessage();
        List<Stage> wanted = stages.stream().filter(stage -> isFor(gpu, stage)).toList();
        for (Stage stage : wanted) {
            firstPrint(stage).ifPresent(print -> {
                throw stage.module().source.refusal(new SourceException(print, "debugPrintf cannot run: " + reason));
            });
        }
        Node entry = wanted.getLast().function().orElseThrow();
        unchecked(gpu, wanted.getLast(), entry.textStart, "is not checked: " + reason);
    }

    private static void unchecked(Gpu gpu, Stage stage, int index, String reason) {
        Line line = stage.module().source.sourceText().lineAt(index);
        gpu.debugger().unchecked(line.file(), line.number(), reason);
    }

    /** Returns the rewriting of a stage, which adds its sites to this probe's. */
    Instrumentation instrumentation(Stage stage, Set<Integer> halfTargets) {
        stages.add(stage.kind());
        return new Instrumentation(
                stage.module().source.sourceText(),
                stage.function().orElseThrow().text,
                group,
                sites,
                Optional.of(new Instrumentation.Options(halfTargets, !gpu.onOpenGl))
                        .filter(_ -> gpu.debugger().isChecking()));
    }

    /** Tells whether the stages have nothing to print or check, so that the pipeline is a plain one after all. */
    boolean isEmpty() {
        return sites.isEmpty();
    }

    /** Takes numbers for the sites, once all stages are rewritten, and returns the layout with the log's group added. */
    MemorySegment finish(Call call, @Nullable PipelineLayout users) {
        if (isEmpty()) {
            return call.useOrNull(users);
        }
        firstSite = gpu.debugger().log.enrol(sites);
        if (users == null) {
            return MemorySegment.NULL;
        }
        ShaderStage[] seeing = stages.toArray(ShaderStage[]::new);
        try (BindGroupLayout own = new BindGroupLayoutDescriptor()
                        .buffer(BINDINGS.getFirst(), BufferBindingType.STORAGE, seeing)
                        .buffer(BINDINGS.getLast(), BufferBindingType.UNIFORM, seeing)
                        .label("debug log")
                        .create(call);
                PipelineLayout wider = users.with(call, own)) {
            return call.use(wider);
        }
    }

    /** Returns the resources of the log's group for the next draw or dispatch of a pass. */
    BindingResource[] resources(PassEncoder<?> pass) {
        var uniform = ByteBuffer.allocate(UNIFORM_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        uniform.putInt(firstSite)
                .putInt(gpu.debugger().nextDispatch())
                .putInt(gpu.debugger().isQuiet() ? 1 : 0);
        return new BindingResource[] {gpu.debugger().log.buffer(), pass.hold(uniform.array())};
    }

    void release() {
        if (firstSite >= 0) {
            gpu.debugger().log.release(firstSite, sites.size());
        }
    }
}
