package dev.swell.toys.glsl;

import dev.swell.host.internal.text.Names;
import dev.swell.webgpu.internal.glsl.Cursor;
import dev.swell.webgpu.internal.glsl.Token;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Parses the declarations of variables, structs and functions. Initial values are assigned in a routine. */
final class Declarations {
    private static final Set<String> PRECISIONS = Set.of("lowp", "mediump", "highp");
    private static final Set<String> OPENERS = Set.of("const", "struct", "precision", "uniform");
    private static final Set<String> DIRECTIONS = Set.of("in", "out", "inout");
    private static final int MAX_STRUCT_DEPTH = 16;

    private final Cursor in;
    private final Scopes scopes;
    private final Routine out;
    private final Expressions expressions;

    Declarations(Cursor in, Scopes scopes, Routine out) {
        this.in = in;
        this.scopes = scopes;
        this.out = out;
        expressions = new Expressions(in, scopes, out);
    }

    /** Tells a declaration from an expression, which may open with a type too. */
    boolean isNext() {
        Token first = in.peek();
        if (scopes.type(first) == null) {
            return OPENERS.contains(first.text())
                    || PRECISIONS.contains(first.text())
                    || (first.isWord() && in.peek(1).isWord());
        }
        int ahead = 1;
        if (in.peek(1).is("[")) {
            while (!in.peek(ahead).is("]") && in.peek(ahead).kind() != Token.Kind.END) {
                ahead++;
            }
            ahead++;
        }
        return !in.peek(ahead).is("(");
    }

    /** Parses one declaration. In a loop, a variable with no initial value is zeroed each time round, as in WebGL. */
    void parse(boolean inLoop) {
        if (in.accept("precision")) {
            type();
        } else if (in.accept("uniform")) {
            Type type = type();
            declarators(() -> uniform(type));
        } else {
            boolean constant = in.accept("const");
            Type type = type();
            if (scopes.isGlobal() && in.peek(1).is("(")) {
                function(type, Scopes.checkName(in.word()));
                return;
            }
            declarators(() -> variable(type, constant, inLoop));
        }
        in.expect(";");
    }

    /** The grammar lets the first go without a name. */
    private void declarators(Runnable one) {
        if (!in.peek().is(";") && !in.peek().is(",")) {
            one.run();
        }
        while (in.accept(",")) {
            one.run();
        }
    }

    /** Parses the {@code bool more = ...} that a loop's condition may be. */
    Value flag() {
        in.expect("bool");
        Token name = in.peek();
        variable(Type.BOOL, false, true);
        return scopes.value(out, name);
    }

    /** Files saved from other hosts declare Shadertoy's inputs themselves. Any other uniform is zero, as in WebGL. */
    private void uniform(Type base) {
        Token name = in.word();
        Type type = expressions.arrayOf(base);
        if (scopes.isInput(name)) {
            return;
        }
        Value uniform = scopes.global(name, sized(name, type)).withAccess(Value.Access.FIXED);
        scopes.unset.put(uniform.path(), name.text());
        scopes.define(name, uniform);
    }

    private void variable(Type base, boolean constant, boolean inLoop) {
        Token name = in.word();
        Type type = expressions.arrayOf(base);
        Token start = in.peek(1);
        Value initial = in.accept("=") ? expressions.assignment() : null;
        if (initial != null
                && initial.type() instanceof Type.Array given
                && type.equals(new Type.Array(given.element(), 0))) {
            type = given;
        }
        boolean table =
                initial != null && scopes.tables.holds(initial) && Tables.suits(initial) && type.equals(initial.type());
        if (initial != null && table && (constant || scopes.tables.nextIsUnchanging())) {
            if (!constant) {
                scopes.tables.watch(null, out.changed);
            }
            scopes.define(name, constant ? initial : initial.withConstant(List.of()));
            return;
        }
        Value variable =
                scopes.isGlobal() ? scopes.global(name, sized(name, type)) : out.variable(name, sized(name, type));
        if (initial != null) {
            out.assign(start, variable, initial);
        } else if (constant) {
            throw name.error("the constant " + name.text() + " needs a value");
        } else if (inLoop) {
            out.assign(name, variable, out.zero(name, type));
        }
        if (table) {
            scopes.tables.watch(variable, scopes.isGlobal() ? out.changedGlobals : out.changed);
        }
        scopes.define(
                name,
                constant && initial != null
                        ? variable.withAccess(Value.Access.FIXED).withConstant(initial.constant())
                        : variable);
    }

