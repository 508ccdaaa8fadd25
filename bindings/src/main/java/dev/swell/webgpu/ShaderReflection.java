package dev.swell.webgpu;

import dev.swell.webgpu.internal.DeepStack;
import dev.swell.webgpu.internal.source.SourceText;
import dev.swell.webgpu.internal.source.TextFile;
import dev.swell.webgpu.internal.wgsl.Evaluator;
import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.SourceException;
import dev.swell.webgpu.internal.wgsl.Type;
import dev.swell.webgpu.internal.wgsl.Type.Scalar;
import dev.swell.webgpu.internal.wgsl.Value;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a WGSL shader declares. It needs no GPU, and is immutable. */
public final class ShaderReflection {
    /**
     * A function that a pipeline can run.
     *
     * @param name its name
     * @param stage its stage
     * @param workgroupSize three sides with overrides at their defaults, or none if it is not compute or one has none
     * @param inputs what it takes by {@code @location}, from parameters and from their structs
     * @param outputs what it gives by {@code @location}
     * @param bindings those that it uses
     */
    public record EntryPoint(
            String name,
            ShaderStage stage,
            List<Integer> workgroupSize,
            List<Location> inputs,
            List<Location> outputs,
            List<Binding> bindings) {}

    /**
     * An input or an output of an entry point.
     *
     * @param name its name, or nothing for a bare result
     * @param location its number
     * @param type its type, such as {@code vec3<f32>}
     */
    public record Location(String name, int location, String type) {}

    /**
     * A buffer, texture or sampler. {@link #layoutOf} its name gives a buffer's layout.
     *
     * @param name its variable's name
     * @param group its {@code @group}
     * @param binding its {@code @binding}
     * @param type its type, such as {@code array<Particle>} or {@code texture_2d<f32>}
     * @param buffer how a buffer is bound; empty for the others
     */
    public record Binding(String name, int group, int binding, String type, Optional<BufferBindingType> buffer) {}

    /**
     * A constant that a pipeline can set.
     *
     * @param name its name
     * @param id its {@code @id}
     * @param type its type
     * @param defaultValue its value if no pipeline sets any; 1 for true
     */
    public record OverrideConstant(String name, OptionalInt id, String type, OptionalDouble defaultValue) {}

    final Wgsl shader;
    private final Map<String, DataLayout> layouts = new ConcurrentHashMap<>();

    ShaderReflection(Wgsl shader) {
        this.shader = shader;
    }

    /**
     * {@return what this WGSL declares} Only its syntax is checked, so it may be a part of a shader.
     *
     * @throws ShaderException at a mistake of syntax
     */
    public static ShaderReflection of(String wgsl) {
        String text = TextFile.withoutByteOrderMark(wgsl);
        try {
            return new ShaderReflection(Wgsl.read(text));
        } catch (SourceException e) {
            throw ShaderException.of("shader", SourceText.of("shader", text), e);
        }
    }

    /** {@return the entry points, in the order of the text} */
    public List<EntryPoint> entryPoints() {
        return deep(() -> Stream.of(ShaderStage.VERTEX, ShaderStage.FRAGMENT, ShaderStage.COMPUTE)
                .flatMap(stage -> functions(stage).stream().map(function -> Map.entry(function, stage)))
                .sorted(Comparator.comparing(entry -> entry.getKey().start))
                .map(entry -> entryPoint(entry.getKey(), entry.getValue()))
                .toList());
    }

    /** {@return every binding, used or not, in the order of the text} */
    public List<Binding> bindings() {
        var constants = new Evaluator(Map.of());
        return deep(() -> shader.root.children.stream()
                .filter(node -> node.is(Kind.VAR) && node.has("binding"))
                .map(node -> new Binding(
                        node.text,
                        (int) constants.attribute(node, "group", 0),
                        (int) constants.attribute(node, "binding", 0),
                        node.type().toString(),
                        bufferType(node)))
                .toList());
    }

    /** {@return the overrides, in the order of the text} */
    public List<OverrideConstant> overrides() {
        var constants = new Evaluator(Map.of());
        return deep(() -> shader.all(Kind.OVERRIDE).stream()
                .map(node -> new OverrideConstant(
                        node.text,
                        node.has("id") ? OptionalInt.of((int) constants.attribute(node, "id", 0)) : OptionalInt.empty(),
                        node.type().toString(),
                        Stream.ofNullable(constants.find(node))
                                .mapToDouble(Value::real)
                                .findAny()))
                .toList());
    }

    /** {@return the layout of a variable such as {@code particles}, or a type such as {@code array<Particle>}} */
    public DataLayout layoutOf(String variableOrType) {
        DataLayout known = layouts.get(variableOrType);
        return known != null
                ? known
                : layouts.computeIfAbsent(variableOrType, text -> {
                    Node name = expression(text);
                    Node declaration = name.declaration();
                    for (Node part : name.children) {
                        requireDeclared(text, part);
                    }
                    if (!name.is(Kind.NAME)
                            || (declaration != null && declaration.is(Kind.FUNCTION))
                            || !name.type().isKnown()) {
                        throw new ValidationException("the shader has no variable or type '" + text + "'");
                    }
                    String obstacle = deep(() -> obstacle(name.type(), true, new HashSet<>()));
                    if (!obstacle.isEmpty()) {
                        throw new ValidationException("'" + text + "' cannot be in a buffer: " + obstacle);
                    }
                    return new DataLayout(name.type());
                });
    }

