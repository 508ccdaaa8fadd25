package dev.swell.webgpu.internal.glsl;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Keeps what {@code #define} says, and expands it. What a macro yields has the place of the macro's use. */
final class Macros {
    private static final int MAX_TOKENS = 2_000_000;

    private record Macro(@Nullable List<String> parameters, List<Token> body) {}

    private final Map<String, Macro> macros = new HashMap<>();
    private final Set<String> expanding = new HashSet<>();
    private long produced;

    /** Takes what follows {@code #define}. */
    void define(Cursor in) {
        Token name = in.word();
        List<String> parameters = null;
        if (in.peek().column() == name.column() + name.text().length() && in.accept("(")) {
            parameters = new ArrayList<>();
            while (!in.accept(")")) {
                if (!parameters.isEmpty()) {
                    in.expect(",");
                }
                // Browsers take a comma after the last.
                if (!in.peek().is(")")) {
                    parameters.add(in.word().text());
                }
            }
        }
        List<Token> body = new ArrayList<>();
        while (!in.atEnd()) {
            body.add(in.next());
        }
        macros.put(name.text(), new Macro(parameters, body));
    }

    void undefine(Token name) {
        macros.remove(name.text());
    }

    boolean has(Token name) {
        return macros.containsKey(name.text());
    }

    List<Token> expand(List<Token> tokens) {
        return expand(tokens, 0);
    }

    private List<Token> expand(List<Token> tokens, int depth) {
        Deque<Token> waiting = new ArrayDeque<>(tokens);
        List<Token> out = new ArrayList<>();
        while (peek(waiting) != null) {
            Token token = waiting.pop();
            Macro macro = token.expandable() ? macros.get(token.text()) : null;
            if (token.is("__LINE__")) {
                out.add(token.replacedBy(
                        Token.Kind.NUMBER, String.valueOf(token.line().number())));
            } else if (macro != null && expanding.contains(token.text())) {
                out.add(new Token(token.kind(), token.text(), token.line(), token.column(), false));
            } else if (macro == null || (macro.parameters() != null && !opens(peek(waiting)))) {
                out.add(token);
            } else {
                List<Token> body = substitute(token, macro, waiting, depth);
                expanding.add(token.text());
                waiting.push(token.replacedBy(Token.Kind.END, token.text()));
                body.reversed().forEach(waiting::push);
            }
        }
        return out;
    }

    private static boolean opens(@Nullable Token token) {
        return token != null && token.is("(");
    }

    /** Looks at the next token, past the markers that say where each macro's expansion ends. */
    private @Nullable Token peek(Deque<Token> waiting) {
        while (!waiting.isEmpty() && waiting.getFirst().kind() == Token.Kind.END) {
            expanding.remove(waiting.pop().text());
        }
        return waiting.peek();
    }

    private List<Token> substitute(Token use, Macro macro, Deque<Token> waiting, int depth) {
        if (depth > Cursor.MAX_NESTING) {
            throw use.error("macros are nested deeper than the limit of " + Cursor.MAX_NESTING);
        }
        List<String> parameters = macro.parameters() == null ? List.of() : macro.parameters();
        List<List<Token>> arguments =
                macro.parameters() == null ? List.of() : arguments(use, parameters.size(), waiting);
        Map<Integer, List<Token>> expanded = new HashMap<>();
        List<Token> body = macro.body();
        List<Token> out = new ArrayList<>();
        boolean hasLeft = false;
        for (int i = 0; i < body.size(); i++) {
            Token token = body.get(i);
            if (token.is("##")) {
                continue;
            }
            boolean follows = i > 0 && body.get(i - 1).is("##");
            boolean pasted = follows || (i + 1 < body.size() && body.get(i + 1).is("##"));
            int parameter = parameters.indexOf(token.text());
            List<Token> part = parameter < 0
                    ? List.of(use.replacedBy(token.kind(), token.text()))
                    : pasted
                            ? arguments.get(parameter)
                            : expanded.computeIfAbsent(parameter, at -> expand(arguments.get(at), depth + 1));
            count(use, part.size());
            if (follows && hasLeft && !part.isEmpty()) {
                out.add(Lexer.paste(out.removeLast(), part.getFirst()));
                out.addAll(part.subList(1, part.size()));
            } else {
                out.addAll(part);
            }
            hasLeft = !part.isEmpty() || (follows && hasLeft);
        }
        return out;
    }

    private List<List<Token>> arguments(Token use, int wanted, Deque<Token> waiting) {
        List<List<Token>> arguments = new ArrayList<>();
        int open = 0;
        do {
            if (peek(waiting) == null) {
                throw use.error("the arguments of the macro " + use.text() + " are never closed");
            }
            Token token = waiting.pop();
            count(use, 1);
            open += token.is("(") ? 1 : token.is(")") ? -1 : 0;
            if (open == 1 && (token.is("(") || token.is(","))) {
                arguments.add(new ArrayList<>());
            } else if (open > 0) {
                arguments.getLast().add(token);
            }
        } while (open > 0);
        if (arguments.size() != wanted && !(wanted == 0 && arguments.equals(List.of(List.<Token>of())))) {
            throw use.error("the macro " + use.text() + " takes " + wanted + " arguments, not " + arguments.size());
        }
        return arguments;
    }

    private void count(Token use, int tokens) {
        produced += tokens;
        if (produced > MAX_TOKENS) {
            throw use.error("macros expand to more than the limit of " + MAX_TOKENS + " tokens");
        }
    }
}
