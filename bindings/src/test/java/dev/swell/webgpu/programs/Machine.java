package dev.swell.webgpu.programs;

import java.util.function.IntSupplier;
import java.util.function.Supplier;

/** The memory and types of a {@link RandomProgram}'s own evaluation, which shares nothing with the library's front end. */
final class Machine {
    /** Every type is made of i32. */
    enum Shape {
        INT("i32", 1),
        PAIR("vec2i", 2),
        ROW("array<i32, 4>", 4),
        THING("Thing", 7),
        THINGS("array<Thing, 2>", 14);

        static final String DECLARATIONS = "struct Thing { a: i32, b: array<i32, 4>, c: vec2i }\n";

        final String wgsl;
        final int cells;

        Shape(String wgsl, int cells) {
            this.wgsl = wgsl;
            this.cells = cells;
        }
    }

    enum Flow {
        NEXT,
        BREAK,
        CONTINUE,
        RETURN
    }

    /** An i32, or a bool as 0 or 1. */
    record Expression(String text, IntSupplier value, boolean constant) {
        int get() {
            return value.getAsInt();
        }
    }

    /** A reference. Working out its address evaluates its indices. */
    record Place(String text, Shape shape, String space, IntSupplier address) {}

    record Statement(String text, Supplier<Flow> run) {
        Flow execute() {
            return run.get();
        }
    }

    final int[] memory = new int[1 << 13];
    private int allocated;

    /** There is no recursion, so each variable has one place for good. */
    int allocate(int cells) {
        allocated += cells;
        return allocated - cells;
    }

    static int operate(String operator, int a, int b) {
        boolean undefined = b == 0 || (a == Integer.MIN_VALUE && b == -1);
        return switch (operator) {
            case "+" -> a + b;
            case "-" -> a - b;
            case "*" -> a * b;
            case "^" -> a ^ b;
            case "|" -> a | b;
            case "&" -> a & b;
            case "/" -> undefined ? a : a / b;
            case "%" -> undefined ? 0 : a % b;
            case "<<" -> a << b;
            case ">>" -> a >> b;
            case "<" -> a < b ? 1 : 0;
            case ">=" -> a >= b ? 1 : 0;
            case "!=" -> a != b ? 1 : 0;
            default -> b;
        };
    }
}
