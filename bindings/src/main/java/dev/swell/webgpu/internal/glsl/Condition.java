package dev.swell.webgpu.internal.glsl;

import java.util.ArrayList;
import java.util.List;

/** Evaluates the expression of an {@code #if}, in 32 bits. */
final class Condition {
    private Condition() {}

    static boolean holds(Token directive, Cursor in, Macros macros) {
        List<Token> tokens = new ArrayList<>();
        while (!in.atEnd()) {
            Token token = in.next();
            if (token.is("defined")) {
                boolean bracketed = in.accept("(");
                token = token.replacedBy(Token.Kind.NUMBER, macros.has(in.word()) ? "1" : "0");
                if (bracketed) {
                    in.expect(")");
                }
            }
            tokens.add(token);
        }
        List<Token> expanded = macros.expand(tokens);
        if (expanded.isEmpty()) {
            throw directive.error("#" + directive.text() + " needs a condition");
        }
        Cursor expression = new Cursor(expanded);
        long value = binary(expression, 1, true);
        if (!expression.atEnd()) {
            throw expression.peek().unexpected("the end of the condition");
        }
        return value != 0;
    }

    /** What is not {@code needed}, since the left side of {@code &&} or {@code ||} has decided, may divide by zero. */
    private static long binary(Cursor in, int weakest, boolean needed) {
        long left = in.nested(() -> unary(in, needed));
        while (Arithmetic.precedence(in.peek().text()) >= weakest) {
            Token operator = in.next();
            boolean decided = operator.is(left == 0 ? "&&" : "||");
            long right = binary(in, Arithmetic.precedence(operator.text()) + 1, needed && !decided);
            if (needed && right == 0 && (operator.is("/") || operator.is("%"))) {
                throw operator.error("this divides by zero");
            }
            left = (int) (long) Arithmetic.binary(operator.text(), true, (double) left, (double) right);
        }
        return left;
    }

    private static long unary(Cursor in, boolean needed) {
        Token token = in.next();
        if (token.is("(")) {
            long inner = binary(in, 1, needed);
            in.expect(")");
            return inner;
        }
        if (Arithmetic.isSign(token.text())) {
            long operand = in.nested(() -> unary(in, needed));
            return (int) (long) Arithmetic.unary(token.text(), (double) operand);
        }
        if (token.isWord()) {
            return 0; // As in C, a name that is no macro.
        }
        long value = token.integer().orElseThrow(() -> token.unexpected("a whole number"));
        return token.isUnsigned() ? value : (int) value;
    }
}
