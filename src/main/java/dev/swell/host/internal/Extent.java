package dev.swell.host.internal;

import dev.swell.SwellException;
import java.util.Collections;
import java.util.List;

/** A size in up to three dimensions: fixed, or the picture's divided by {@code divisor} where that is not 0. */
public record Extent(int x, int y, int z, int divisor) {
    /** The picture's size. */
    public static final Extent SCREEN = new Extent(1, 1, 1, 1);

    /** Returns a fixed size. */
    public static Extent of(int x, int y, int z) {
        return new Extent(x, y, z, 0);
    }

    /** Reads {@code screen}, {@code screen / 2}, or one to three sizes with commas between. */
    static Extent parse(Outline outline, List<String> tokens) {
        if (tokens.equals(List.of("screen"))) {
            return SCREEN;
        }
        if (Collections.indexOfSubList(tokens, List.of("screen", "/")) == 0) {
            return new Extent(1, 1, 1, Constants.size(outline, tokens.subList(2, tokens.size())));
        }
        List<List<String>> parts = Constants.split(tokens);
        if (parts.isEmpty() || parts.size() > 3) {
            throw new SwellException("expected 'screen', 'screen / 2' or up to three numbers, as in '256, 256'");
        }
        int[] sides = {1, 1, 1};
        for (int i = 0; i < parts.size(); i++) {
            sides[i] = Constants.size(outline, parts.get(i));
        }
        return of(sides[0], sides[1], sides[2]);
    }

    /** Returns the fixed size that this one has in a picture. */
    public Extent in(int width, int height) {
        return divisor == 0 ? this : of(Math.ceilDiv(width, divisor), Math.ceilDiv(height, divisor), 1);
    }

    /** Returns the product of a fixed size's sides, as a double because it can pass any integer. */
    public double count() {
        return (double) x * y * z;
    }
}
