package dev.swell.webgpu.internal.glsl;

import dev.swell.webgpu.internal.glsl.GlslTokens.Token;
import dev.swell.webgpu.internal.wgsl.SourceException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The macros in force, and their expansion. What comes from a macro's body has the place of the macro's use. */
final class Macros {
    /** Macros that use each other twice over double their text with each line. */
    private static final int MAX_EXPANDED_TOKENS = 1 << 21;

    private record Macro(@Nullable List<String> parameters, List<Token> body) {}

    /** A token, and the macros that it came from, which it cannot name again. */
    private record Pending(Token token, Set<String> from) {}

    private final Map<String, Macro> macros = new HashMap<>();
    private int expanded;

    boolean isDefined(String name) {
        return macros.containsKey(name);
    }

    /** The parameters are null for a macro that has no brackets. */
    void define(String name, @Nullable List<String> parameters, List<Token> body) {
        macros.put(name, new Macro(parameters, body));
    }

    void undefine(String name) {
        macros.remove(name);
    }

    List<Token> expand(List<Token> tokens) {
        if (macros.isEmpty()) {
            return tokens;
        }
        List<Pending> pending =
                tokens.stream().map(token -> new Pending(token, Set.of())).toList();
        return rescan(pending).stream().map(Pending::token).toList();
    }

    private List<Pending> rescan(List<Pending> tokens) {
        Deque<Pending> rest = new ArrayDeque<>(tokens);
        List<Pending> result = new ArrayList<>();
        while (!rest.isEmpty()) {
            Pending next = rest.pop();
            Macro macro = next.from().contains(next.token().text())
                    ? null
                    : macros.get(next.token().text());
            boolean called = !rest.isEmpty() && rest.getFirst().token().text().equals("(");
            if (macro == null || (macro.parameters() != null && !called)) {
                result.add(next);
            } else {
                substitute(next, macro, rest).reversed().forEach(rest::push);
            }
        }
        return result;
    }

    private List<Pending> substitute(Pending use, Macro macro, Deque<Pending> rest) {
        Token name = use.token();
        List<String> parameters = macro.parameters() != null ? macro.parameters() : List.of();
        List<List<Pending>> arguments = macro.parameters() != null ? arguments(name, rest) : List.of();
        if (macro.parameters() != null && arguments.size() != Math.max(1, parameters.size())) {
            throw new SourceException(
                    name.start(),
                    name.end(),
                    "the macro `" + name.text() + "` takes " + parameters.size() + " arguments");
        }
        Set<String> from = new HashSet<>(use.from());
        from.add(name.text());
        count(from.size(), name);
        List<Pending> result = new ArrayList<>();
        for (Token token : macro.body()) {
            int parameter = parameters.indexOf(token.text());
            List<Pending> part = parameter >= 0
                    ? arguments.get(parameter)
                    : List.of(new Pending(new Token(token.text(), name.start()), from));
            count(part.size(), name);
            result.addAll(part);
        }
        return result;
    }

    /** Takes the arguments in brackets, and expands each. */
    private List<List<Pending>> arguments(Token name, Deque<Pending> rest) {
        List<List<Pending>> arguments = new ArrayList<>();
        List<Pending> argument = new ArrayList<>();
        rest.pop();
        for (int depth = 1; depth > 0; ) {
            if (rest.isEmpty()) {
                throw new SourceException(name.start(), name.end(), "expected a `)` to end this macro's arguments");
            }
            Pending next = rest.pop();
            count(1, name);
            String text = next.token().text();
            depth += text.equals("(") ? 1 : text.equals(")") ? -1 : 0;
            if (depth == 0 || (depth == 1 && text.equals(","))) {
                arguments.add(rescan(argument));
                argument.clear();
            } else {
                argument.add(next);
            }
        }
        return arguments;
    }

    private void count(int tokens, Token name) {
        expanded += tokens;
        if (expanded > MAX_EXPANDED_TOKENS) {
            throw new SourceException(
                    name.start(),
                    name.end(),
                    "macros expand to more than the limit of " + MAX_EXPANDED_TOKENS + " tokens");
        }
    }
}
