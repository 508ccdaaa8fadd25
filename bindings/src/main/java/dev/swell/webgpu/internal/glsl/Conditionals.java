package dev.swell.webgpu.internal.glsl;

import dev.swell.webgpu.internal.glsl.GlslTokens.Token;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/** Follows {@code #if} and its kin, to tell which lines wgpu will read, and keeps the macros that those define. */
final class Conditionals {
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

    final Macros macros = new Macros();

    /** The lines that are for wgpu and not for a preprocessor, such as {@code #version}. */
    final List<GlslTokens> kept = new ArrayList<>();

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
            default -> {
                if (isActive()) {
                    obey(line);
                }
            }
        }
    }

    private void obey(GlslTokens line) {
        if (line.is(1, "undef")) {
            macros.undefine(line.text(2));
        } else if (!line.is(1, "define") || line.size() < 3) {
            kept.add(line);
        } else if (line.is(3, "(") && line.get(3).start() == line.get(2).end() && line.partner(3) > 0) {
            List<String> parameters = line.from(4).stream()
                    .limit(line.partner(3) - 4L)
                    .filter(Token::isWord)
                    .map(Token::text)
                    .toList();
            macros.define(line.text(2), parameters, line.from(line.partner(3) + 1));
        } else {
            macros.define(line.text(2), null, line.from(3));
        }
    }

    /** A condition that cannot be worked out counts as true. */
    private boolean holds(GlslTokens line) {
        if (line.text(1).endsWith("def")) {
            return macros.isDefined(line.text(2)) == line.is(1, "ifdef");
        }
        try {
            Deque<String> tokens = new ArrayDeque<>();
            macros.expand(withoutDefined(line)).forEach(token -> tokens.add(token.isWord() ? "0" : token.text()));
            return binary(tokens, 0) != 0 || !tokens.isEmpty();
        } catch (ArithmeticException | NumberFormatException e) {
            return true;
        }
    }

    private List<Token> withoutDefined(GlslTokens line) {
        List<Token> condition = new ArrayList<>();
        for (int i = 2; i < line.size(); i++) {
            Token token = line.get(i);
            if (line.is(i, "defined")) {
                boolean bracketed = line.is(i + 1, "(");
                token = new Token(macros.isDefined(line.text(i + (bracketed ? 2 : 1))) ? "1" : "0", token.start());
                i += bracketed ? 3 : 1;
            }
            condition.add(token);
        }
        return condition;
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