    private static Type sized(Token name, Type type) {
        if (type == Type.Opaque.VOID || type.count() == 0) {
            throw name.error(type == Type.Opaque.VOID ? "a value cannot be void" : "this array needs a length");
        }
        return type;
    }

    private Type type() {
        while (PRECISIONS.contains(in.peek().text())) {
            in.next();
        }
        Token name = in.next();
        Type type = name.is("struct") ? in.nested(() -> struct(name)) : scopes.type(name);
        if (type != null) {
            return expressions.arrayOf(type);
        }
        if (name.is("fn")) {
            throw name.error("this is WGSL; end the file's name with .wgsl");
        }
        throw name.isWord()
                ? name.error(Names.unknown("type", name.text(), Type.BUILT_IN.keySet()))
                : name.unexpected("a type");
    }

    private Type struct(Token keyword) {
        Token name = in.peek().is("{") ? null : in.word();
        List<String> names = new ArrayList<>();
        List<Type> members = new ArrayList<>();
        long count = 0;
        int depth = 1;
        in.expect("{");
        do {
            Type base = type();
            do {
                Token member = Scopes.checkName(in.word());
                Type type = sized(member, expressions.arrayOf(base));
                if (names.contains(member.text())) {
                    throw member.error("'" + member.text() + "' is declared already");
                }
                count += type.count();
                depth = (base instanceof Type.Array array ? array.element() : base) instanceof Type.Struct inner
                        ? Math.max(depth, inner.depth() + 1)
                        : depth;
                if (count > Linker.MAX_NUMBERS || depth > MAX_STRUCT_DEPTH) {
                    throw member.error("a struct may hold " + Linker.MAX_NUMBERS + " numbers, nested "
                            + MAX_STRUCT_DEPTH + " deep");
                }
                names.add(member.text());
                members.add(type);
            } while (in.accept(","));
            in.expect(";");
        } while (!in.accept("}"));
        Type.Struct struct = new Type.Struct(
                "S" + scopes.declarations.size(), name == null ? "struct" : name.text(), names, members, count, depth);
        scopes.declarations.add(TabLine.of(keyword)
                .withText(IntStream.range(0, members.size())
                        .mapToObj(i -> Type.Struct.declaration(members.get(i), struct.member(i)))
                        .collect(Collectors.joining(" ", "struct " + struct.code() + " { ", " };"))));
        IntStream.range(0, names.size()).forEach(i -> scopes.names.put(struct.member(i), names.get(i)));
        if (name != null) {
            scopes.define(name, struct);
        }
        return struct;
    }

    private void function(Type result, Token name) {
        List<Type> types = new ArrayList<>();
        List<@Nullable Token> names = new ArrayList<>();
        Set<Integer> outputs = new HashSet<>();
        in.expect("(");
        if (in.peek(1).is(")")) {
            in.accept("void");
        }
        while (!in.accept(")")) {
            if (!types.isEmpty()) {
                in.expect(",");
            }
            in.accept("const");
            if (DIRECTIONS.contains(in.peek().text()) && !in.next().is("in")) {
                outputs.add(types.size());
            }
            Token start = in.peek();
            Type base = type();
            names.add(in.peek().isWord() ? in.next() : null);
            types.add(sized(start, expressions.arrayOf(base)));
        }
        Routine routine = scopes.functions.declare(
                name, new Signature(result == Type.Opaque.VOID ? result : sized(name, result), types, outputs));
        if (in.accept(";")) {
            return;
        }
        if (routine.defined) {
            throw name.error(Signature.describe(name.text(), types) + " is defined already");
        }
        routine.defined = true;
        scopes.function = routine.code;
        scopes.names.put(routine.code, name.text());
        scopes.open();
        for (int i = 0; i < names.size(); i++) {
            Token parameter = names.get(i);
            if (parameter != null) {
                // The front end allows some uses of a variable and not of a parameter.
                Value value =
                        outputs.contains(i) ? routine.parameter(i) : routine.copy(parameter, routine.parameter(i));
                scopes.define(parameter, value.withAccess(Value.Access.WRITABLE));
            }
        }
        new Statements(in, scopes, routine).body();
        scopes.function = "";
        scopes.close();
    }
}
