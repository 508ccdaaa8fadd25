package dev.swell.toys.glsl;

import dev.swell.toys.glsl.Routine.Block;
import dev.swell.webgpu.internal.glsl.Cursor;
import dev.swell.webgpu.internal.glsl.Token;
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
                out.reachable = false;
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
        inner(new Block());
        if (in.accept("else")) {
            out.emit(at, "} else {");
            inner(new Block());
        }
        out.emit(at, "}");
    }

    /** Parses the statement that a branch or a loop governs, and follows it with a block unless it jumps away. */
    private void inner(Block after) {
        boolean reachable = out.reachable;
        scoped(this::statement);
        out.emit(after);
        out.reachable = reachable;
    }

    private void loop(Token at) {
        Loop loop = new Loop();
        if (at.is("while")) {
            out.emit(at, "while (true) {");
            in.expect("(");
            leaveUnless(at, condition());
            in.expect(")");
        } else {
            in.expect("(");
            simple();
            out.emit(at, "while (true) {");
            if (!in.peek().is(";")) {
                leaveUnless(at, condition());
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

    private Value condition() {
        return in.peek().is("bool") && declarations.isNext() ? declarations.flag() : expressions.sequence(Type.BOOL);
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
        inner(loop.step);
        loops.pop();
    }

    private void close(Token at, Loop loop) {
        for (int i = 0; i < loop.continues; i++) {
            out.grow(at, loop.stepSize);
        }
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
        boolean reachable = out.reachable;
        switches++;
        while (!closes(opening)) {
            Token first = in.peek();
            if (in.accept("case") || in.accept("default")) {
                String label = first.is("default")
                        ? "default:"
                        : "case "
                                + new Literal(
                                                Scalar.UINT,
                                                Scalar.UINT.hold(expressions
                                                        .wholeConstant()
                                                        .constant()
                                                        .getFirst()))
                                        .code()
                                + ":";
                in.expect(":");
                if (!labels.add(label)) {
                    throw first.error("this switch has that case already");
                }
                out.reachable = reachable;
                out.emit(first, label);
            } else if (labels.isEmpty()) {
                throw first.unexpected("'case'");
            } else {
                statement();
            }
        }
        switches--;
        out.emit(at, labels.contains("default:") ? "break;" : "");
        out.reachable = reachable;
        out.emit(at, labels.contains("default:") ? "}" : "default: break; }");
    }

    private void jump(Token at) {
        if (at.is("return")
                && (out.signature.result() != Type.Opaque.VOID || !in.peek().is(";"))) {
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
