package dev.swell.host.internal;

import dev.swell.host.settings.Settings;

/** A size in up to three dimensions: fixed, or the picture's divided by {@code divisor} where that is not 0, with x and y the least that it may be. */
public record Extent(int x, int y, int z, int divisor) implements Sizing {
    /** The picture's size. */
    public static final Extent SCREEN = new Extent(1, 1, 1, 1);

    /** A single element. */
    public static final Extent ONE = of(1, 1, 1);

    /** Returns a fixed size. */
    public static Extent of(int x, int y, int z) {
        return new Extent(x, y, z, 0);
    }

    @Override
    public Extent with(Settings settings) {
        return this;
    }

    @Override
    public boolean hasDepth() {
        return z > 1;
    }

    /** Returns the fixed size that this one has in a picture. */
    public Extent in(int width, int height) {
        return divisor == 0
                ? this
                : of(Math.max(x, Math.ceilDiv(width, divisor)), Math.max(y, Math.ceilDiv(height, divisor)), z);
    }

    /** Returns the product of a fixed size's sides, as a double because it can pass any integer. */
    public double count() {
        return (double) x * y * z;
    }
}
