package dev.swell.toys.glsl;

import dev.swell.webgpu.internal.glsl.Token;
import dev.swell.webgpu.internal.source.Line;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The translation of one function. All its variables are declared at its top, where they start as zero. */
final class Routine {
    static final int MAX_STATEMENTS = 500_000;

    /** The first line that {@link #write} writes, with the function's code as its group. */
    static final Pattern HEADER = Pattern.compile("\\S+ (f\\d+|swell_pixel)\\(.*\\) \\{");

    /** Longer code is put in a variable, which keeps the compiler's recursion shallow. */
    private static final int LONGEST_EXPRESSION = 400;

    /** A line, or a block of statements that can be placed, even twice, before it is filled. */
    sealed interface Statement {}

    private record Simple(Line line) implements Statement {}

    record Block(List<Statement> statements) implements Statement {
        Block() {
            this(new ArrayList<>());
        }
    }

    record Call(Routine callee, Token token) {}

    final Token name;
    final String code;
    final Signature signature;
    final List<Call> calls = new ArrayList<>();
    final List<Token> hugeArrays = new ArrayList<>();

    /** The names of the host's inputs and functions that it mentions. */
    final Set<String> uses = new HashSet<>();

    /** The codes of its own variables that have been assigned to. */
    final Set<String> changed = new HashSet<>();

    final Set<String> changedGlobals;

    boolean defined;

    /** False after a jump, until its block ends. Nothing is emitted then, since the front end trips on dead calls. */
    boolean reachable = true;

    private final List<Line> declarations = new ArrayList<>();
    private final SequencedMap<Object, Value> constants = new LinkedHashMap<>();
    private final Block body = new Block();
    private Block current = body;
    private int size;
    private long arrayNumbers;

    /** @param changedGlobals is told of the globals that it assigns to */
    Routine(Token name, String code, Signature signature, Set<String> changedGlobals) {
        this.changedGlobals = changedGlobals;
        this.name = name;
        this.code = code;
        this.signature = signature;
    }

    int size() {
        return size;
    }

    /** Returns how many numbers its arrays hold. */
    long arrayNumbers() {
        return arrayNumbers;
    }

    /** Returns an action that forgets the variables and operations made from now on. Nothing may refer to them then. */
    Runnable checkpoint() {
        int variables = declarations.size();
        int known = constants.size();
        int operations = size;
        long numbers = arrayNumbers;
        return () -> {
            declarations.subList(variables, declarations.size()).clear();
            while (constants.size() > known) {
                constants.pollLastEntry();
            }
            size = operations;
            arrayNumbers = numbers;
        };
    }

    Value parameter(int position) {
        return Value.of(signature.parameters().get(position), "p" + position, Value.Access.WRITABLE);
    }

    Value variable(Token at, Type type) {
        arrayNumbers += Type.numbersInArrays(type);
        Linker.noteIfHuge(at, type, hugeArrays);
        return declare(at, type, "").withAccess(Value.Access.WRITABLE);
    }

    /** Returns a variable that holds a number, so that the compiler has no constant expression to stumble on. */
    Value literal(Token at, Scalar scalar, double value) {
        return constants.computeIfAbsent(
                new Literal(scalar, value),
                _ -> declare(at, scalar.times(1), " = " + new Literal(scalar, value).code())
                        .withConstant(List.of(value)));
    }

    Value zero(Token at, Type type) {
        return constants.computeIfAbsent(type, _ -> variable(at, type).withAccess(Value.Access.FIXED));
    }

    private Value declare(Token at, Type type, String initial) {
        String variable = "v" + declarations.size();
        declarations.add(TabLine.of(at).withText(type.code() + " " + variable + initial + ";"));
        return Value.of(type, variable, Value.Access.FIXED);
    }

    void emit(Token at, String statement) {
        grow(at, 1);
        emit(new Simple(TabLine.of(at).withText(statement)));
    }

    void emit(Statement statement) {
        if (reachable) {
            current.statements().add(statement);
        }
    }

    /** Counts statements against the limit. */
    void grow(Token at, int statements) {
        size += statements;
        if (size > MAX_STATEMENTS) {
            throw at.error("the shader is larger than the limit of " + MAX_STATEMENTS + " operations");
        }
    }

    /** Sends what is emitted meanwhile to a block. */
    <T> T into(Block block, Supplier<T> part) {
        Block outer = current;
        current = block;
        T result = part.get();
        current = outer;
        return result;
    }

    /** Returns a value as it is now, in a variable of its own. */
    Value copy(Token at, Value value) {
        Value copy = variable(at, value.type());
        emit(at, copy.code() + " = " + value.code() + ";");
        return copy.withAccess(Value.Access.FIXED).withConstant(value.constant());
    }

    /** Returns a value in a form that later statements cannot change. */
    Value freeze(Token at, Value value) {
        return value.access() == Value.Access.FIXED || value.type() == Type.Opaque.VOID ? value : copy(at, value);
    }

    /** Returns a value in a form that can be mentioned many times, or indexed. */
    Value store(Token at, Value value) {
        return value.isStored() ? value : copy(at, value);
    }

    Value compute(Token at, Type type, String expression) {
        grow(at, 1);
        Value value = Value.computed(type, expression);
        return expression.length() > LONGEST_EXPRESSION && type instanceof Type.Numeric ? copy(at, value) : value;
    }

    void assign(Token at, Value target, Value value) {
        Value.Swizzle swizzle = target.swizzle();
        if (target.access() != Value.Access.WRITABLE
                || (swizzle != null && Set.copyOf(swizzle.picks()).size() < target.parts())) {
            throw at.error("only a variable can be changed, and not a constant, an input or a repeated component");
        }
        if (!target.type().equals(value.type())) {
            throw mismatch(at, target.type(), value);
        }
        String variable = target.variable();
        (variable.startsWith("g") ? changedGlobals : changed).add(variable);
        if (swizzle == null && !target.padded()) {
            // Such a write may be put in branches, where a derivative would be undefined.
            Value source = FxcDialect.hasCountedIndex(target) ? store(at, value) : value;
            emit(at, target.code() + " = " + source.code() + ";");
            return;
        }
        Value source = freeze(at, value);
        for (int i = 0; i < target.parts(); i++) {
            assign(at, target.part(i), source.part(i));
        }
    }

    static RuntimeException mismatch(Token at, Type wanted, Value found) {
        boolean whole = wanted.equals(Type.FLOAT) && found.type().equals(Type.INT);
        return at.error(
                "expected " + wanted + ", found " + found.type() + (whole ? "; write 1.0 for 1, or float(n)" : ""));
    }

    void emitReturn(Token at) {
        Type result = signature.result();
        emit(
                at,
                result == Type.Opaque.VOID
                        ? "return;"
                        : "return " + zero(at, result).code() + ";");
    }

    void write(List<Line> out) {
        String parameters = IntStream.range(0, signature.parameters().size())
                .mapToObj(i -> (signature.outputs().contains(i) ? "inout " : "")
                        + parameter(i).type().code() + " " + parameter(i).code())
                .collect(Collectors.joining(", "));
        out.add(TabLine.of(name).withText(signature.result().code() + " " + code + "(" + parameters + ") {"));
        out.addAll(declarations);
        write(body, out);
        out.add(TabLine.of(name).withText("}"));
    }

    private static void write(Statement statement, List<Line> out) {
        switch (statement) {
            case Simple(Line line) -> out.add(line);
            case Block(List<Statement> statements) -> statements.forEach(inner -> write(inner, out));
        }
    }
}
