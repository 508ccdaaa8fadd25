package dev.swell.webgpu.internal.uniformity;

import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.SourceException;
import dev.swell.webgpu.internal.wgsl.Type;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Refuses a barrier that only some of a workgroup's threads may reach. Each function is analysed once. */
public final class Uniformity {
    private static final Set<String> BARRIERS =
            Set.of("workgroupBarrier", "storageBarrier", "textureBarrier", "workgroupUniformLoad");

    private final Wgsl shader;
    private final Map<Node, Summary> summaries = new HashMap<>();

    private Uniformity(Wgsl shader) {
        this.shader = shader;
    }

    /** Throws a {@link SourceException} at the first such barrier. What else is invalid is left for wgpu to find. */
    public static void check(Wgsl shader) {
        for (Node call : shader.all(Kind.CALL)) {
            if (isBarrier(call)) {
                shader.all(Kind.FUNCTION).forEach(new Uniformity(shader)::summary);
                return;
            }
        }
    }

    static boolean isBarrier(Node call) {
        return call.declaration() == null && BARRIERS.contains(call.text);
    }

    Summary summary(Node function) {
        Summary summary = summaries.get(function);
        if (summary == null) {
            summary = new Summary();
            summaries.put(function, summary); // A function that calls itself, which is invalid, meets it empty.
            analyse(function, summary);
        }
        return summary;
    }

    private void analyse(Node function, Summary summary) {
        var flow = new ValueFlow(this, function, summary);
        Dependency result = new ControlFlow(flow).function(function);
        Set<Dependency> seen = new HashSet<>();
        for (ValueFlow.Demand demand : flow.demands) {
            for (Dependency.End end : demand.uniform().ends(seen)) {
                Node cause = end.source().cause();
                if (cause != null) {
                    throw refusal(demand.barrier(), end.branch(), cause);
                }
                summary.needs.add(new Summary.Need(demand.barrier(), end));
            }
        }
        summary.result.addAll(result.ends(new HashSet<>()));
        for (Node parameter : function.parameters()) {
            Dependency left = flow.variables.get(parameter);
            if (left != null) {
                summary.written.put(parameter, left.ends(new HashSet<>()));
            }
        }
    }

    private SourceException refusal(Node barrier, @Nullable Node branch, Node cause) {
        String rule = branch == null
                ? "needs the same pointer in every thread of a workgroup, but this one"
                : "must be reached by every thread of a workgroup or by none, but the `%s` on line %d"
                        .formatted(branch.is(Kind.BREAK_IF) ? "break if" : branch.text, shader.line(branch.textStart));
        return new SourceException(
                barrier,
                "`%s` %s depends on `%s` on line %d, which can differ between threads%s"
                        .formatted(barrier.text, rule, cause.text, shader.line(cause.start), cure(cause, branch)));
    }

    private static String cure(Node cause, @Nullable Node branch) {
        if (cause.space().equals("workgroup")) {
            return "; read it with workgroupUniformLoad";
        } else if (cause.space().equals("storage")) {
            return "; take it from a uniform or a read-only buffer, or share it with workgroupUniformLoad";
        } else if (cause.space().isEmpty() && cause.is(Kind.NAME) && cause.type() instanceof Type.Struct) {
            return "; a struct of built-in values counts as one, so give workgroup_id a parameter of its own";
        }
        return branch == null ? "" : "; let every thread come to the barrier, and guard only the work around it";
    }
}
