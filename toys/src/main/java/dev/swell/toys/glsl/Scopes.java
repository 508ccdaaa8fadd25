package dev.swell.toys.glsl;

import dev.swell.host.internal.text.Names;
import dev.swell.webgpu.internal.glsl.Token;
import dev.swell.webgpu.internal.source.Line;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What each name means at the place being translated, and the structs and globals declared so far. */
final class Scopes {
    private static final Set<String> KEYWORDS = Set.of(
            ("break case const continue default discard do else false for highp if in inout lowp mediump out precision"
                            + " return struct switch true uniform while")
                    .split(" "));

    /** The translation of what stands outside functions. */
    final List<Line> declarations = new ArrayList<>();

    final Functions functions;
    final Tables tables;
    final List<Token> hugeArrays = new ArrayList<>();

    /** The names of the uniforms that nothing sets, by their codes. */
    final Map<String, String> unset = new LinkedHashMap<>();

    /** Innermost first. The last holds the host's inputs. A name means a {@link Value} or a {@link Type}. */
    private final Deque<Map<String, Object>> scopes = new ArrayDeque<>();

    /** The user's names, by their codes. That of a local variable begins with its function's. */
    final Map<String, String> names = new HashMap<>();

    /** The code of the function whose body is being read, if there is one. */
    String function = "";

    private long globalNumbers;

    /**
     * @param shaped the channels whose shapes are known
     * @param unchanging what an earlier translation's {@link Tables#unchanged} gave
     */
    Scopes(Map<String, Value> inputs, Set<Integer> shaped, Set<Integer> unchanging, boolean forWgsl) {
        functions = new Functions(shaped, forWgsl);
        tables = new Tables(declarations, unchanging);
        scopes.push(new HashMap<>(inputs));
        open();
    }

    void open() {
        scopes.push(new HashMap<>());
    }

    void close() {
        scopes.pop();
    }

    boolean isGlobal() {
        return scopes.size() == 2;
    }

    boolean isInput(Token name) {
        return scopes.getLast().containsKey(name.text());
    }

    long globalNumbers() {
        return globalNumbers;
    }

    static Token checkName(Token name) {
        if (KEYWORDS.contains(name.text()) || Type.BUILT_IN.containsKey(name.text())) {
            throw name.unexpected("a name");
        }
        return name;
    }

    void define(Token name, Object meaning) {
        if (scopes.getFirst().putIfAbsent(checkName(name).text(), meaning) != null) {
            throw name.error("'" + name.text() + "' is declared already");
        }
        if (meaning instanceof Value value && value.path().matches("[vpg]\\d+")) {
            names.put((value.path().startsWith("g") ? "" : function) + value.path(), name.text());
        }
    }

    Value global(Token name, Type type) {
        String code = "g" + declarations.size();
        globalNumbers += Type.numbersInArrays(type);
        Linker.noteIfHuge(name, type, hugeArrays);
        declarations.add(TabLine.of(name).withText(type.code() + " " + code + ";"));
        return Value.of(type, code, Value.Access.WRITABLE);
    }

    @Nullable
    Type type(Token name) {
        return find(name) instanceof Type struct ? struct : Type.BUILT_IN.get(name.text());
    }

    Value value(Routine out, Token name) {
        if (!(find(name) instanceof Value value)) {
            if (KEYWORDS.contains(name.text())) {
                throw name.unexpected("a value");
            }
            throw name.error(Names.unknown(
                    "name",
                    name.text(),
                    scopes.stream()
                            .flatMap(scope -> scope.keySet().stream())
                            .filter(known -> !known.startsWith("swell_"))
                            .toList()));
        }
        if (value.equals(scopes.getLast().get(name.text()))) {
            out.uses.add(name.text());
        } else if (unset.containsKey(value.path())) {
            out.uses.add(value.path());
        }
        return value;
    }

    private @Nullable Object find(Token name) {
        for (Map<String, Object> scope : scopes) {
            Object meaning = scope.get(name.text());
            if (meaning != null) {
                return meaning;
            }
        }
        return null;
    }
}
