package dev.swell.webgpu.internal.glsl;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What GLSL declares outside its functions, and what its functions may do. */
final class GlslOutline {
    private static final Pattern EFFECT =
            Pattern.compile("discard|barrier|imageStore|(imageA|a)tomic[A-Z]\\w*|subgroup[A-Z]\\w*");

    /** A function, by the indices of its braces. */
    record Body(String name, int from, int to) {}

    private final GlslTokens code;
    final List<Body> functions = new ArrayList<>();

    /** The words in declarations outside functions and structs. */
    final Set<String> globals = new HashSet<>();

    final Set<String> fields = new HashSet<>();

    /** For each overload of each function, which of its parameters are {@code out} or {@code inout}. */
    final Map<String, List<List<Boolean>>> outputs = new HashMap<>();

    /** Every word that {@code main} leads to. */
    final Set<String> reached;

    private final Set<String> effectful;
    private final Set<String> looping;

    GlslOutline(GlslTokens code) {
        this.code = code;
        for (int i = 0; i < code.size(); i++) {
            boolean header = code.isWord(i) && code.is(i + 1, "(") && code.around(i) < 0;
            int body = code.partner(i + 1) + 1;
            if (header && code.is(body, "{") && code.partner(body) > 0) {
                function(i, body);
                i = code.partner(body);
            } else if (code.isWord(i) && !code.is(code.around(i), "(")) {
                (code.is(code.around(i) - 2, "struct") ? fields : globals).add(code.text(i));
            }
        }
        Map<String, Set<String>> uses = new HashMap<>();
        Map<String, Set<String>> users = new HashMap<>();
        Set<String> effects = new HashSet<>();
        for (Body body : functions) {
            for (int i = body.from(); i < body.to(); i++) {
                uses.computeIfAbsent(body.name(), _ -> new HashSet<>()).add(code.text(i));
                users.computeIfAbsent(code.text(i), _ -> new HashSet<>()).add(body.name());
            }
            boolean lent =
                    outputs.getOrDefault(body.name(), List.of()).stream().anyMatch(overload -> overload.contains(true));
            if (lent || IntStream.range(body.from(), body.to()).anyMatch(i -> code.assigns(i) && writesGlobal(i))) {
                effects.add(body.name());
            }
        }
        users.keySet().stream().filter(EFFECT.asMatchPredicate()).forEach(effects::add);
        reached = closure(Set.of("main"), uses);
        effectful = closure(effects, users);
        looping = closure(Set.of("for", "while"), users);
    }

    private static Set<String> closure(Set<String> start, Map<String, Set<String>> links) {
        Set<String> all = new HashSet<>(start);
        for (Deque<String> waiting = new ArrayDeque<>(start); !waiting.isEmpty(); ) {
            links.getOrDefault(waiting.pop(), Set.of()).stream()
                    .filter(all::add)
                    .forEach(waiting::push);
        }
        return all;
    }

    private void function(int name, int body) {
        List<Boolean> parameters = new ArrayList<>();
        for (int start = name + 2, end; start < body - 1; start = end + 1) {
            end = code.scan(start, 1, i -> code.is(i, ","));
            parameters.add(IntStream.range(start, end).anyMatch(i -> code.is(i, "out") || code.is(i, "inout")));
        }
        outputs.computeIfAbsent(code.text(name), _ -> new ArrayList<>()).add(parameters);
        functions.add(new Body(code.text(name), body, code.partner(body)));
    }

    /** Tells whether evaluating some tokens could be noticed. */
    boolean hasEffect(int from, int to) {
        return IntStream.range(from, to).anyMatch(i -> code.assigns(i) || effectful.contains(code.text(i)));
    }

    /** Tells whether evaluating some tokens might never end. */
    boolean hasLoop(int from, int to) {
        return IntStream.range(from, to).anyMatch(i -> looping.contains(code.text(i)));
    }

    boolean isGlobal(String name) {
        return globals.contains(name) || name.startsWith("gl_");
    }

    private boolean writesGlobal(int operator) {
        int root = code.isWord(operator - 1) || code.is(operator - 1, "]") ? operator - 1 : operator + 1;
        while (root < operator && (code.is(root - 1, ".") || code.partner(root) >= 0) && !code.opens(root)) {
            root = code.closes(root) ? code.partner(root) - 1 : root - 2;
        }
        return code.is(operator - 1, ")") || isGlobal(code.text(root));
    }
}
