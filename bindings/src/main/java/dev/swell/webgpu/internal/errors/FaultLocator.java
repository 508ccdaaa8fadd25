package dev.swell.webgpu.internal.errors;

import dev.swell.webgpu.internal.wgsl.Evaluator;
import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.SourceException;
import dev.swell.webgpu.internal.wgsl.Type;
import dev.swell.webgpu.internal.wgsl.Type.Scalar;
import dev.swell.webgpu.internal.wgsl.Value;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the part of a shader that a refusal is about, where wgpu names no place. */
public final class FaultLocator {
    /** Words in a refusal, and the nodes that they can mean. */
    private record Clue(Pattern sign, BiFunction<FaultLocator, MatchResult, Stream<Node>> suspects) {
        Clue(String sign, BiFunction<FaultLocator, MatchResult, Stream<Node>> suspects) {
            this(Pattern.compile(sign), suspects);
        }
    }

    private static final long LARGEST_TYPE_BYTES = 1 << 30;

    private static final List<Clue> CLUES = List.of(
            new Clue(
                    "Argument (\\d{1,3}) varying",
                    (in, found) -> in.entryPoints()
                            .flatMap(
                                    function -> function.parameters().stream().skip(Integer.parseInt(found.group(1))))),
            new Clue("Result varying|must return a", (in, _) -> in.entryPoints().map(Node::result)),
            new Clue("[Ww]orkgroup size", (in, _) -> in.attributes("workgroup_size")),
            new Clue("EARLY_DEPTH_TEST", (in, _) -> in.attributes("early_depth_test")),
            new Clue("what its stage cannot", (in, _) -> in.entryPoints().flatMap(in::outOfStage)),
            new Clue("SHADER_F16", (in, _) -> in.types(type -> type.scalar() == Scalar.F16)),
            new Clue("SHADER_F64", (in, _) -> in.types(type -> type.scalar() == Scalar.F64)),
            new Clue(
                    "SHADER_INT64",
                    (in, _) -> in.types(type -> type.scalar() == Scalar.I64 || type.scalar() == Scalar.U64)),
            new Clue(
                    "ray query",
                    (in, _) -> in.types(type -> type.toString().matches("ray_query|acceleration_structure"))),
            new Clue("too large|Size exceeds", (in, _) -> in.types(type -> type.size() > LARGEST_TYPE_BYTES)),
            new Clue(
                    "an array's elements",
                    (in, _) -> in.types(type -> type instanceof Type.Array && !isSized(type.element()))),
            new Clue("Multiple `switch` cases", (in, _) -> in.all(Kind.SWITCH).flatMap(FaultLocator::repeatedCases)),
            new Clue(
                    "(?:@group\\(|group: )(\\d+)\\W+binding\\W+(\\d+)",
                    (in, found) ->
                            in.bindings(found.group(2)).filter(variable -> has(variable, "group", found.group(1)))),
            new Clue("Binding (\\d+) entry", (in, found) -> in.bindings(found.group(1))),
            new Clue("fragment shader's @location\\((\\d+)", (in, found) -> in.locations(found.group(1), true)),
            new Clue("(?:input @location\\(|Location\\[)(\\d+)", (in, found) -> in.locations(found.group(1), false)),
            new Clue(
                    "Entry point|inter-stage|Too many bindings|Internal error|Pipeline constant",
                    (in, _) -> in.entryPoints()));

    private final Wgsl shader;
    private final @Nullable Node entryPoint;

    private FaultLocator(Wgsl shader, @Nullable Node entryPoint) {
        this.shader = shader;
        this.entryPoint = entryPoint;
    }

    /** Returns the refusal of a module, with a place if it had none. */
    public static SourceException ofModule(Wgsl shader, SourceException fault) {
        if (fault.start() >= 0) {
            return withFirstDeclaration(shader, fault);
        }
        Node named = Pattern.compile("Entry point (\\S+) at")
                .matcher(fault.reason())
                .results()
                .flatMap(found -> Stream.ofNullable(shader.global(found.group(1))))
                .filter(Node::isEntryPoint)
                .findFirst()
                .orElse(null);
        var culprits = new FaultLocator(shader, named);
        return culprits.types(
                        type -> type instanceof Type.Atomic(Scalar value) && value != Scalar.I32 && value != Scalar.U32)
                .filter(_ -> fault.reason().contains("atomic"))
                .map(
                        name -> new SourceException(
                                name,
                                "an atomic holds only i32 or u32; keep a fixed-point number in one, or a float's bits with atomicCompareExchangeWeak"))
                .findFirst()
                .or(() -> culprits.place(fault.reason()))
                .orElse(fault);
    }

