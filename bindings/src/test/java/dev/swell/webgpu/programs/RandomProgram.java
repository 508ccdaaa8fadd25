package dev.swell.webgpu.programs;

import dev.swell.webgpu.DebugMessage.Kind;
import dev.swell.webgpu.programs.Machine.Expression;
import dev.swell.webgpu.programs.Machine.Flow;
import dev.swell.webgpu.programs.Machine.Place;
import dev.swell.webgpu.programs.Machine.Shape;
import dev.swell.webgpu.programs.Machine.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A valid compute shader made from a seed, and the result that the specification gives it. It has control flow, calls
 * with side effects inside expressions, pointers, structs, and private, workgroup and storage memory. Each workgroup
 * does the same, and writes a hash of all that it saw.
 */
final class RandomProgram {
    /** Keeps the driver's compiler quick. */
    static final int MAX_SIZE = 160;

    private static final String START = Shape.DECLARATIONS + """
            @group(0) @binding(0) var<storage, read_write> hashes: array<i32>;
            @group(0) @binding(1) var<storage, read_write> stored: array<array<Thing, 2>>;
            var<private> hash: i32;
            var<private> count: i32;
            var<workgroup> tally: Thing;
            var<private> lent_private: array<Thing, 2>;
            var<workgroup> lent_workgroup: array<Thing, 2>;
            fn note(x: i32) -> i32 { hash = hash * 31 + x; count += 1; return (x ^ count) & 7; }
            fn sum(t: Thing) -> i32 { return t.a + 3 * t.b[0] + 5 * t.b[1] + 7 * t.b[2] + 9 * t.b[3] + 11 * t.c.x + 13 * t.c.y; }
            """;

    final String wgsl;
    final int hash;

    private final SplittableRandom random;
    private final Machine machine = new Machine();
    private final int[] memory = machine.memory;
    private final RandomExpressions make;
    private final PlantedFaults faults;
    private final int hashCell = machine.allocate(1);
    private int returned;
    private int names;

    RandomProgram(long seed) {
        this(seed, null);
    }

    /** Plants faults, unless there is nowhere to note them. */
    RandomProgram(long seed, PlantedFaults faults) {
        this.faults = faults;
        random = new SplittableRandom(seed);
        make = new RandomExpressions(random, machine, faults);
        // The functions never name what is lent to them, since WGSL forbids such aliasing.
        int count = declare("count", Shape.INT, "shared").address().getAsInt();
        declare("tally", Shape.THING, "shared");
        int noted = machine.allocate(2);
        IntSupplier note = () -> {
            memory[hashCell] = memory[hashCell] * 31 + memory[noted + 1];
            return (memory[noted + 1] ^ ++memory[count]) & 7;
        };
        make.functions.add(new RandomExpressions.Function("note", null, "", noted, note, 2));
        var text = new StringBuilder(faults == null ? START : START + PlantedFaults.DECLARATIONS);
        for (int i = random.nextInt(2, 5); i > 0; i--) {
            text.append(function());
        }
        make.size = 0;
        declare("lent_private", Shape.THINGS, "private");
        declare("lent_workgroup", Shape.THINGS, "workgroup");
        declare("stored[id.x]", Shape.THINGS, "storage");
        List<Statement> body = new ArrayList<>(List.of(variable(Shape.THINGS, false)));
        body.add(block(2, random.nextInt(3, 7), false, false));
        var end = new StringBuilder("hashes[id.x] = hash + count");
        sequence(body).execute();
        int total = memory[hashCell] + memory[count];
        int weight = 1;
        for (Place place : make.variables.subList(1, make.variables.size())) {
            for (int i = 0; i < place.shape().cells / Shape.THING.cells; i++) {
                weight += 14;
                end.append(" + %d * sum(%s)"
                        .formatted(weight, place.text() + (place.shape() == Shape.THING ? "" : "[" + i + "]")));
                for (int cell = 0; cell < Shape.THING.cells; cell++) {
                    total +=
                            weight * (2 * cell + 1) * memory[place.address().getAsInt() + i * Shape.THING.cells + cell];
                }
            }
        }
        hash = total;
        wgsl = text + "@compute @workgroup_size(1) fn main(@builtin(workgroup_id) id: vec3u) {\n"
                + sequence(body).text() + end + ";\n}\n";
    }

    private Place declare(String name, Shape shape, String space) {
        int address = machine.allocate(shape.cells);
        make.variables.add(new Place(name, shape, space, () -> address));
        return make.variables.getLast();
    }

