package dev.swell.water;

import java.util.function.DoubleBinaryOperator;

/** The wakes' map after it has been read back, as {@code water_wake} samples it. */
final class WakeHeights implements DoubleBinaryOperator {
    /** Where the field was: its middle, its side, and the radius within which it shows. */
    record Place(double x, double z, double size, double reach) {}

    private static final int HEIGHT_CHANNEL = 2;
    private static final double RIM = Shaders.MAPS.constant("WATER_WAKE_RIM");

    private final Place place;
    private final int side;
    private final short[] halves;

    WakeHeights(Place place, int side, short[] halves) {
        this.place = place;
        this.side = side;
        this.halves = halves;
    }

    @Override
    public double applyAsDouble(double x, double z) {
        double u = side * Numbers.fract(Numbers.finite("x", x) / place.size);
        double v = side * Numbers.fract(Numbers.finite("z", z) / place.size);
        double sum = 0;
        for (int row = (int) v - 1; row <= (int) v + 2; row++) {
            for (int column = (int) u - 1; column <= (int) u + 2; column++) {
                int texel = Math.floorMod(row, side) * side + Math.floorMod(column, side);
                sum += spline(u - column) * spline(v - row) * Float.float16ToFloat(halves[4 * texel + HEIGHT_CHANNEL]);
            }
        }
        return sum * Numbers.smoothstep(0, RIM, 1 - Math.hypot(x - place.x, z - place.z) / place.reach);
    }

    private static double spline(double offset) {
        double t = Math.abs(offset);
        return t < 1 ? 2.0 / 3 + t * t * (t / 2 - 1) : Math.pow(2 - t, 3) / 6;
    }
}
