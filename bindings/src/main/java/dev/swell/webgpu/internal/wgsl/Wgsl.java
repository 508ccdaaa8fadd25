package dev.swell.webgpu.internal.wgsl;

import dev.swell.webgpu.internal.DeepStack;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A WGSL text, parsed and resolved. It does not change, so threads may share it. */
public final class Wgsl {
    /** How deep blocks, brackets and prefix operators may nest, all together. wgpu's own limits are lower. */
    public static final int MAX_NESTING = 512;

    public final String text;
    public final Node root;
    private final Map<Kind, List<Node>> nodes;
    private final Map<String, Node> globals = new HashMap<>();
    private final Resolver resolver = new Resolver(globals);

    private Wgsl(String text) {
        this.text = text;
        var tokens = new Tokens(text);
        root = new Parser(tokens).module();
        nodes = tokens.made;
        for (Node declaration : root.children) {
            if (!declaration.is(Kind.DIRECTIVE) && !declaration.is(Kind.CONST_ASSERT)) {
                globals.putIfAbsent(declaration.text, declaration);
            }
        }
        for (Node declaration : root.children) {
            resolver.global(declaration);
        }
    }

    /** Reads a module, or throws a {@link SourceException} at its first fault of syntax. */
    public static Wgsl read(String text) {
        return DeepStack.run(text.length(), () -> new Wgsl(text));
    }

    /** Returns every node of a kind, each after those inside it. */
    public List<Node> all(Kind kind) {
        return nodes.getOrDefault(kind, List.of());
    }

    /** Returns the first module-level declaration of a name. */
    public @Nullable Node global(String name) {
        return globals.get(name);
    }

    /** Returns the line of a character, from 1. */
    public int line(int index) {
        return 1 + (int) text.chars().limit(index).filter(c -> c == '\n').count();
    }

    /** Returns a node's text. */
    public String source(Node node) {
        return text.substring(node.start, node.end);
    }

    /**
     * Returns a declaration's name and every name outside functions that it mentions, itself or through others. That
     * includes built-in functions, and names that nothing declares.
     */
    public Set<String> reach(Node declaration) {
        Set<String> reached = new HashSet<>(Set.of(declaration.text));
        Deque<Node> waiting = new ArrayDeque<>(List.of(declaration));
        while (!waiting.isEmpty()) {
            for (String name : resolver.mentions.getOrDefault(waiting.pop(), Set.of())) {
                Node next = globals.get(name);
                if (reached.add(name) && next != null) {
                    waiting.push(next);
                }
            }
        }
        return reached;
    }

    /** Reads expressions or types, with commas between them, as if they stood at module scope. */
    public List<Node> expressions(String list) {
        return DeepStack.run(text.length() + list.length(), () -> {
            List<Node> parsed = new ExpressionParser(new Tokens(list)).list(new ArrayList<>(), "");
            synchronized (resolver) {
                parsed.forEach(resolver::loose);
            }
            return parsed;
        });
    }

    /** Works out an expression of this module for these overrides, or throws {@link ArithmeticException}. */
    public Value evaluate(Node expression, Map<String, Double> overrides) {
        return DeepStack.run(text.length() + expression.end, () -> new Evaluator(overrides).require(expression));
    }

    /** Returns those of these, or of their structs' members, that have a {@code @location}. */
    public static List<Node> located(List<Node> parametersOrResult) {
        return parametersOrResult.stream()
                .flatMap(node -> node.type() instanceof Type.Struct struct
                        ? struct.members().stream().flatMap(member -> Stream.ofNullable(member.declaration()))
                        : Stream.of(node))
                .filter(node -> node.has("location"))
                .toList();
    }
}
