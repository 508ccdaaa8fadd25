package dev.swell.toys.glsl;

import dev.swell.host.internal.text.Names;
import dev.swell.toys.glsl.Routine.Block;
import dev.swell.webgpu.internal.glsl.Arithmetic;
import dev.swell.webgpu.internal.glsl.Cursor;
import dev.swell.webgpu.internal.glsl.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Parses expressions. Their side effects are emitted as statements, from left to right. */
record Expressions(Cursor in, Scopes scopes, Routine out) {
    private static final Set<String> ASSIGNMENTS =
            Set.of("=", "+=", "-=", "*=", "/=", "%=", "<<=", ">>=", "&=", "|=", "^=");
    private static final List<String> SWIZZLES = List.of("xyzw", "rgba", "stpq");

    /** An operand, and the statements that must come before its code. */
    private record Operand(Value value, Block effects) {
        boolean acts() {
            return !effects.statements().isEmpty();
        }
    }

    Value sequence() {
        Value value = assignment();
        while (in.accept(",")) {
            value = assignment().withConstant(List.of());
        }
        return value;
    }

    Value sequence(Type wanted) {
        Token start = in.peek();
        Value value = sequence();
        if (!value.type().equals(wanted)) {
            throw Routine.mismatch(start, wanted, value);
        }
        return value;
    }

    /** Parses a whole number that must be known now. */
    Value wholeConstant() {
        Token start = in.peek();
        Value value = aside(this::assignment).value();
        if (!isWhole(value) || value.constant().isEmpty()) {
            throw start.error("expected a constant whole number");
        }
        return value;
    }

    static boolean isWhole(Value value) {
        return value.type() instanceof Type.Numeric type
                && type.count() == 1
                && type.scalar().isInteger();
    }

    /** Parses the brackets that may follow a type or a name. */
    Type arrayOf(Type element) {
        Token bracket = in.peek();
        if (!in.accept("[")) {
            return element;
        }
        if (element instanceof Type.Array || element == Type.Opaque.VOID) {
            throw bracket.error("GLSL ES has no arrays of " + element);
        }
        if (in.accept("]")) {
            return new Type.Array(element, 0);
        }
        double length = wholeConstant().constant().getFirst();
        if (length < 1 || length * (double) element.count() > Tables.MAX_NUMBERS) {
            throw bracket.error("an array must hold from 1 to " + Tables.MAX_NUMBERS + " numbers");
        }
        in.expect("]");
        return new Type.Array(element, (int) length);
    }

    Value assignment() {
        return in.nested(() -> {
            Value left = conditional();
            if (!ASSIGNMENTS.contains(in.peek().text())) {
                return left;
            }
            Token operator = in.next();
            Value right = assignment();
            String arithmetic = operator.text().substring(0, operator.text().length() - 1);
            out.assign(
                    operator,
                    left,
                    operator.is("=") ? right : new Operators(out, operator).binary(arithmetic, left, right));
            return left.withAccess(Value.Access.COMPUTED);
        });
    }

    private Value conditional() {
        Value test = binary(1);
        Token mark = in.peek();
        if (!in.accept("?")) {
            return test;
        }
        Operand yes = aside(this::sequence);
        in.expect(":");
        Operand no = aside(this::assignment);
        return choose(mark, test, yes, no);
    }

    private Value choose(Token at, Value test, Operand yes, Operand no) {
        Type type = yes.value().type();
        if (!test.type().equals(Type.BOOL)) {
            throw Routine.mismatch(at, Type.BOOL, test);
        }
        if (!no.value().type().equals(type)) {
            throw Routine.mismatch(at, type, no.value());
        }
        Value result = type == Type.Opaque.VOID ? yes.value() : out.variable(at, type);
        String opening = "if (" + test.code() + ") {";
        for (Operand branch : List.of(yes, no)) {
            out.emit(at, opening);
            out.emit(branch.effects());
            if (type != Type.Opaque.VOID) {
                out.assign(at, result, branch.value());
            }
            opening = "} else {";
        }
        out.emit(at, "}");
        return result.withAccess(Value.Access.FIXED)
                .withConstant(
                        test.constant().isEmpty()
                                ? List.of()
                                : (test.constant().getFirst() != 0 ? yes : no)
                                        .value()
                                        .constant());
    }

    private Value binary(int weakest) {
        Value left = unary();
        while (Arithmetic.precedence(in.peek().text()) >= weakest) {
            Token operator = in.next();
            Operand right = aside(() -> in.nested(() -> binary(Arithmetic.precedence(operator.text()) + 1)));
            boolean lazy = operator.is("&&") || operator.is("||");
            if (right.acts() && lazy && right.value().type().equals(Type.BOOL)) {
                Operand settled = aside(() -> out.literal(operator, Scalar.BOOL, operator.is("||") ? 1 : 0));
                left = operator.is("&&")
                        ? choose(operator, left, right, settled)
                        : choose(operator, left, settled, right);
            } else {
                Value before = right.acts() ? out.freeze(operator, left) : left;
                left = new Operators(out, operator).binary(operator.text(), before, place(right));
            }
        }
        return left;
    }

    private Value unary() {
        Token token = in.peek();
        if (in.accept("++") || in.accept("--")) {
            Value target = in.nested(this::unary);
            step(token, target);
            return target.withAccess(Value.Access.COMPUTED);
        }
        if (Arithmetic.isSign(token.text())) {
            return new Operators(out, in.next()).unary(token.text(), in.nested(this::unary));
        }
        Value value = primary();
        while (true) {
            Token next = in.peek();
            if (in.accept("++") || in.accept("--")) {
                Value before = out.freeze(next, value);
                step(next, value);
                value = before;
            } else if (in.accept(".")) {
                value = member(value, in.word());
            } else if (in.accept("[")) {
                value = element(value, next);
            } else {
                return value;
            }
        }
    }

