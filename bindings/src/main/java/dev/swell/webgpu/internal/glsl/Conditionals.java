package dev.swell.webgpu.internal.glsl;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Follows {@code #if} and its kin, to tell which lines wgpu will read, and keeps the macros that those define. */
final class Conditionals {
    private static final int MAX_TOKENS = 1000;

    /** C's binary operators, from the loosest. */
    private static final List<List<String>> LEVELS = Stream.of(
                    "||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %")
            .map(level -> List.of(level.split(" ", 0)))
            .toList();

    private enum Arm {
        SOUGHT,
        TAKEN,
        PAST
    }

    /** The macros in force. */
    final Map<String, GlslTokens> macros = new HashMap<>();

    /** Every body that has been in force. */
    final List<GlslTokens> bodies = new ArrayList<>();

    private final Deque<Arm> arms = new ArrayDeque<>();

    boolean isActive() {
        return arms.isEmpty() || arms.peek() == Arm.TAKEN;
    }

    void directive(GlslTokens line) {
        String word = line.text(1);
        switch (word) {
            case "if", "ifdef", "ifndef" -> arms.push(!isActive() ? Arm.PAST : holds(line) ? Arm.TAKEN : Arm.SOUGHT);
            case "elif", "else" ->
                arms.push(
                        arms.poll() != Arm.SOUGHT
                                ? Arm.PAST
                                : word.equals("else") || holds(line) ? Arm.TAKEN : Arm.SOUGHT);
            case "endif" -> arms.poll();
            case "undef" -> macros.remove(isActive() ? line.text(2) : "");
            case "define" -> {
                if (isActive() && line.size() > 2) {
                    boolean parameters = line.is(3, "(")
                            && line.get(3).start() == line.get(2).end()
                            && line.partner(3) > 0;
                    bodies.add(line.from(parameters ? line.partner(3) + 1 : 3));
                    macros.put(line.text(2), bodies.getLast());
                }
            }
            default -> {}
        }
    }

    /** A condition that cannot be worked out, as with a macro that takes arguments, counts as true. */
    private boolean holds(GlslTokens line) {
        if (line.text(1).endsWith("def")) {
            return macros.containsKey(line.text(2)) == line.is(1, "ifdef");
        }
        try {
            Deque<String> tokens = new ArrayDeque<>();
            expand(line.from(2), tokens, 0);
            return binary(tokens, 0) != 0 || !tokens.isEmpty();
        } catch (ArithmeticException | NumberFormatException e) {
            return true;
        }
    }

    private void expand(GlslTokens tokens, Deque<String> result, int depth) {
        for (int i = 0; i < tokens.size(); i++) {
            GlslTokens macro = macros.get(tokens.text(i));
            if (depth + result.size() > MAX_TOKENS) {
                throw new ArithmeticException();
            } else if (tokens.is(i, "defined")) {
                boolean bracketed = tokens.is(i + 1, "(");
                result.add(macros.containsKey(tokens.text(i + (bracketed ? 2 : 1))) ? "1" : "0");
                i += bracketed ? 3 : 1;
            } else if (macro != null && macro.size() > 0) {
                expand(macro, result, depth + 1);
            } else {
                result.add(tokens.get(i).isWord() ? "0" : tokens.text(i));
            }
        }
    }

    private static long binary(Deque<String> tokens, int level) {
        long value = level == LEVELS.size() ? unary(tokens) : binary(tokens, level + 1);
        while (level < LEVELS.size() && !tokens.isEmpty() && LEVELS.get(level).contains(tokens.getFirst())) {
            value = apply(tokens.pop(), value, binary(tokens, level + 1));
        }
        return value;
    }

    private static long unary(Deque<String> tokens) {
        String token = tokens.isEmpty() ? "" : tokens.pop();
        return switch (token) {
            case "!" -> unary(tokens) == 0 ? 1 : 0;
            case "-" -> -unary(tokens);
            case "~" -> ~unary(tokens);
            case "+" -> unary(tokens);
            case "(" -> {
                long value = binary(tokens, 0);
                tokens.poll();
                yield value;
            }
            default -> Long.decode(token.replaceFirst("[uU]$", ""));
        };
    }

    private static long apply(String operator, long a, long b) {
        return switch (operator) {
            case "||" -> a != 0 || b != 0 ? 1 : 0;
            case "&&" -> a != 0 && b != 0 ? 1 : 0;
            case "|" -> a | b;
            case "^" -> a ^ b;
            case "&" -> a & b;
            case "<<" -> a << b;
            case ">>" -> a >> b;
            case "+" -> a + b;
            case "-" -> a - b;
            case "*" -> a * b;
            case "/" -> a / b;
            case "%" -> a % b;
            case "!=" -> a != b ? 1 : 0;
            default -> operator.contains(a < b ? "<" : a > b ? ">" : "=") ? 1 : 0;
        };
    }
}
