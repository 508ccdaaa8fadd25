package dev.swell.host.internal.glsl;

import dev.swell.host.internal.glsl.Routine.Block;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;

/** Parses a function's body. Every loop becomes {@code while (true)}, with its test and its step inside. */
final class Statements {
    /** A loop's step is written at the end of its body and before each {@code continue}. */
    private static final class Loop {
        final Block step = new Block();
        int stepSize;
        int continues;
    }

    private final Cursor in;
    private final Scopes scopes;
    private final Routine out;
    private final Expressions expressions;
    private final Declarations declarations;
    private final Deque<Loop> loops = new ArrayDeque<>();
    private int switches;

    Statements(Cursor in, Scopes scopes, Routine out) {
        this.in = in;
        this.scopes = scopes;
        this.out = out;
        expressions = new Expressions(in, scopes, out);
        declarations = new Declarations(in, scopes, out);
    }

    /** A function that runs off its end returns zero. */
    void body() {
        Token opening = in.peek();
        in.expect("{");
        block(opening);
        out.emitReturn(opening);
    }

    private void block(Token opening) {
        while (!closes(opening)) {
            statement();
        }
    }

    private boolean closes(Token opening) {
        if (in.atEnd()) {
            throw opening.error("this { is never closed");
        }
        return in.accept("}");
    }

    private void scoped(Runnable part) {
        in.nested(() -> {
            scopes.open();
            part.run();
            scopes.close();
            return part;
        });
    }

    private void statement() {
        Token first = in.peek();
        switch (first.text()) {
            case "{" -> scoped(() -> block(in.next()));
            case "if" -> branch(in.next());
            case "for", "while" -> scoped(() -> loop(in.next()));
            case "do" -> doLoop(in.next());
            case "switch" -> scoped(() -> choice(in.next()));
            case "return", "break", "continue", "discard" -> {
                jump(in.next());
                in.expect(";");
            }
            case "else", "case" -> throw first.unexpected("a statement");
            default -> simple();
        }
    }

    private void simple() {
        if (declarations.isNext()) {
            declarations.parse(!loops.isEmpty());
        } else if (!in.accept(";")) {
            expressions.sequence();
            in.expect(";");
        }
    }

    private Value test() {
        in.expect("(");
        Value test = expressions.sequence(Type.BOOL);
        in.expect(")");
        return test;
    }

    private void branch(Token at) {
        out.emit(at, "if (" + test().code() + ") {");
        scoped(this::statement);
        if (in.accept("else")) {
            out.emit(at, "} else {");
            scoped(this::statement);
        }
        out.emit(at, "}");
    }

    private void loop(Token at) {
        Loop loop = new Loop();
        if (at.is("while")) {
            out.emit(at, "while (true) {");
            leaveUnless(at, test());
        } else {
            in.expect("(");
            simple();
            out.emit(at, "while (true) {");
            if (!in.peek().is(";")) {
                leaveUnless(at, expressions.sequence(Type.BOOL));
            }
            in.expect(";");
            if (!in.peek().is(")")) {
                step(loop, expressions::sequence);
            }
            in.expect(")");
        }
        repeated(loop);
        close(at, loop);
    }

    private void doLoop(Token at) {
        Loop loop = new Loop();
        Value again = out.variable(at, Type.BOOL);
        out.assign(at, again, out.literal(at, Scalar.BOOL, 1));
        out.emit(at, "while (true) {");
        leaveUnless(at, again);
        repeated(loop);
        in.expect("while");
        step(loop, () -> out.assign(at, again, test()));
        in.expect(";");
        close(at, loop);
    }

    private void leaveUnless(Token at, Value test) {
        out.emit(at, "if (!" + test.code() + ") { break; }");
    }

    private void step(Loop loop, Runnable part) {
        int before = out.size();
        loop.stepSize = out.into(loop.step, () -> {
            part.run();
            return out.size() - before;
        });
    }

    private void repeated(Loop loop) {
        loops.push(loop);
        scoped(this::statement);
        loops.pop();
    }

    private void close(Token at, Loop loop) {
        for (int i = 0; i < loop.continues; i++) {
            out.grow(at, loop.stepSize);
        }
        out.emit(loop.step);
        out.emit(at, "}");
    }

    private void choice(Token at) {
        in.expect("(");
        Value subject = expressions.sequence();
        if (!Expressions.isWhole(subject)) {
            throw Routine.mismatch(at, Type.INT, subject);
        }
        in.expect(")");
        out.emit(at, "switch (uint(" + subject.code() + ")) {");
        Token opening = in.peek();
        in.expect("{");
        Set<String> labels = new HashSet<>();
        switches++;
        while (!closes(opening)) {
            Token first = in.peek();
            if (in.accept("case") || in.accept("default")) {
                String label = first.is("default")
                        ? "default:"
                        : "case " + new Literal(Scalar.UINT, Scalar.UINT.hold(expressions.wholeConstant().constant().getFirst())).code() + ":";
                in.expect(":");
                if (!labels.add(label)) {
                    throw first.error("this switch has that case already");
                }
                out.emit(first, label);
            } else if (labels.isEmpty()) {
                throw first.unexpected("'case'");
            } else {
                // In braces, since the front end takes any bare break or return for the end of its case.
                out.emit(first, "{");
                statement();
                out.emit(first, "}");
            }
        }
        switches--;
        out.emit(at, labels.contains("default:") ? "break; }" : "default: break; }");
    }

    private void jump(Token at) {
        if (at.is("return") && (out.signature.result() != Type.Opaque.VOID || !in.peek().is(";"))) {
            Value result = expressions.sequence(out.signature.result());
            out.emit(at, result.type() == Type.Opaque.VOID ? "return;" : "return " + result.code() + ";");
        } else if (at.is("return") || at.is("discard")) {
            if (at.is("discard")) {
                out.uses.add("discard");
                out.emit(at, "swell_discarded = true;");
            }
            out.emitReturn(at);
        } else if (loops.isEmpty() && (at.is("continue") || switches == 0)) {
            throw at.error("there is no loop to " + at.text());
        } else {
            if (at.is("continue")) {
                loops.getFirst().continues++;
                out.emit(loops.getFirst().step);
            }
            out.emit(at, at.text() + ";");
        }
    }
}
