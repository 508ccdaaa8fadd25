package dev.swell.webgpu.internal.glsl;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

/** Carries out directives and expands macros. Macros last from one file to the next. */
public final class Preprocessor {
    /** Where an {@code #if} has got to. */
    private enum State {
        TAKEN,
        LOOKING,
        PAST
    }

    private record Branch(Token opening, State state) {}

    private final Macros macros = new Macros();
    private final Consumer<List<Token>> others;

    /** Gives {@code others} each directive that is not about macros or conditions, from its name on. */
    public Preprocessor(Consumer<List<Token>> others) {
        this.others = others;
    }

    public boolean defines(Token macro) {
        return macros.has(macro);
    }

    public List<Token> run(List<? extends SourceLine> file) {
        List<Token> out = new ArrayList<>();
        List<Token> text = new ArrayList<>();
        Deque<Branch> branches = new ArrayDeque<>();
        for (List<Token> line : Lexer.lines(file)) {
            boolean active = branches.isEmpty() || branches.getFirst().state() == State.TAKEN;
            if (!line.getFirst().is("#")) {
                text.addAll(active ? line : List.of());
            } else if (line.size() > 1) {
                // A macro's arguments may run on past any other directive.
                if (active && (line.get(1).is("define") || line.get(1).is("undef"))) {
                    out.addAll(macros.expand(text));
                    text.clear();
                }
                List<Token> directive = line.subList(1, line.size());
                if (!branch(new Cursor(directive), branches, active) && active) {
                    obey(directive);
                }
            }
        }
        if (!branches.isEmpty()) {
            throw branches.getFirst().opening().error("this has no #endif");
        }
        out.addAll(macros.expand(text));
        return out;
    }

    /** Follows a conditional directive, and tells whether this was one. */
    private boolean branch(Cursor in, Deque<Branch> branches, boolean active) {
        Token word = in.next();
        switch (word.text()) {
            case "if", "ifdef", "ifndef" -> branches.push(new Branch(word, active ? test(word, in) : State.PAST));
            case "elif", "else", "endif" -> {
                Branch last = branches.poll();
                if (last == null) {
                    throw word.error("#" + word.text() + " has no #if");
                }
                if (!word.is("endif")) {
                    branches.push(
                            new Branch(last.opening(), last.state() == State.LOOKING ? test(word, in) : State.PAST));
                }
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private State test(Token word, Cursor in) {
        boolean holds = switch (word.text()) {
            case "else" -> true;
            case "ifdef", "ifndef" -> macros.has(in.word()) == word.is("ifdef");
            default -> Condition.holds(word, in, macros);
        };
        return holds ? State.TAKEN : State.LOOKING;
    }

    private void obey(List<Token> directive) {
        Cursor in = new Cursor(directive);
        Token word = in.next();
        switch (word.text()) {
            case "define" -> macros.define(in);
            case "undef" -> macros.undefine(in.word());
            default -> others.accept(directive);
        }
    }
}
