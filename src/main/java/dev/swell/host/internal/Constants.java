package dev.swell.host.internal;

import dev.swell.SwellException;
import dev.swell.internal.Numbers;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Evaluates the whole-number expressions that give sizes: literals, constants, brackets and {@code + - * /}. */
final class Constants {
    private static final int MAX_NESTING = 64;
    private static final Pattern LITERAL = Pattern.compile("(\\d{1,10}|0[xX]\\p{XDigit}{1,8})[iu]?");

    private final Outline outline;
    private final Deque<String> tokens;
    private final int nesting;

    private Constants(Outline outline, Deque<String> tokens, int nesting) {
        if (nesting > MAX_NESTING) {
            throw new SwellException("a size refers to itself, or is nested too deeply");
        }
        this.outline = outline;
        this.tokens = tokens;
        this.nesting = nesting;
    }

    /** Returns a size of at least 1. */
    static int size(Outline outline, List<String> tokens) {
        try {
            return (int) Numbers.within("a size", (double) evaluate(outline, tokens, 0), 1, Integer.MAX_VALUE);
        } catch (ArithmeticException e) {
            throw new SwellException("cannot work out the size " + String.join(" ", tokens) + ": " + e.getMessage(), e);
        }
    }

    /** Splits tokens at the commas that no bracket encloses. A trailing comma adds no part. */
    static List<List<String>> split(List<String> tokens) {
        List<List<String>> parts = new ArrayList<>();
        int depth = 0;
        int start = 0;
        for (int i = 0; i < tokens.size(); i++) {
            switch (tokens.get(i)) {
                case "(", "<" -> depth++;
                case ")", ">" -> depth--;
                default -> {}
            }
            if (depth == 0 && tokens.get(i).equals(",")) {
                parts.add(tokens.subList(start, i));
                start = i + 1;
            }
        }
        if (start < tokens.size()) {
            parts.add(tokens.subList(start, tokens.size()));
        }
        return parts;
    }

    private static long evaluate(Outline outline, List<String> tokens, int nesting) {
        Constants parser = new Constants(outline, new ArrayDeque<>(tokens), nesting);
        long value = parser.sum();
        if (!parser.tokens.isEmpty()) {
            throw unexpected(parser.tokens.pop());
        }
        return value;
    }

    private long sum() {
        long value = product();
        while (next("+") || next("-")) {
            value = tokens.pop().equals("+") ? Math.addExact(value, product()) : Math.subtractExact(value, product());
        }
        return value;
    }

    private long product() {
        long value = factor();
        while (next("*") || next("/")) {
            value = tokens.pop().equals("*") ? Math.multiplyExact(value, factor()) : value / factor();
        }
        return value;
    }

    private long factor() {
        String token = tokens.isEmpty() ? "" : tokens.pop();
        if ((token.equals("u32") || token.equals("i32")) && next("(")) {
            return factor();
        }
        if (token.equals("(")) {
            long value = new Constants(outline, tokens, nesting + 1).sum();
            if (!next(")")) {
                throw unexpected(token);
            }
            tokens.pop();
            return value;
        }
        Matcher literal = LITERAL.matcher(token);
        if (literal.matches()) {
            String digits = literal.group(1).toLowerCase(Locale.ROOT);
            return digits.startsWith("0x") ? Long.decode(digits) : Long.parseLong(digits);
        }
        return evaluate(
                outline,
                outline.find("const", token)
                        .orElseThrow(() -> unexpected(token))
                        .after("="),
                nesting + 1);
    }

    private boolean next(String token) {
        return token.equals(tokens.peek());
    }

    private static SwellException unexpected(String token) {
        return new SwellException("a size takes whole numbers, constants, brackets and + - * /, but "
                + (token.isEmpty() ? "this one ends early" : "has '" + token + "'"));
    }
}