    private void step(Token operator, Value target) {
        Value one = out.literal(operator, target.type() instanceof Type.Numeric type ? type.scalar() : Scalar.INT, 1);
        out.assign(
                operator,
                target,
                new Operators(out, operator).binary(operator.text().substring(1), target, one));
    }

    private Value primary() {
        Token token = in.next();
        if (token.is("(")) {
            Value inner = sequence();
            in.expect(")");
            return inner;
        }
        if (token.kind() == Token.Kind.NUMBER) {
            Literal number = Literal.of(token);
            return out.literal(token, number.scalar(), number.value());
        }
        if (token.is("true") || token.is("false")) {
            return out.literal(token, Scalar.BOOL, token.is("true") ? 1 : 0);
        }
        if (!token.isWord()) {
            throw token.unexpected("a value");
        }
        Type named = scopes.type(token);
        if (named != null) {
            return construct(token, arrayOf(named));
        }
        if (!in.peek().is("(")) {
            return scopes.value(out, token);
        }
        if (token.is("debugPrintf") && in.peek(1).kind() == Token.Kind.STRING) {
            return print(token);
        }
        List<Operand> arguments = arguments();
        Functions.Callee callee = scopes.functions.find(
                out, token, arguments.stream().map(Operand::value).toList());
        return Functions.call(
                out, token, callee, place(token, arguments, callee.signature().outputs()));
    }

    /** Only WGSL can print, and the library checks the format there. */
    private Value print(Token at) {
        in.expect("(");
        StringBuilder call = new StringBuilder("debugPrintf(" + in.next().text());
        List<Operand> values = new ArrayList<>();
        while (in.accept(",")) {
            values.add(aside(this::assignment));
        }
        in.expect(")");
        place(at, values, Set.of()).forEach(value -> call.append(", ").append(value.code()));
        out.uses.add(at.text());
        if (scopes.functions.forWgsl) {
            out.emit(at, call + ");");
        }
        return Value.computed(Type.Opaque.VOID, "");
    }

    private Value construct(Token at, Type type) {
        Runnable forget = out.checkpoint();
        Operand made = aside(() -> Constructors.construct(out, at, type, place(at, arguments(), Set.of())));
        if (!Tables.suits(made.value())) {
            return place(made);
        }
        forget.run();
        return scopes.tables.add(at, made.value());
    }

    private List<Operand> arguments() {
        in.expect("(");
        List<Operand> arguments = new ArrayList<>();
        if (!in.peek().is(")")) {
            do {
                arguments.add(aside(this::assignment));
            } while (in.accept(","));
        }
        in.expect(")");
        return arguments;
    }

    private Value member(Value whole, Token name) {
        if (name.is("length")
                && in.peek().is("(")
                && whole.parts() > 0
                && arguments().isEmpty()) {
            return out.literal(name, Scalar.INT, whole.parts());
        }
        if (whole.type() instanceof Type.Struct struct) {
            if (!struct.names().contains(name.text())) {
                throw name.error(Names.unknown("member", name.text(), struct.names()));
            }
            return out.store(name, whole).part(struct.names().indexOf(name.text()));
        }
        for (String letters : SWIZZLES) {
            List<Integer> picks =
                    name.text().chars().map(letters::indexOf).boxed().toList();
            if (whole.type() instanceof Type.Numeric type
                    && !type.isMatrix()
                    && picks.size() <= 4
                    && picks.stream().allMatch(pick -> pick >= 0 && pick < whole.parts())) {
                return whole.pick(picks);
            }
        }
        throw name.error(whole.type() + " has no ." + name.text());
    }

    private Value element(Value indexed, Token bracket) {
        if (indexed.parts() == 0 || indexed.type() instanceof Type.Struct) {
            throw bracket.error(indexed.type() + " has no elements");
        }
        boolean table = scopes.tables.holds(indexed);
        Value whole = indexed.access() == Value.Access.COMPUTED && !table ? out.copy(bracket, indexed) : indexed;
        Value index = sequence();
        in.expect("]");
        if (!isWhole(index)) {
            throw Routine.mismatch(bracket, Type.INT, index);
        }
        if (index.constant().isEmpty()) {
            if (table) {
                return scopes.tables.element(out, bracket, whole, index);
            }
            Value stored = out.store(bracket, whole);
            return stored.element(
                    stored.type() instanceof Type.Array && !stored.padded()
                            ? out.freeze(bracket, index).code()
                            : FxcDialect.countedIndex(out.copy(bracket, index), stored.parts()));
        }
        double position = index.constant().getFirst();
        if (position < 0 || position >= whole.parts()) {
            throw bracket.error("the index " + (long) position + " is outside " + whole.type());
        }
        Value part = whole.part((int) position);
        return table ? scopes.tables.element(out, bracket, whole, index).withConstant(part.constant()) : part;
    }

    private Operand aside(Supplier<Value> part) {
        Block effects = new Block();
        return new Operand(out.into(effects, part), effects);
    }

    private Value place(Operand operand) {
        if (operand.acts()) {
            out.emit(operand.effects());
        }
        return operand.value();
    }

    /** Emits operands in order, and keeps the value of each from the side effects of those after it. */
    private List<Value> place(Token at, List<Operand> operands, Set<Integer> outputs) {
        int lastToAct = operands.size() - 1;
        while (lastToAct > 0 && !operands.get(lastToAct).acts()) {
            lastToAct--;
        }
        List<Value> values = new ArrayList<>();
        for (int i = 0; i < operands.size(); i++) {
            Value value = place(operands.get(i));
            values.add(i < lastToAct && !outputs.contains(i) ? out.freeze(at, value) : value);
        }
        return values;
    }
}
