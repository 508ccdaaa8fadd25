package dev.swell.webgpu.internal.glsl;

import dev.swell.webgpu.internal.wgsl.SourceException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A stretch of GLSL as tokens, with its brackets paired: the code itself, or the body of one macro. */
final class GlslTokens {
    private static final Pattern TOKEN =
            Pattern.compile("//(?:[^\\\\\\n]++|\\\\\\r?\\n?)*+|/\\*(?:[^*]++|\\*(?!/))*+(?:\\*/)?|\\\\\\r?\\n|\\n"
                    + "|\\.?\\d(?:[eE][-+]|[\\w.])*+|\\w++|\\+\\+|--|&&|\\|\\||\\^\\^|(?:<<|>>|[-+*/%&|^<>=!])=|\\S");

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

    /** Returns the code, less what {@code #if 0} and {@code #ifdef} rule out, and adds the macros that it defines. */
    static GlslTokens read(String text, Set<String> given, Map<String, GlslTokens> macros) {
        List<Token> code = new ArrayList<>();
        List<Token> line = new ArrayList<>();
        Deque<Optional<Boolean>> conditions = new ArrayDeque<>(); // Empty where only a preprocessor could tell.
        for (Matcher found = TOKEN.matcher(text + "\n"); found.find(); ) {
            String token = found.group();
            if (!token.equals("\n")) {
                if (!token.startsWith("//") && !token.startsWith("/*") && !token.startsWith("\\")) {
                    line.add(new Token(token, found.start()));
                }
                continue;
            }
            boolean active = !conditions.contains(Optional.of(false));
            if (line.size() < 2 || !line.getFirst().text().equals("#")) {
                code.addAll(active ? line : List.of());
            } else {
                directive(
                        new GlslTokens(line),
                        active,
                        conditions,
                        name -> given.contains(name) || macros.containsKey(name),
                        macros);
            }
            line = new ArrayList<>();
        }
        return new GlslTokens(code);
    }

    private static void directive(
            GlslTokens line,
            boolean active,
            Deque<Optional<Boolean>> conditions,
            Predicate<String> defined,
            Map<String, GlslTokens> macros) {
        String word = line.text(1);
        Optional<Boolean> ended =
                word.matches("el.*|endif") && !conditions.isEmpty() ? conditions.pop() : Optional.empty();
        switch (word) {
            case "ifdef", "ifndef" -> conditions.push(Optional.of(defined.test(line.text(2)) == word.equals("ifdef")));
            case "if" ->
                conditions.push(
                        line.size() == 3 && line.text(2).matches("[01]")
                                ? Optional.of(line.is(2, "1"))
                                : Optional.empty());
            case "else" -> conditions.push(ended.map(taken -> !taken));
            case "elif" -> conditions.push(Optional.empty());
            case "define" -> {
                if (active && line.size() > 2) {
                    boolean parameters = line.is(3, "(")
                            && line.get(3).start() == line.get(2).end()
                            && line.partner(3) > 0;
                    macros.put(
                            line.text(2),
                            new GlslTokens(line.tokens.subList(parameters ? line.partner(3) + 1 : 3, line.size())));
                }
            }
            default -> {}
        }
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
        return text.equals("++") || text.equals("--") || (text.endsWith("=") && !text.matches("[=!<>]="));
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