    /** {@return the value of a scalar constant, or of an expression such as {@code ROWS * 2} or {@code SUN.y}} */
    public double constant(String expression) {
        try {
            Value value = shader.evaluate(expression(expression), Map.of());
            if (!(value.type() instanceof Scalar)) {
                throw new ArithmeticException("it is not one number");
            }
            return value.real();
        } catch (ArithmeticException e) {
            throw new ValidationException("cannot work out '" + expression + "': " + e.getMessage());
        }
    }

    List<Node> functions(ShaderStage stage) {
        String attribute = stage.name().toLowerCase(Locale.ROOT);
        return shader.all(Kind.FUNCTION).stream()
                .filter(node -> node.has(attribute))
                .toList();
    }

    /** Returns the three sides of a compute entry point's workgroup, or none if they cannot be worked out. */
    List<Long> workgroupSize(Node function, Map<String, Double> overrides) {
        Node size = function.attribute("workgroup_size");
        try {
            return size == null
                    ? List.of()
                    : IntStream.range(0, 3)
                            .mapToObj(i -> i < size.children.size()
                                    ? shader.evaluate(size.child(i), overrides).integer()
                                    : 1)
                            .toList();
        } catch (ArithmeticException e) {
            return List.of();
        }
    }

    List<Location> locations(List<Node> parametersOrResult) {
        var constants = new Evaluator(Map.of());
        return deep(() -> Wgsl.located(parametersOrResult).stream()
                .map(node -> new Location(
                        node.is(Kind.RESULT) ? "" : node.text,
                        (int) constants.attribute(node, "location", 0),
                        node.type().toString()))
                .toList());
    }

    private EntryPoint entryPoint(Node function, ShaderStage stage) {
        Set<String> reached = shader.reach(function);
        return new EntryPoint(
                function.text,
                stage,
                workgroupSize(function, Map.of()).stream().map(Long::intValue).toList(),
                locations(function.parameters()),
                locations(List.of(function.result())),
                bindings().stream()
                        .filter(binding -> reached.contains(binding.name()))
                        .toList());
    }

    private static Optional<BufferBindingType> bufferType(Node variable) {
        List<Node> words = variable.child(0).children;
        return switch (variable.space()) {
            case "uniform" -> Optional.of(BufferBindingType.UNIFORM);
            case "storage" ->
                Optional.of(
                        words.getLast().text.equals("read_write")
                                ? BufferBindingType.STORAGE
                                : BufferBindingType.READ_ONLY_STORAGE);
            default -> Optional.empty();
        };
    }

    /** Returns why a type has no layout, or nothing. Only the {@code last} part may lack a length. */
    private String obstacle(Type type, boolean last, Set<Type.Struct> checked) {
        if (type.size() >= Type.HUGE) {
            return "it is too large";
        }
        if (type instanceof Type.Array array) {
            Node length = array.lengthExpression();
            return length != null
                    ? "an array's length is not a positive whole constant" + failure(length)
                    : array.length() == 0 && !last
                            ? array + " is inside another type, so it needs a length"
                            : obstacle(array.element(), false, checked);
        }
        if (type instanceof Type.Struct struct) {
            List<Type.Member> members = struct.members();
            boolean seen = !last && !checked.add(struct);
            for (int i = 0; i < members.size() && !seen; i++) {
                String obstacle = obstacle(
                        members.get(i).type(),
                        last && i == members.size() - 1 && members.get(i).type() instanceof Type.Array,
                        checked);
                if (!obstacle.isEmpty()) {
                    return "in " + struct + "." + members.get(i).name() + ", " + obstacle;
                }
            }
            return members.isEmpty() ? struct + " has no members" : "";
        }
        if (!type.isKnown()) {
            return "a type is not declared, or contains itself";
        }
        boolean numbers = type instanceof Type.Atomic || (type.scalar() != null && type.scalar() != Scalar.BOOL);
        return numbers && !type.isAbstract() ? "" : type + " has no layout; use f32, i32, u32, and types made of those";
    }

    private String failure(Node expression) {
        try {
            var _ = shader.evaluate(expression, Map.of());
            return "";
        } catch (ArithmeticException e) {
            return ": " + e.getMessage();
        }
    }

    private void requireDeclared(String text, Node part) {
        if (part.is(Kind.NAME) && !part.type().isKnown()) {
            throw new ValidationException("'" + text + "' cannot be in a buffer: '" + part.text + "' is not declared");
        }
    }

    private Node expression(String text) {
        try {
            List<Node> parsed = shader.expressions(text);
            if (parsed.size() != 1) {
                throw new SourceException(0, 0, "expected one name, type or expression");
            }
            return parsed.getFirst();
        } catch (SourceException e) {
            throw new ValidationException("cannot read '" + text + "': " + e.reason());
        }
    }

    private <T> T deep(Supplier<T> work) {
        return DeepStack.run(shader.text.length(), work);
    }
}
