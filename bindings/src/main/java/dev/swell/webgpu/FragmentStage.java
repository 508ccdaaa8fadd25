package dev.swell.webgpu;

import dev.swell.webgpu.PipelineDescriptor.Stage;
import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Type;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a WGSL module's fragment entry points mean for a render pipeline. */
final class FragmentStage {
    private FragmentStage() {}

    /**
     * Tells whether a pipeline with no colour target needs the fragment shader of its vertex shader's module. One that
     * only gives colours does nothing there, and leaving it out spares its time and its bindings.
     */
    static boolean isNeededWithoutColor(Stage vertex) {
        ShaderReflection shader = vertex.module().reflection;
        Node function = vertex.function().orElse(null);
        if (shader == null || function == null) {
            return false;
        }
        List<Integer> given = locations(shader, List.of(function.result()));
        boolean onlyVertex = shader.functions(ShaderStage.VERTEX).size() == 1;
        List<Node> fragments = shader.functions(ShaderStage.FRAGMENT);
        boolean needed = fragments.stream()
                .filter(fragment -> onlyVertex || given.containsAll(locations(shader, fragment.parameters())))
                .anyMatch(fragment -> doesMoreThanColor(shader, fragment));
        if (needed && fragments.size() > 1) {
            throw new ValidationException(
                    "render pipeline",
                    "the module has the fragment entry points "
                            + fragments.stream().map(fragment -> fragment.text).toList()
                            + ", and one may discard or write more than colour; choose with fragment(module, name),"
                            + " or call withoutFragment()");
        }
        return needed;
    }

    private static boolean doesMoreThanColor(ShaderReflection shader, Node fragment) {
        Set<String> reached = shader.shader.reach(fragment);
        Stream<Node> outputs = fragment.result().type() instanceof Type.Struct struct
                ? struct.members().stream().flatMap(member -> Stream.ofNullable(member.declaration()))
                : Stream.of(fragment.result());
        return outputs.anyMatch(output -> output.has("builtin"))
                || shader.shader.all(Node.Kind.DISCARD).stream()
                        .anyMatch(discard -> reached.contains(discard.global().text))
                || shader.bindings().stream()
                        .filter(binding -> reached.contains(binding.name()))
                        .anyMatch(binding -> binding.buffer().equals(Optional.of(BufferBindingType.STORAGE))
                                || binding.type().startsWith("texture_storage"));
    }

    /** Returns the locations that a stage writes, if it is WGSL. */
    static Optional<List<Integer>> outputs(Stage stage) {
        return stage.function().map(function -> locations(stage.module().reflection(), List.of(function.result())));
    }

    private static List<Integer> locations(ShaderReflection shader, List<Node> parametersOrResult) {
        return shader.locations(parametersOrResult).stream()
                .map(ShaderReflection.Location::location)
                .toList();
    }

    /** A target may have no output, and an output no target. Both at once are a slip in the numbers. */
    static void requireMatchingTargets(String subject, Stage stage, List<Boolean> writable) {
        List<Integer> outputs = outputs(stage).orElse(List.of());
        List<Integer> targets = IntStream.range(0, writable.size())
                .filter(writable::get)
                .boxed()
                .toList();
        if (!outputs.containsAll(targets) && outputs.stream().anyMatch(location -> location >= writable.size())) {
            throw new ValidationException(
                    subject,
                    "the fragment shader writes the locations " + outputs + ", but the targets are at " + targets);
        }
    }
}
