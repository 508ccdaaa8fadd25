package dev.swell.webgpu.internal.glsl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What GLSL declares outside its functions, and which of its functions and macros have side effects. */
final class GlslOutline {
    private static final Pattern EFFECT =
            Pattern.compile("discard|for|while|barrier|imageStore|(imageA|a)tomic[A-Z]\\w*|subgroup[A-Z]\\w*");

    final GlslTokens code;
    final Map<String, GlslTokens> macros = new HashMap<>();

    /** The words in declarations outside functions and structs. */
    final Set<String> globals = new HashSet<>();

    final Set<String> fields = new HashSet<>();

    /** For each overload of each function, which of its parameters are {@code out} or {@code inout}. */
    final Map<String, List<List<Boolean>>> outputs = new HashMap<>();

    /** The opening braces of the functions' bodies. */
    final List<Integer> bodies = new ArrayList<>();

    private final Set<String> effectful = new HashSet<>();

    GlslOutline(String text, Set<String> defined) {
        code = GlslTokens.read(text, defined, macros);
        for (int i = 0; i < code.size(); i++) {
            boolean header = code.get(i).isWord() && code.is(i + 1, "(") && code.around(i) < 0;
            int body = code.partner(i + 1) + 1;
            if (header && code.is(body, "{") && code.partner(body) > 0) {
                function(i, body);
                i = code.partner(body);
            } else if (code.get(i).isWord()) {
                (code.is(code.around(i) - 2, "struct") ? fields : globals).add(code.text(i));
            }
        }
        // A prototype lets a function call one that comes later, and a macro may use any.
        for (int known = -1; known != effectful.size(); ) {
            known = effectful.size();
            for (int body : bodies) {
                if (hasEffect(code, body, code.partner(body), true)) {
                    effectful.add(code.text(code.partner(body - 1) - 1));
                }
            }
            macros.forEach(
                    (name, body) -> effectful.addAll(hasEffect(body, 0, body.size(), false) ? Set.of(name) : Set.of()));
        }
    }

    private void function(int name, int body) {
        List<Boolean> parameters = new ArrayList<>();
        for (int start = name + 2, end; start < body - 1; start = end + 1) {
            end = code.scan(start, 1, i -> code.is(i, ","));
            parameters.add(IntStream.range(start, end).anyMatch(i -> code.is(i, "out") || code.is(i, "inout")));
        }
        outputs.computeIfAbsent(code.text(name), _ -> new ArrayList<>()).add(parameters);
        effectful.addAll(parameters.contains(true) ? Set.of(code.text(name)) : Set.of());
        bodies.add(body);
    }

    /** Tells whether evaluating some tokens could be noticed. For a whole function, writing its locals could not. */
    boolean hasEffect(GlslTokens tokens, int from, int to, boolean wholeFunction) {
        for (int i = from; i < to; i++) {
            String word = tokens.text(i);
            if (effectful.contains(word)
                    || EFFECT.matcher(word).matches()
                    || (tokens.assigns(i) && (!wholeFunction || writesGlobal(tokens, i)))) {
                return true;
            }
        }
        return false;
    }

    private boolean writesGlobal(GlslTokens tokens, int operator) {
        int root = tokens.get(operator - 1).isWord() || tokens.is(operator - 1, "]") ? operator - 1 : operator + 1;
        while (root < operator && (tokens.is(root - 1, ".") || tokens.partner(root) >= 0) && !tokens.opens(root)) {
            root = tokens.closes(root) ? tokens.partner(root) - 1 : root - 2;
        }
        String name = tokens.text(root);
        return tokens.is(operator - 1, ")")
                || globals.contains(name)
                || macros.containsKey(name)
                || name.startsWith("gl_");
    }
}
