package dev.swell.webgpu.internal.guards;

import dev.swell.webgpu.Limit;
import dev.swell.webgpu.internal.interop.LimitsStruct;
import dev.swell.webgpu.internal.wgsl.Evaluator;
import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.SourceException;
import dev.swell.webgpu.internal.wgsl.Type;
import dev.swell.webgpu.internal.wgsl.Value;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The limits on an entry point that wgpu does not check. Past them a driver may do anything, or end the process. */
public final class StageLimits {
    /** WebGPU rounds each workgroup variable up to this many bytes. */
    private static final int WORKGROUP_GRAIN = 16;

    /** Drivers have this many slots between two stages. wgpu counts the values, but lets each have any number. */
    private static final int INTER_STAGE_LOCATIONS = 32;

    private StageLimits() {}

    /** Throws a {@link SourceException} at what is over a limit, with these values of the overrides. */
    public static void check(Capabilities device, Wgsl shader, Node function, Map<String, Double> overrides) {
        var constants = new Evaluator(overrides);
        if (function.has("compute")) {
            workgroupMemory(device, shader, function, constants);
        } else if (function.has("vertex")) {
            locations(List.of(function.result()), INTER_STAGE_LOCATIONS, constants);
        } else {
            locations(List.of(function.result()), device.limit(Limit.MAX_COLOR_ATTACHMENTS), constants);
        }
    }

    private static void locations(List<Node> result, long count, Evaluator constants) {
        for (Node output : Wgsl.located(result)) {
            long location = constants.attribute(output, "location", 0);
            if (location >= count) {
                throw new SourceException(
                        output,
                        "@location(" + location + ") is past the last that this stage can write, " + (count - 1));
            }
        }
    }

    private static void workgroupMemory(Capabilities device, Wgsl shader, Node function, Evaluator constants) {
        List<Node> variables = new ArrayList<>();
        for (Node declaration : shader.root.children) {
            if (declaration.is(Kind.VAR) && declaration.space().equals("workgroup")) {
                variables.add(declaration);
            }
        }
        if (variables.isEmpty()) {
            return;
        }
        Set<String> reached = shader.reach(function);
        Node largest = function;
        long most = 0;
        long total = 0;
        for (Node variable : variables) {
            long bytes = reached.contains(variable.text)
                    ? Type.roundUp(size(shader, variable, constants), WORKGROUP_GRAIN)
                    : 0;
            total += bytes;
            largest = bytes > most ? variable : largest;
            most = Math.max(most, bytes);
        }
        Limit limit = Limit.MAX_COMPUTE_WORKGROUP_STORAGE_SIZE;
        if (total > device.limit(limit)) {
            throw new SourceException(
                    largest,
                    "'%s' uses %d bytes of workgroup memory, %d of them for '%s', which is over the limit %s of %d"
                            .formatted(
                                    function.text,
                                    total,
                                    most,
                                    largest.text,
                                    LimitsStruct.name(limit),
                                    device.limit(limit)));
        }
    }

    private static long size(Wgsl shader, Node variable, Evaluator constants) {
        if (!(variable.type() instanceof Type.Array(Type element, long _, Node expression)) || expression == null) {
            return variable.type().size();
        }
        Value length = constants.find(expression);
        if (length != null && length.integer() < 1) {
            throw new SourceException(
                    expression,
                    "the length of '%s' must be at least 1, but with this pipeline's overrides `%s` is %d"
                            .formatted(variable.text, shader.source(expression), length.integer()));
        }
        return length == null ? 0 : new Type.Array(element, length.integer(), null).size();
    }
}
