package dev.swell.host.internal;

import dev.swell.SwellException;
import dev.swell.webgpu.internal.wgsl.Node;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A size in up to three dimensions: fixed, or the picture's divided by {@code divisor} where that is not 0. */
public record Extent(int x, int y, int z, int divisor) {
    /** The picture's size. */
    public static final Extent SCREEN = new Extent(1, 1, 1, 1);

    private static final Pattern OF_SCREEN = Pattern.compile("screen\\s*(?:/(.+))?");

    /** Returns a fixed size. */
    public static Extent of(int x, int y, int z) {
        return new Extent(x, y, z, 0);
    }

    /** Reads {@code screen}, {@code screen / 2}, or one to three sizes with commas between. */
    static Extent parse(WgslText wgsl, String text) {
        Matcher screen = OF_SCREEN.matcher(text);
        if (!screen.matches()) {
            return of(wgsl, wgsl.expressions(text));
        }
        return screen.group(1) == null
                ? SCREEN
                : new Extent(
                        1,
                        1,
                        1,
                        wgsl.size(wgsl.expressions("(" + screen.group(1) + ")").getFirst()));
    }

    static Extent of(WgslText wgsl, List<Node> parts) {
        if (parts.isEmpty() || parts.size() > 3) {
            throw new SwellException("expected 'screen', 'screen / 2' or up to three numbers, as in '256, 256'");
        }
        int[] sides = {1, 1, 1};
        for (int i = 0; i < parts.size(); i++) {
            sides[i] = wgsl.size(parts.get(i));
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
