package dev.swell.webgpu.programs;

import dev.swell.webgpu.DebugMessage.Kind;
import dev.swell.webgpu.programs.Machine.Expression;
import dev.swell.webgpu.programs.Machine.Place;
import dev.swell.webgpu.programs.Machine.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntBinaryOperator;
import java.util.function.IntSupplier;

/** Makes expressions, each with its own evaluation in the specification's order. */
final class RandomExpressions {
    /** It takes one pointer at most, so none can alias another. {@code size} counts its nodes when inlined. */
    record Function(String name, Shape target, String space, int parameters, IntSupplier body, int size) {}

    record Operator(String text, IntBinaryOperator result) {}

    final List<Place> variables = new ArrayList<>();
    final List<Expression> values = new ArrayList<>();
    final List<Function> functions = new ArrayList<>();

    /** The nodes so far in this function, which calls stop adding to at a limit. */
    int size;

    private final SplittableRandom random;
    private final Machine machine;

    /** Null if the program is to have only the faults whose results WGSL defines. */
    private final PlantedFaults faults;

    RandomExpressions(SplittableRandom random, Machine machine, PlantedFaults faults) {
        this.faults = faults;
        this.random = random;
        this.machine = machine;
    }

    <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    Expression integer(int depth) {
        size++;
        if (faults != null && depth > 0 && random.nextInt(5) == 0) {
            return faults.plant(random, integer(depth - 1), integer(depth - 1));
        }
        return switch (random.nextInt(depth <= 0 ? 4 : 13)) {
            case 0 -> literal();
            case 1 -> values.isEmpty() ? literal() : any(values);
            case 2, 3, 4 -> {
                Place place = part(any(variables), Shape.INT, depth, false);
                yield new Expression(
                        place.text(), () -> machine.memory[place.address().getAsInt()], false);
            }
            case 5, 6, 7 -> binary(any(List.of("+", "-", "*", "^", "|", "&", "/", "%", "<<", ">>")), depth);
            case 8 -> {
                Expression truth = bool(depth - 1);
                yield new Expression("i32(" + truth.text() + ")", truth.value(), truth.constant());
            }
            case 9 -> {
                Expression a = integer(depth - 1);
                Expression b = integer(depth - 1);
                Expression second = bool(depth - 1);
                // The checks pass over some of what a select does not choose.
                String form = any(List.of("select(%s, %s, %s)", "array(%s, %s)[u32(%s)]", "vec2(%s, %s)[i32(%s)]")
                        .subList(faults == null ? 0 : 1, 3));
                yield new Expression(
                        form.formatted(a.text(), b.text(), second.text()),
                        () -> new int[] {a.get(), b.get()}[second.get()],
                        a.constant() && b.constant() && second.constant());
            }
            default -> call(depth);
        };
    }

    private Expression literal() {
        int value = random.nextInt(4) == 0 ? random.nextInt(1 << 30) * 2 : random.nextInt(-3, 9);
        return new Expression("(" + value + "i)", () -> value, true);
    }

    private Expression binary(String wanted, int depth) {
        Expression a = integer(depth - 1);
        Expression b = integer(depth - 1);
        // A constant divisor or shift could make the program invalid.
        String operator = b.constant() && "/%<<>>".contains(wanted) ? "*" : wanted;
        String right = operator.length() == 2 ? "u32(" + b.text() + ")" : b.text();
        Operator marked = operator(operator);
        return new Expression(
                "(" + a.text() + " " + marked.text() + " " + right + ")",
                () -> marked.result().applyAsInt(a.get(), b.get()),
                a.constant() && b.constant());
    }

    Operator operator(String symbol) {
        if (faults == null || !(symbol.equals("/") || symbol.equals("%"))) {
            return new Operator(symbol, (a, b) -> Machine.operate(symbol, a, b));
        }
        PlantedFaults.Place place = faults.place(Kind.DIVISION);
        return new Operator(place.mark + " " + symbol, (a, b) -> {
            place.note(b == 0);
            return Machine.operate(symbol, a, b);
        });
    }

