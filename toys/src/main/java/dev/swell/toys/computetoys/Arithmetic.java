package dev.swell.toys.computetoys;

import dev.swell.SwellException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Works out the expression of a {@code #calcdefine} or an {@code #if}. It is not WGSL: {@code ^} and {@code **} raise to
 * a power, and division drops the remainder unless the expression has a fraction or a function of real numbers in it.
 */
final class Arithmetic {
    private static final int MAX_TOKENS = 500;
    private static final Pattern TOKEN = Pattern.compile(
            "0[xX]\\p{XDigit}{1,15}[iu]?|(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d+)?[iuf]?|\\w+|\\*\\*|&&|\\|\\||<<|>>|\\S");
    private static final List<List<String>> WEAKEST_FIRST =
            List.of(List.of("||"), List.of("&&"), List.of("<<", ">>"), List.of("+", "-"), List.of("*", "/", "%"));

    private final Deque<String> tokens = new ArrayDeque<>();
    private final boolean whole;

    private Arithmetic(String expression) {
        TOKEN.matcher(expression)
                .results()
                .limit(MAX_TOKENS + 1)
                .map(MatchResult::group)
                .forEach(tokens::add);
        if (tokens.size() > MAX_TOKENS) {
            throw new SwellException("this expression is longer than the limit of " + MAX_TOKENS + " tokens");
        }
        whole = tokens.stream()
                .allMatch(token -> token.matches("0[xX]\\w+|\\d+[iu]?|[^\\w.]+|select|abs|min|max|sign"));
    }

    /** Returns the value as a literal of WGSL. */
    static String evaluate(String expression) {
        Arithmetic parser = new Arithmetic(expression);
        double value = parser.binary(0);
        if (!parser.tokens.isEmpty() || !Double.isFinite(value)) {
            throw parser.tokens.isEmpty() ? new SwellException("this has no finite value") : unexpected(parser.next());
        }
        return parser.whole ? Long.toString((long) value) : Double.toString(value);
    }

    private double binary(int level) {
        if (level == WEAKEST_FIRST.size()) {
            return unary();
        }
        double left = binary(level + 1);
        while (!tokens.isEmpty() && WEAKEST_FIRST.get(level).contains(tokens.getFirst())) {
            String operator = next();
            double right = binary(level + 1);
            left = switch (operator) {
                case "||" -> left != 0 ? left : right;
                case "&&" -> left == 0 ? left : right;
                case "<<" -> Math.scalb(left, (int) right);
                case ">>" -> Math.floor(Math.scalb(left, -(int) right));
                case "+" -> left + right;
                case "-" -> left - right;
                case "*" -> left * right;
                case "/" -> (whole ? left - left % right : left) / right;
                default -> left % right;
            };
        }
        return left;
    }

    private double unary() {
        if (accept("-")) {
            return -unary();
        }
        double base = accept("+") ? unary() : primary();
        return accept("**") || accept("^") ? Math.pow(base, unary()) : base;
    }

    private double primary() {
        String token = next();
        if (token.matches("0[xX]\\p{XDigit}+[iu]?")) {
            return (double) Long.decode(token.replaceFirst("[iu]$", ""));
        }
        if (token.matches("\\.?\\d.*")) {
            return Double.parseDouble(token.replaceFirst("[iuf]$", ""));
        }
        if (!token.equals("(") && !(token.matches("\\w+") && accept("("))) {
            throw unexpected(token);
        }
        List<Double> arguments = new ArrayList<>();
        do {
            arguments.add(binary(0));
        } while (accept(","));
        if (!accept(")")) {
            throw unexpected(next());
        }
        return call(token, arguments);
    }

    private static double call(String function, List<Double> arguments) {
        double x = arguments.getFirst();
        double y = arguments.get(Math.min(1, arguments.size() - 1));
        double z = arguments.getLast();
        return switch (function + arguments.size()) {
            case "(1" -> x;
            case "abs1" -> Math.abs(x);
            case "sign1" -> Math.signum(x);
            case "round1" -> Math.floor(x + 0.5);
            case "floor1" -> Math.floor(x);
            case "ceil1" -> Math.ceil(x);
            case "fract1" -> x - Math.floor(x);
            case "sqrt1" -> Math.sqrt(x);
            case "exp1" -> Math.exp(x);
            case "exp21" -> Math.pow(2, x);
            case "log1" -> Math.log(x);
            case "log21" -> Math.getExponent(x) + Math.log(Math.scalb(x, -Math.getExponent(x))) / Math.log(2);
            case "sin1" -> Math.sin(x);
            case "cos1" -> Math.cos(x);
            case "tan1" -> Math.tan(x);
            case "asin1" -> Math.asin(x);
            case "acos1" -> Math.acos(x);
            case "atan1" -> Math.atan(x);
            case "radians1" -> Math.toRadians(x);
            case "degrees1" -> Math.toDegrees(x);
            case "min2" -> Math.min(x, y);
            case "max2" -> Math.max(x, y);
            case "pow2" -> Math.pow(x, y);
            case "select3" -> z != 0 ? y : x;
            case "clamp3" -> Math.min(Math.max(x, y), z);
            case "mix3" -> x + (y - x) * z;
            default ->
                throw new SwellException("there is no " + function + " of " + arguments.size() + " numbers here");
        };
    }

    private boolean accept(String token) {
        return token.equals(tokens.peek()) && tokens.remove(token);
    }

    private String next() {
        return tokens.isEmpty() ? "" : tokens.pop();
    }

    private static SwellException unexpected(String token) {
        return new SwellException(
                token.isEmpty() ? "the expression ends too early" : "cannot work out '" + token + "'");
    }
}
