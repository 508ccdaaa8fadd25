package dev.swell.webgpu.internal.glsl;

import dev.swell.webgpu.internal.wgsl.SourceException;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/** Preprocessed GLSL, with its brackets paired. */
final class GlslTokens {
    private final List<Token> tokens;

    /** For a bracket, its partner; and for any token, the opening bracket around it. -1 is none. */
    private final int[] partner;

    private final int[] around;

    GlslTokens(List<Token> tokens) {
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

    int size() {
        return tokens.size();
    }

    Token get(int index) {
        return tokens.get(index);
    }

    /** Beyond either end is empty text. */
    String text(int index) {
        return index >= 0 && index < size() ? get(index).text() : "";
    }

    boolean isWord(int index) {
        return index >= 0 && index < size() && get(index).isWord();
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
        int start = TextLine.start(get(index));
        return new SourceException(start, start + text(index).length(), SourceException.limit(what, cure));
    }
}
