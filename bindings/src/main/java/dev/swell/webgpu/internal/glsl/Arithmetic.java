package dev.swell.webgpu.internal.glsl;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** GLSL's operators on constants. The caller rounds or wraps each result to its type. */
public final class Arithmetic {
    private static final Map<String, Integer> PRECEDENCE = new HashMap<>();
    private static final Set<String> SIGNS = Set.of("+", "-", "!", "~");

    static {
        String[] weakestFirst = {"||", "^^", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %"};
        for (int level = 0; level < weakestFirst.length; level++) {
            for (String operator : weakestFirst[level].split(" ", -1)) {
                PRECEDENCE.put(operator, level + 1);
            }
        }
    }

    private Arithmetic() {}

    /** Returns how tightly a binary operator binds, from 1; 0 for any other text. */
    public static int precedence(String operator) {
        return PRECEDENCE.getOrDefault(operator, 0);
    }

    public static boolean isSign(String text) {
        return SIGNS.contains(text);
    }

    public static double unary(String operator, double a) {
        return switch (operator) {
            case "-" -> -a;
            case "~" -> (double) ~(long) a;
            case "!" -> a == 0 ? 1 : 0;
            default -> a;
        };
    }

    public static double binary(String operator, boolean integer, double a, double b) {
        long m = (long) a;
        long n = (long) b;
        return switch (operator) {
            case "+" -> a + b;
            case "-" -> a - b;
            case "*" -> integer ? (double) (int) (m * n) : a * b;
            case "/" -> a / b;
            case "%" -> a % b;
            case "<<" -> (double) (int) (m << n);
            case ">>" -> (double) (m >> n);
            case "&" -> (double) (m & n);
            case "|" -> (double) (m | n);
            case "^" -> (double) (m ^ n);
            default -> compare(operator, a, b) ? 1 : 0;
        };
    }

    private static boolean compare(String operator, double a, double b) {
        return switch (operator) {
            case "<" -> a < b;
            case ">" -> a > b;
            case "<=" -> a <= b;
            case ">=" -> a >= b;
            case "==" -> a == b;
            case "&&" -> a != 0 && b != 0;
            case "||" -> a != 0 || b != 0;
            default -> a != b;
        };
    }
}
