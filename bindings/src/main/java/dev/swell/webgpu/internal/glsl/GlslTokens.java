package dev.swell.webgpu.internal.glsl;

import dev.swell.webgpu.internal.wgsl.SourceException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A stretch of GLSL as tokens, with its brackets paired: the code itself, or one directive. */
final class GlslTokens {
    private static final Pattern TOKEN = Pattern.compile(
            "//(?:[^\\\\\\n]++|\\\\\\r?\\n?)*+|/\\*(?:[^*]++|\\*(?!/))*+(?:\\*/)?|\\\\\\r?\\n|\\n"
                    + "|\\.?\\d(?:[eE][-+]|[\\w.])*+|\\w++|\\+\\+|--|&&|\\|\\||\\^\\^|(?:<<|>>|[-+*/%&|^<>=!])=|<<|>>|\\S");

    record Token(String text, int start) {
        int end() {
            return start + text.length();
        }

        boolean isWord() {
            return !text.isEmpty() && (Character.isLetter(text.charAt(0)) || text.charAt(0) == '_');
        }
    }

    private final List<Token> tokens;

    /** For a bracket, its partner; and for any token, the opening bracket around it. -1 is none. */
    private final int[] partner;

    private final int[] around;

    private GlslTokens(List<Token> tokens) {
        this.tokens = tokens;
        partner = new int[tokens.size()];
        around = new int[tokens.size()];
        Arrays.fill(partner, -1);
        int open = -1;
        for (int i = 0; i < size(); i++) {
            if (open >= 0 && closes(i)) {
                partner[i] = open;
                partner[open] = i;
                open = around[open];
            }
            around[i] = open;
            open = opens(i) ? i : open;
        }
    }

    /** Returns the code with its macros expanded. Its directives go to {@code conditionals}, which rule lines out. */
    static GlslTokens read(String text, Conditionals conditionals) {
        List<Token> code = new ArrayList<>();
        List<Token> unexpanded = new ArrayList<>();
        List<Token> line = new ArrayList<>();
        for (Matcher found = TOKEN.matcher(text + "\n"); found.find(); ) {
            String token = found.group();
            if (token.equals("\n")) {
                if (line.size() > 1 && line.getFirst().text().equals("#")) {
                    code.addAll(conditionals.macros.expand(unexpanded));
                    unexpanded.clear();
                    conditionals.directive(new GlslTokens(line));
                } else if (conditionals.isActive()) {
                    unexpanded.addAll(line);
                }
                line = new ArrayList<>();
            } else if (!token.startsWith("//") && !token.startsWith("/*") && !token.startsWith("\\")) {
                line.add(new Token(token, found.start()));
            }
        }
        code.addAll(conditionals.macros.expand(unexpanded));
        return new GlslTokens(code);
    }

    List<Token> from(int start) {
        return tokens.subList(start, size());
    }

    int size() {
        return tokens.size();
    }

    /** Beyond either end is an empty token. */
    Token get(int index) {
        return index >= 0 && index < size() ? tokens.get(index) : new Token("", 0);
    }

    String text(int index) {
        return get(index).text();
    }

    boolean is(int index, String text) {
        return text(index).equals(text);
    }

    boolean opens(int index) {
        return is(index, "(") || is(index, "[") || is(index, "{");
    }

    boolean closes(int index) {
        return is(index, ")") || is(index, "]") || is(index, "}");
    }

    int partner(int index) {
        return index >= 0 && index < size() ? partner[index] : -1;
    }

    int around(int index) {
        return around[index];
    }

    boolean assigns(int index) {
        String text = text(index);
        return text.equals("++")
                || text.equals("--")
                || (text.endsWith("=") && (text.length() != 2 || "=!<>".indexOf(text.charAt(0)) < 0));
    }

    /** Steps from {@code start} by 1 or -1, over whole brackets, to the first token that stops it or ends its bracket. */
    int scan(int start, int step, IntPredicate stops) {
        int i = start;
        while (i >= 0 && i < size() && !stops.test(i) && !(step > 0 ? closes(i) : opens(i))) {
            i = (partner[i] >= 0 ? partner[i] : i) + step;
        }
        return i;
    }

    SourceException fault(int index, String what, String cure) {
        return new SourceException(get(index).start(), get(index).end(), SourceException.limit(what, cure));
    }
}