    private String function() {
        String name = "f" + names++;
        Shape target = random.nextInt(4) == 0 ? null : make.any(List.of(Shape.INT, Shape.ROW, Shape.THING));
        String space = make.any(List.of("function", "function", "private", "workgroup", "storage"));
        int parameters = machine.allocate(2);
        make.size = MAX_SIZE / 2;
        make.values.add(new Expression("x", () -> memory[parameters + 1], false));
        if (target != null) {
            // Twice, so that it is used often.
            make.variables.addAll(Collections.nCopies(2, new Place("(*p)", target, space, () -> memory[parameters])));
        }
        Statement body = sequence(List.of(block(1, random.nextInt(1, 3), false, true), returning()));
        make.values.clear();
        make.variables.subList(2, make.variables.size()).clear();
        IntSupplier run = () -> {
            body.execute();
            return returned;
        };
        make.functions.add(
                new RandomExpressions.Function(name, target, space, parameters, run, make.size - MAX_SIZE / 2));
        String pointer = target == null
                ? ""
                : "p: ptr<%s, %s%s>, ".formatted(space, target.wgsl, space.equals("storage") ? ", read_write" : "");
        return "fn " + name + "(" + pointer + "x: i32) -> i32 {\n" + body.text() + "}\n";
    }

    private static Statement sequence(List<Statement> statements) {
        return new Statement(statements.stream().map(s -> s.text() + "\n").collect(Collectors.joining()), () -> {
            Flow flow = Flow.NEXT;
            for (int i = 0; i < statements.size() && flow == Flow.NEXT; i++) {
                flow = statements.get(i).execute();
            }
            return flow;
        });
    }

    private static Statement simple(String text, Runnable action) {
        return new Statement(text, () -> {
            action.run();
            return Flow.NEXT;
        });
    }

    private Statement block(int depth, int length, boolean inLoop, boolean mayReturn) {
        int variables = make.variables.size();
        int values = make.values.size();
        Statement all = sequence(IntStream.range(0, length)
                .mapToObj(_ -> statement(depth, inLoop, mayReturn))
                .toList());
        make.variables.subList(variables, make.variables.size()).clear();
        make.values.subList(values, make.values.size()).clear();
        return new Statement("{\n" + all.text() + "}", all.run());
    }

    private Statement assertion() {
        Expression value = make.integer(2);
        PlantedFaults.Place place = faults.place(Kind.ASSERTION);
        return simple(
                "{ let asserted = %s; debugAssert(asserted %s < 4); }".formatted(value.text(), place.mark),
                () -> place.note(value.get() >= 4));
    }

    private Statement statement(int depth, boolean inLoop, boolean mayReturn) {
        if (faults != null && random.nextInt(8) == 0) {
            return assertion();
        }
        return switch (random.nextInt(depth <= 0 || make.size > MAX_SIZE ? 8 : 14)) {
            case 0, 1, 2 -> {
                Statement assignment = assignment();
                yield new Statement(assignment.text() + ";", assignment.run());
            }
            case 3 ->
                sequence(List.of(
                        variable(make.any(List.of(Shape.INT, Shape.ROW, Shape.THING)), random.nextBoolean()),
                        use(make.variables.getLast())));
            case 4 -> {
                Expression value = make.integer(2);
                int cell = machine.allocate(1);
                make.values.add(new Expression("v" + names++, () -> memory[cell], false));
                yield simple(
                        "let " + make.values.getLast().text() + " = " + value.text() + ";",
                        () -> memory[cell] = value.get());
            }
            case 5 -> pointer();
            case 6 -> {
                Expression call = make.call(2);
                yield simple(make.any(List.of("", "_ = ")) + call.text() + ";", call::get);
            }
            case 7 -> {
                Flow flow = inLoop ? make.any(List.of(Flow.BREAK, Flow.CONTINUE)) : Flow.NEXT;
                Statement jump = mayReturn && random.nextBoolean()
                        ? returning()
                        : new Statement(inLoop ? flow.name().toLowerCase(Locale.ROOT) + ";" : "", () -> flow);
                Expression condition = make.bool(1);
                yield new Statement(
                        "if " + condition.text() + " { " + jump.text() + " }",
                        () -> condition.get() != 0 ? jump.execute() : Flow.NEXT);
            }
            case 8, 9 -> conditional(depth, inLoop, mayReturn);
            case 10 -> {
                Expression selector = make.integer(2);
                Statement first = block(depth - 1, 1, inLoop, mayReturn);
                Statement other = block(depth - 1, 1, inLoop, mayReturn);
                yield new Statement(
                        "switch %s & 3 { case 0, 3 %s default %s }"
                                .formatted(selector.text(), first.text(), other.text()),
                        () -> {
                            Flow flow = ((selector.get() & 3) % 3 == 0 ? first : other)
                                    .run()
                                    .get();
                            return flow == Flow.BREAK ? Flow.NEXT : flow;
                        });
            }
            default -> loop(depth, mayReturn);
        };
    }

