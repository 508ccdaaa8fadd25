package dev.swell.toys.glsl;

import java.util.ArrayList;
import java.util.List;

/** Evaluates the expression of an {@code #if}. */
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
        double value = binary(expression, 1);
        if (!expression.atEnd()) {
            throw expression.peek().unexpected("the end of the condition");
        }
        return value != 0;
    }

    private static double binary(Cursor in, int weakest) {
        double left = in.nested(() -> unary(in));
        while (Operators.precedence(in.peek()) >= weakest) {
            Token operator = in.next();
            left = Folding.binary(operator.text(), Scalar.INT, left, binary(in, Operators.precedence(operator) + 1));
        }
        return left;
    }

    private static double unary(Cursor in) {
        Token token = in.next();
        if (token.is("(")) {
            double inner = binary(in, 1);
            in.expect(")");
            return inner;
        }
        if (Operators.isSign(token)) {
            return Folding.unary(token.text(), Scalar.INT, in.nested(() -> unary(in)));
        }
        if (token.kind() == Token.Kind.NUMBER && Literal.of(token).scalar().isInteger()) {
            return Literal.of(token).value();
        }
        if (!token.isWord()) {
            throw token.unexpected("a whole number");
        }
        return 0; // As in C, a name that is no macro.
    }
}
