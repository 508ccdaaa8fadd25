package dev.swell.webgpu.internal.glsl;

import dev.swell.webgpu.internal.repair.Rewritten;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The three faults of wgpu's GLSL reader that valid code meets without a word, or by ending the process. */
public final class GlslRepairs {
    private static final Set<String> LOOSER_THAN_OR = Set.of("?", ":", ",", ";", "return", "else", "do", "case");

    private static final Set<String> TAKES_EXPRESSION = Set.of("for", "if", "while", "return");

    private final String text;
    private final GlslOutline outline;

    /** By the index in the text before which they go. An operator's own two characters are left out. */
    private final TreeMap<Integer, String> insertions = new TreeMap<>();

    private final Set<Integer> operators = new HashSet<>();

    /** The opening bracket around the declaration whose commas are being passed, or -1. */
    private int declaring = -1;

    private GlslRepairs(String text, Map<String, String> defines) {
        this.text = text;
        outline = new GlslOutline(text, defines);
    }

    /** Returns the text to compile, given the macros defined outside it, or throws a {@link SourceException}. */
    public static Rewritten repair(String text, Map<String, String> defines) {
        var repairs = new GlslRepairs(text, defines);
        for (GlslOutline.Body function : repairs.outline.functions) {
            repairs.check(
                    function.tokens(),
                    function.from(),
                    function.to(),
                    repairs.outline.reached.contains(function.name()));
        }
        repairs.outline.preprocessor.bodies.forEach(macro -> repairs.check(macro, 0, macro.size(), true));
        return repairs.result();
    }

    /** Code that never runs can give no wrong result, but can still end the process. */
    private void check(GlslTokens tokens, int from, int to, boolean runs) {
        for (int i = from; i < to; i++) {
            if (runs && (tokens.is(i, "&&") || tokens.is(i, "||"))) {
                shortCircuit(tokens, i);
            } else if (runs && tokens.is(i, ",")) {
                requireNoCommaOperator(tokens, i);
            } else if (tokens.is(i + 1, "(") && outline.outputs.containsKey(tokens.text(i))) {
                requireWholeOutputs(tokens, i, from);
            }
        }
    }

    /** wgpu evaluates both sides of these (gfx-rs/wgpu 4394), but only one arm of {@code ?:}. */
    private void shortCircuit(GlslTokens tokens, int operator) {
        boolean and = tokens.is(operator, "&&");
        IntPredicate looser = i -> LOOSER_THAN_OR.contains(tokens.text(i))
                || (tokens.assigns(i) && tokens.text(i).endsWith("="))
                || (and && (tokens.is(i, "||") || tokens.is(i, "^^")));
        int end = tokens.scan(operator + 1, 1, i -> looser.test(i) || tokens.is(i, tokens.text(operator)));
        boolean effect = outline.hasEffect(tokens, operator + 1, end);
        if (!effect && !outline.hasLoop(tokens, operator + 1, end)) {
            return;
        }
        int start =
                1 + tokens.scan(operator - 1, -1, i -> looser.test(i) || tokens.is(i, "}") || endsCondition(tokens, i));
        boolean loose = start == 0
                || end == tokens.size()
                || IntStream.range(start, end).anyMatch(i -> isLooseMacro(tokens.text(i)));
        if (loose && !effect) {
            return;
        } else if (loose) {
            throw tokens.fault(
                    operator,
                    "a side effect after `" + tokens.text(operator)
                            + "`, in or beside a macro that has no brackets around it,",
                    "add them, or use `if`");
        }
        insertions.merge(tokens.get(start).start(), "(", String::concat);
        insertions.merge(tokens.get(operator).start(), and ? " ? (" : " ? true : (", String::concat);
        insertions.merge(tokens.get(end - 1).end(), and ? ") : false)" : "))", (outer, inner) -> inner + outer);
        operators.add(tokens.get(operator).start());
    }

    private static boolean endsCondition(GlslTokens tokens, int index) {
        return tokens.is(index, ")") && tokens.text(tokens.partner(index) - 1).matches("if|for|while");
    }

    private boolean isLooseMacro(String name) {
        GlslTokens body = outline.preprocessor.macros.get(name);
        return body != null && body.scan(0, 1, i -> body.text(i).matches("[?,=]|&&|\\|\\||\\^\\^")) < body.size();
    }