    /** Of two declarations of a name, the first may be in another file. */
    private static SourceException withFirstDeclaration(Wgsl shader, SourceException fault) {
        for (Node again : fault.reason().startsWith("redefinition") ? shader.root.children : List.<Node>of()) {
            Node first = shader.global(again.text);
            if (again.textStart == fault.start() && first != null) {
                String reason = fault.reason() + ", which is first declared on line " + shader.line(first.textStart);
                return new SourceException(fault.start(), fault.end(), reason);
            }
        }
        return fault;
    }

    /** Returns the refusal of a pipeline as a fault in one of its entry points, if that is what it is about. */
    public static Optional<SourceException> ofStage(
            Wgsl shader, Node function, Map<String, Double> overrides, String reason) {
        var culprits = new FaultLocator(shader, function);
        if (reason.contains("Pipeline constant") || reason.contains("has no default")) {
            return culprits.faultyOverride(function, overrides).or(() -> culprits.place(reason));
        }
        return culprits.place(reason);
    }

    private Optional<SourceException> place(String reason) {
        return CLUES.stream()
                .flatMap(clue -> clue.sign()
                        .matcher(reason)
                        .results()
                        .flatMap(found -> clue.suspects().apply(this, found)))
                .map(node -> new SourceException(node, reason))
                .findFirst();
    }

    /** One with no value comes first, since others may fail for want of it. */
    private Optional<SourceException> faultyOverride(Node function, Map<String, Double> given) {
        Set<String> reached = shader.reach(function);
        var constants = new Evaluator(given);
        SourceException derived = null;
        for (Node override :
                all(Kind.OVERRIDE).filter(node -> reached.contains(node.text)).toList()) {
            try {
                var _ = constants.require(override);
            } catch (ArithmeticException e) {
                String subject = "the override '" + override.text + "' ";
                if (given.containsKey(override.text)) {
                    return Optional.of(new SourceException(
                            override,
                            subject + "is " + override.type() + ", which cannot hold " + given.get(override.text)));
                } else if (override.last().is(Kind.NONE)) {
                    return Optional.of(new SourceException(
                            override,
                            subject + "has no default; set it with constant(\"" + override.text + "\", value)"));
                } else if (derived == null) {
                    derived = new SourceException(override, subject + "cannot be worked out: " + e.getMessage());
                }
            }
        }
        return Optional.ofNullable(derived);
    }

    private Stream<Node> all(Kind kind) {
        return shader.all(kind).stream();
    }

    private Stream<Node> entryPoints() {
        return Stream.ofNullable(entryPoint);
    }

    private Stream<Node> attributes(String name) {
        return entryPoints().flatMap(function -> Stream.ofNullable(function.attribute(name)));
    }

    private Stream<Node> types(Predicate<Type> test) {
        return Stream.of(Kind.NAME, Kind.LITERAL, Kind.STRUCT)
                .flatMap(this::all)
                .filter(node -> test.test(node.type()));
    }

    private Stream<Node> bindings(String number) {
        Set<String> reached = entryPoint == null ? null : shader.reach(entryPoint);
        return all(Kind.VAR)
                .filter(variable ->
                        has(variable, "binding", number) && (reached == null || reached.contains(variable.text)));
    }

    private Stream<Node> locations(String number, boolean ofResult) {
        return entryPoints()
                .flatMap(function ->
                        Wgsl.located(ofResult ? List.of(function.result()) : function.parameters()).stream())
                .filter(node -> has(node, "location", number));
    }

    private static boolean has(Node declaration, String attribute, String number) {
        return Long.toString(new Evaluator(Map.of()).attribute(declaration, attribute, -1))
                .equals(number);
    }

    private Stream<Node> outOfStage(Node function) {
        String forbidden = (function.has("fragment") ? "" : "discard|dpd[xy].*|fwidth.*|textureSample(Bias|Compare)?|")
                + (function.has("compute") ? "" : ".*Barrier|workgroupUniformLoad");
        Set<String> reached = shader.reach(function);
        return Stream.concat(all(Kind.CALL), all(Kind.DISCARD))
                .filter(node -> node.declaration() == null && node.text.matches(forbidden))
                .filter(node -> reached.contains(node.global().text));
    }

    private static Stream<Node> repeatedCases(Node selection) {
        var constants = new Evaluator(Map.of());
        Set<Long> seen = new HashSet<>();
        return selection.last().children.stream()
                .flatMap(choice -> choice.children.stream())
                .filter(selector -> {
                    Value value = constants.find(selector);
                    return value != null && !seen.add(value.integer());
                });
    }

    private static boolean isSized(Type type) {
        return switch (type) {
            case Type.Array array -> array.length() > 0;
            case Type.Struct struct ->
                struct.members().isEmpty() || isSized(struct.members().getLast().type());
            default -> type.size() > 0;
        };
    }
}
