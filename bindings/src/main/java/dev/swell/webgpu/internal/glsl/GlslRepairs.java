package dev.swell.webgpu.internal.glsl;

import dev.swell.webgpu.internal.repair.Rewritten;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The three faults of wgpu's GLSL reader that valid code meets without a word, or by ending the process. */
public final class GlslRepairs {
    /** The first line of what the Shadertoy translator writes, which has none of the faults and is not read again. */
    public static final String ALREADY_PLAIN = "#version 450 // Checked and written by Swell's translator.\n";

    private static final Set<String> LOOSER_THAN_OR = Set.of("?", ":", ",", ";", "return", "else", "do", "case");

    private static final Set<String> TAKES_EXPRESSION = Set.of("for", "if", "while", "return");

    private final String text;
    private final GlslOutline outline;

    private final GlslTokens tokens;

    /** Those that are for wgpu and not for a preprocessor, such as {@code #version}. */
    private final List<List<Token>> directives = new ArrayList<>();

    /** What stands in the place of a token, by its index. */
    private final Map<Integer, String> replacements = new HashMap<>();

    /** What follows a token, by its index. */
    private final Map<Integer, String> closings = new HashMap<>();

    /** The opening bracket around the declaration whose commas are being passed, or -1. */
    private int declaring = -1;

    private GlslRepairs(String text, Map<String, String> defines) {
        this.text = text;
        var preprocessor = new Preprocessor(directives::add);
        defines.forEach(
                (name, value) -> preprocessor.run(List.of(new TextLine("#define " + name + " " + value, 0, -1))));
        tokens = new GlslTokens(preprocessor.run(TextLine.split(text)));
        outline = new GlslOutline(tokens);
    }

    /** Returns the text to compile, given the macros defined outside it, or throws a {@link SourceException}. */
    public static Rewritten repair(String text, Map<String, String> defines) {
        if (text.startsWith(ALREADY_PLAIN)) {
            return Rewritten.unchanged(text);
        }
        var repairs = new GlslRepairs(text, defines);
        for (GlslOutline.Body function : repairs.outline.functions) {
            repairs.check(function.from(), function.to(), repairs.outline.reached.contains(function.name()));
        }
        return repairs.result();
    }

    /** Code that never runs can give no wrong result, but can still end the process. */
    private void check(int from, int to, boolean runs) {
        for (int i = from; i < to; i++) {
            if (runs && (tokens.is(i, "&&") || tokens.is(i, "||"))) {
                shortCircuit(i);
            } else if (runs && tokens.is(i, ",")) {
                requireNoCommaOperator(i);
            } else if (tokens.is(i + 1, "(") && outline.outputs.containsKey(tokens.text(i))) {
                requireWholeOutputs(i, from);
            }
        }
    }

    /** wgpu evaluates both sides of these (gfx-rs/wgpu 4394), but only one arm of {@code ?:}. */
    private void shortCircuit(int operator) {
        boolean and = tokens.is(operator, "&&");
        IntPredicate looser = i -> LOOSER_THAN_OR.contains(tokens.text(i))
                || (tokens.assigns(i) && tokens.text(i).endsWith("="))
                || (and && (tokens.is(i, "||") || tokens.is(i, "^^")));
        int end = tokens.scan(operator + 1, 1, i -> looser.test(i) || tokens.is(i, tokens.text(operator)));
        if (!outline.hasEffect(operator + 1, end) && !outline.hasLoop(operator + 1, end)) {
            return;
        }
        int start = 1 + tokens.scan(operator - 1, -1, i -> looser.test(i) || tokens.is(i, "}") || endsCondition(i));
        replacements.put(start, "(" + spelling(start));
        replacements.put(operator, and ? "? (" : "? true : (");
        closings.merge(end - 1, and ? ") : false)" : "))", (outer, inner) -> inner + outer);
    }

    private String spelling(int index) {
        return replacements.getOrDefault(index, tokens.text(index));
    }

    private boolean endsCondition(int index) {
        return tokens.is(index, ")") && tokens.text(tokens.partner(index) - 1).matches("if|for|while");
    }