    /** wgpu drops what stands before a comma operator. */
    private void requireNoCommaOperator(GlslTokens tokens, int comma) {
        int open = tokens.around(comma);
        String before = tokens.text(open - 1);
        boolean arguments = tokens.is(open, "(")
                && (tokens.get(open - 1).isWord() || before.equals("]"))
                && !TAKES_EXPRESSION.contains(before);
        boolean initialisers = tokens.is(open, "{")
                && !tokens.is(tokens.partner(open) - 1, ";")
                && List.of("=", ",", "{").contains(before);
        if (open < 0 || arguments || initialisers) {
            return;
        }
        int previous = tokens.scan(comma - 1, -1, i -> tokens.is(i, ",") || endsStatement(tokens, i));
        if (!tokens.is(previous, ",")) {
            int afterType = tokens.is(previous + 2, "[") ? tokens.partner(previous + 2) + 1 : previous + 2;
            declaring =
                    tokens.get(previous + 1).isWord() && tokens.get(afterType).isWord() ? open : -1;
        }
        if (declaring != open && outline.hasEffect(tokens, previous + 1, comma)) {
            throw tokens.fault(comma, "GLSL's comma operator", "make each part a statement");
        }
    }

    private static boolean endsStatement(GlslTokens tokens, int index) {
        boolean label = tokens.is(index, ":")
                && !tokens.is(
                        tokens.scan(
                                index - 1, -1, i -> List.of("?", ";", "case").contains(tokens.text(i))),
                        "?");
        return label
                || List.of(";", "}", "else", "do", "return").contains(tokens.text(index))
                || endsCondition(tokens, index);
    }

    /** wgpu aborts on a part of a local variable as an {@code out} argument (gfx-rs/wgpu 7315). */
    private void requireWholeOutputs(GlslTokens tokens, int name, int body) {
        List<Integer> starts = new ArrayList<>();
        for (int i = name + 2; i < tokens.partner(name + 1); i = tokens.scan(i, 1, at -> tokens.is(at, ",")) + 1) {
            starts.add(i);
        }
        List<List<Boolean>> overloads = outline.outputs.getOrDefault(tokens.text(name), List.of());
        for (int k = 0; k < starts.size(); k++) {
            int place = k;
            int root = starts.get(k);
            int end = tokens.scan(root, 1, i -> tokens.is(i, ","));
            boolean output =
                    overloads.stream().anyMatch(overload -> overload.size() == starts.size() && overload.get(place));
            boolean part = tokens.get(root).isWord() && (tokens.is(root + 1, ".") || tokens.is(root + 1, "["));
            // wgpu copies a swizzle in and out, and a part of a global.
            boolean swizzle = tokens.text(end - 1).matches("[xyzw]{2,4}|[rgba]{2,4}|[stpq]{2,4}")
                    && !outline.fields.contains(tokens.text(end - 1));
            if (output && part && !swizzle && isLocal(tokens, root, body)) {
                throw tokens.fault(
                        root,
                        "a field or an element as an `out` or `inout` argument in GLSL",
                        "pass a variable, and copy it in and out");
            }
        }
    }

    private boolean isLocal(GlslTokens tokens, int use, int body) {
        String name = tokens.text(use);
        // A local may hide a global. It is declared after its type, or after a comma in a declaration.
        return !outline.isGlobal(name)
                || IntStream.range(Math.max(0, tokens.partner(body - 1)), use)
                        .filter(i -> tokens.is(i, name))
                        .anyMatch(i -> tokens.is(i - 1, ",")
                                ? tokens.is(tokens.around(i), "{")
                                : tokens.get(i - 1).isWord() && !LOOSER_THAN_OR.contains(tokens.text(i - 1)));
    }

    private Rewritten result() {
        if (insertions.isEmpty()) {
            return Rewritten.unchanged(text);
        }
        var result = new StringBuilder();
        IntStream.Builder origins = IntStream.builder();
        for (int i = 0; i < text.length(); i++) {
            String piece = insertions.getOrDefault(i, "")
                    + (operators.contains(i) || operators.contains(i - 1) ? "" : text.charAt(i));
            result.append(piece);
            for (int k = 0; k < piece.length(); k++) {
                origins.add(i);
            }
        }
        return Rewritten.unchanged(text)
                .then("ShortCircuit", result.toString(), origins.build().toArray());
    }
}