    Expression bool(int depth) {
        size++;
        if (depth <= 0 || random.nextInt(5) < 2) {
            Expression a = integer(depth);
            Expression b = integer(depth - 1);
            String operator = any(List.of("<", ">=", "!="));
            return new Expression(
                    "(" + a.text() + " " + operator + " " + b.text() + ")",
                    () -> Machine.operate(operator, a.get(), b.get()),
                    a.constant() && b.constant());
        }
        Expression a = bool(depth - 1);
        Expression b = bool(depth - 1);
        String operator = any(List.of("&&", "||", "&&", "||", "&", "|"));
        // Dawn takes what a constant left side decides for a constant too.
        IntSupplier value = switch (operator) {
            case "&&" -> () -> a.get() == 0 ? 0 : b.get();
            case "||" -> () -> a.get() != 0 ? 1 : b.get();
            default -> () -> Machine.operate(operator, a.get(), b.get());
        };
        return new Expression(
                "(" + a.text() + " " + operator + " " + b.text() + ")",
                value,
                a.constant() && (b.constant() || operator.length() == 2));
    }

    Expression call(int depth) {
        Function function = any(functions);
        List<Place> roots = variables.stream()
                .filter(place -> place.space().equals(function.space()) && holds(place.shape(), function.target()))
                .toList();
        if (size + function.size() > RandomProgram.MAX_SIZE || (function.target() != null && roots.isEmpty())) {
            Function note = functions.getFirst();
            return call(note, null, integer(depth - 1));
        }
        return call(
                function,
                function.target() == null ? null : part(any(roots), function.target(), depth, true),
                integer(depth - 1));
    }

    private Expression call(Function function, Place pointer, Expression argument) {
        size += function.size();
        String text =
                function.name() + "(" + (pointer == null ? "" : "&" + pointer.text() + ", ") + argument.text() + ")";
        IntSupplier value = () -> {
            int address = pointer == null ? 0 : pointer.address().getAsInt();
            int given = argument.get();
            machine.memory[function.parameters()] = address;
            machine.memory[function.parameters() + 1] = given;
            return function.body().getAsInt();
        };
        return new Expression(text, value, false);
    }

    static boolean holds(Shape whole, Shape part) {
        return whole == part
                || (whole != Shape.PAIR
                        && part != null
                        && part.cells < whole.cells
                        && (part == Shape.INT || whole != Shape.ROW));
    }

    /** Goes down to a part of some shape. A vector's component has no address, so it is none for a pointer. */
    Place part(Place whole, Shape wanted, int depth, boolean pointer) {
        if (whole.shape() == wanted) {
            return whole;
        }
        Place next = switch (whole.shape()) {
            case THINGS -> element(whole, Shape.THING, depth);
            case THING -> {
                int choice = wanted == Shape.INT ? random.nextInt(pointer ? 2 : 3) : wanted == Shape.ROW ? 1 : 2;
                int offset = List.of(0, 1, 5).get(choice);
                yield new Place(
                        whole.text() + "." + "abc".charAt(choice),
                        List.of(Shape.INT, Shape.ROW, Shape.PAIR).get(choice),
                        whole.space(),
                        () -> whole.address().getAsInt() + offset);
            }
            default -> element(whole, Shape.INT, depth);
        };
        return part(next, wanted, depth, pointer);
    }

    private Place element(Place whole, Shape element, int depth) {
        int mask = whole.shape().cells / element.cells - 1;
        Expression index = depth <= 0 ? literal() : integer(depth - 1);
        if (faults != null && !index.constant() && !whole.space().equals("storage") && random.nextInt(3) == 0) {
            PlantedFaults.Place place = faults.place(Kind.INDEX);
            IntSupplier address = () -> {
                int start = whole.address().getAsInt();
                int at = index.get() & (mask + 1 | 1);
                place.note(at > mask);
                return start + Math.min(at, mask) * element.cells; // Outside buffers, wgpu takes the last.
            };
            return new Place(
                    whole.text() + place.mark + "[" + index.text() + " & " + (mask + 1 | 1) + "]",
                    element,
                    whole.space(),
                    address);
        }
        return new Place(
                whole.text() + "[" + index.text() + " & " + mask + "]",
                element,
                whole.space(),
                () -> whole.address().getAsInt() + (index.get() & mask) * element.cells);
    }
}