    /** wgpu drops what stands before a comma operator. */
    private void requireNoCommaOperator(int comma) {
        int open = tokens.around(comma);
        String before = tokens.text(open - 1);
        boolean arguments = tokens.is(open, "(")
                && (tokens.isWord(open - 1) || before.equals("]"))
                && !TAKES_EXPRESSION.contains(before);
        boolean initialisers = tokens.is(open, "{")
                && !tokens.is(tokens.partner(open) - 1, ";")
                && List.of("=", ",", "{").contains(before);
        if (open < 0 || arguments || initialisers) {
            return;
        }
        int previous = tokens.scan(comma - 1, -1, i -> tokens.is(i, ",") || endsStatement(i));
        if (!tokens.is(previous, ",")) {
            int afterType = tokens.is(previous + 2, "[") ? tokens.partner(previous + 2) + 1 : previous + 2;
            declaring = tokens.isWord(previous + 1) && tokens.isWord(afterType) ? open : -1;
        }
        if (declaring != open && outline.hasEffect(previous + 1, comma)) {
            throw tokens.fault(comma, "GLSL's comma operator", "make each part a statement");
        }
    }

    private boolean endsStatement(int index) {
        boolean label = tokens.is(index, ":")
                && !tokens.is(
                        tokens.scan(
                                index - 1, -1, i -> List.of("?", ";", "case").contains(tokens.text(i))),
                        "?");
        return label || List.of(";", "}", "else", "do", "return").contains(tokens.text(index)) || endsCondition(index);
    }

    /** wgpu aborts on a part of a local variable as an {@code out} argument (gfx-rs/wgpu 7315). */
    private void requireWholeOutputs(int name, int body) {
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
            boolean part = tokens.isWord(root) && (tokens.is(root + 1, ".") || tokens.is(root + 1, "["));
            // wgpu copies a swizzle in and out, and a part of a global.
            boolean swizzle = tokens.text(end - 1).matches("[xyzw]{2,4}|[rgba]{2,4}|[stpq]{2,4}")
                    && !outline.fields.contains(tokens.text(end - 1));
            if (output && part && !swizzle && isLocal(root, body)) {
                throw tokens.fault(
                        root,
                        "a field or an element as an `out` or `inout` argument in GLSL",
                        "pass a variable, and copy it in and out");
            }
        }
    }

    private boolean isLocal(int use, int body) {
        String name = tokens.text(use);
        // A local may hide a global. It is declared after its type, or after a comma in a declaration.
        return !outline.isGlobal(name)
                || IntStream.range(Math.max(0, tokens.partner(body - 1)), use)
                        .filter(i -> tokens.is(i, name))
                        .anyMatch(i -> tokens.is(i - 1, ",")
                                ? tokens.is(tokens.around(i), "{")
                                : tokens.isWord(i - 1) && !LOOSER_THAN_OR.contains(tokens.text(i - 1)));
    }

    /** Writes the code afresh from its tokens, so that wgpu reads just what was checked, with no macro left. */
    private Rewritten result() {
        var result = new StringBuilder();
        IntStream.Builder origins = IntStream.builder();
        BiConsumer<String, Token> write = (piece, origin) -> {
            result.append(piece);
            IntStream.range(0, piece.length())
                    .forEach(i -> origins.add(
                            TextLine.start(origin) + Math.min(i, origin.text().length() - 1)));
        };
        directives.removeIf(
                directive -> directive.getFirst().is("line")); // It may name a macro, and places come from origins.
        for (List<Token> directive : directives) {
            write.accept(
                    directive.stream().map(Token::text).collect(Collectors.joining(" ", "#", "\n")),
                    directive.getFirst());
        }
        for (int i = 0; i < tokens.size(); i++) {
            write.accept(spelling(i) + closings.getOrDefault(i, "") + (tokens.is(i, ";") ? "\n" : " "), tokens.get(i));
        }
        return Rewritten.unchanged(text)
                .then("GlslRepairs", result.toString(), origins.build().toArray());
    }
}