    private Statement returning() {
        Expression value = make.integer(2);
        return new Statement("return " + value.text() + ";", () -> {
            returned = value.get();
            return Flow.RETURN;
        });
    }

    /** It has no semicolon, so that a for loop can have it. */
    private Statement assignment() {
        Place place = make.part(make.any(make.variables), Shape.INT, 2, false);
        if (random.nextInt(8) == 0) {
            return simple(place.text() + "++", () -> memory[place.address().getAsInt()]++);
        }
        Expression value = make.integer(2);
        String operator = make.any(value.constant() ? List.of("", "+") : List.of("", "", "+", "-", "*", "^", "%"));
        RandomExpressions.Operator marked = make.operator(operator);
        return simple(place.text() + " " + marked.text() + "= " + value.text(), () -> {
            int address = place.address().getAsInt();
            memory[address] = marked.result().applyAsInt(memory[address], value.get());
        });
    }

    private Statement variable(Shape shape, boolean initialised) {
        Expression value = initialised && shape == Shape.INT ? make.integer(2) : null;
        Place place = declare("v" + names++, shape, "function");
        int address = place.address().getAsInt();
        return simple(
                "var " + place.text() + ": " + shape.wgsl + (value == null ? "" : " = " + value.text()) + ";",
                () -> Arrays.fill(memory, address, address + shape.cells, value == null ? 0 : value.get()));
    }

    /** Adds to a fresh variable and notes it, which shows any value left from before. */
    private Statement use(Place variable) {
        Place part = make.part(variable, Shape.INT, 0, false);
        return simple("%1$s += 3; hash ^= %1$s;".formatted(part.text()), () -> {
            memory[part.address().getAsInt()] += 3;
            memory[hashCell] ^= memory[part.address().getAsInt()];
        });
    }

    private Statement pointer() {
        Place root = make.any(make.variables);
        Shape shape = make.any(Stream.of(Shape.INT, Shape.ROW, Shape.THING)
                .filter(part -> RandomExpressions.holds(root.shape(), part))
                .toList());
        Place target = make.part(root, shape, 2, true);
        int cell = machine.allocate(1);
        String name = "q" + names++;
        make.variables.addAll(
                Collections.nCopies(2, new Place("(*" + name + ")", shape, root.space(), () -> memory[cell])));
        return simple(
                "let " + name + " = &" + target.text() + ";",
                () -> memory[cell] = target.address().getAsInt());
    }

    private Statement conditional(int depth, boolean inLoop, boolean mayReturn) {
        Expression condition = make.bool(2);
        Statement then = block(depth - 1, random.nextInt(1, 3), inLoop, mayReturn);
        Statement otherwise = switch (random.nextInt(3)) {
            case 0 -> conditional(depth, inLoop, mayReturn);
            case 1 -> block(depth - 1, 1, inLoop, mayReturn);
            default -> simple("", () -> {});
        };
        return new Statement(
                "if " + condition.text() + " " + then.text()
                        + (otherwise.text().isEmpty() ? "" : " else " + otherwise.text()),
                () -> (condition.get() != 0 ? then : otherwise).execute());
    }

    /** A counter that nothing else can reach ends each loop within three rounds. */
    private Statement loop(int depth, boolean mayReturn) {
        String i = "i" + names++;
        int form = random.nextInt(3);
        Statement first = form == 0 ? assignment() : simple("", () -> {});
        Expression condition = make.bool(1);
        Statement step = form == 1 ? simple("", () -> {}) : assignment();
        Statement body = block(depth - 1, random.nextInt(1, 4), true, mayReturn);
        String test = "%1$s < 3 && (%1$s == 1 || %2$s)".formatted(i, condition.text());
        String text = switch (form) {
            case 0 -> "for (%s; %s; %s) { %s++; %s }".formatted(first.text(), test, step.text(), i, body.text());
            case 1 -> "while %s { %s++; %s }".formatted(test, i, body.text());
            default ->
                "loop { %s++; %s continuing { %s; break if !(%s); } }".formatted(i, body.text(), step.text(), test);
        };
        return new Statement("var " + i + " = 0; " + text, () -> {
            first.execute();
            for (int round = 0;
                    (form == 2 && round == 0) || (round < 3 && (round == 1 || condition.get() != 0));
                    round++) {
                Flow flow = body.execute();
                if (flow == Flow.BREAK || flow == Flow.RETURN) {
                    return flow == Flow.BREAK ? Flow.NEXT : flow;
                }
                step.execute();
            }
            return Flow.NEXT;
        });
    }
}
