package dev.swell.toys.standins;

import dev.swell.host.internal.media.Pixels;
import java.util.function.DoubleBinaryOperator;

/** Stand-ins for photographs of materials. Each repeats without a seam, and has about the mean colour that it is given. */
public final class Materials {
    private Materials() {}

    /** The contrast is about 1 for plain stone. */
    public static Pixels mottled(int side, int color, double contrast) {
        return tinted(side, color, (u, v) -> 1 + 1.6 * contrast * (Noise.clouds(u, v, 6, 6, 7, color) - 0.5));
    }

    /** The grain runs across. */
    public static Pixels grained(int side, int color, double contrast) {
        return tinted(side, color, (u, v) -> 1 + 1.6 * contrast * (Noise.clouds(u, v, 2, 24, 5, color) - 0.5));
    }

    /** Rounded cells with dark gaps between them, so many to a side. */
    public static Pixels stones(int side, int color, int count, double gap) {
        return tinted(side, color, (u, v) -> {
            double nearest = 9;
            double second = 9;
            double shade = 0;
            for (int i = 0; i < 9; i++) {
                int x = (int) (u * count) + i % 3 - 1;
                int y = (int) (v * count) + i / 3 - 1;
                int column = Math.floorMod(x, count);
                int row = Math.floorMod(y, count);
                double dx = x + Noise.random(column, row, 1) - u * count;
                double dy = y + Noise.random(column, row, 2) - v * count;
                double distance = Math.sqrt(dx * dx + dy * dy);
                second = Math.min(second, Math.max(nearest, distance));
                shade = distance < nearest ? Noise.random(column, row, 3) : shade;
                nearest = Math.min(nearest, distance);
            }
            double face = 0.55 + 0.4 * shade + 0.6 * Noise.clouds(u, v, 16, 16, 4, color);
            return (0.4 + 0.6 * Noise.ease((second - nearest) / gap)) * face * (1 + gap);
        });
    }

    /** Dim clouds with bright points in them. */
    public static Pixels stars(int side, int color) {
        int count = side / 8;
        return tinted(side, color, (u, v) -> {
            double dx = u * count % 1 - 0.25 - 0.5 * Noise.random((int) (u * count), (int) (v * count), 1);
            double dy = v * count % 1 - 0.25 - 0.5 * Noise.random((int) (u * count), (int) (v * count), 2);
            double brightness = 6 * Math.pow(Noise.random((int) (u * count), (int) (v * count), 3), 6);
            return 1.8 * Noise.clouds(u, v, 4, 4, 7, color) + brightness * Math.exp(-40 * (dx * dx + dy * dy));
        });
    }

    /** Returns six frames of a bobbing figure, 40 texels apart, on a clear ground. */
    public static Pixels sprites() {
        return Pixels.of(256, 32, 1, (x, y) -> {
            int frame = x / 40;
            double distance = Math.hypot((x % 40 - 20) / 1.4, y - 16 - 2 * Math.sin(Math.TAU * frame / 6));
            boolean eye = Math.abs(x % 40 - 28) < 2 && Math.abs(y - 14) < 2;
            return frame > 5 || distance > 11 ? 0xffffff00 : eye || distance > 9.5 ? 0x202020ff : 0xf5a0d8ff;
        });
    }

    private static Pixels tinted(int side, int color, DoubleBinaryOperator brightness) {
        return Pixels.of(side, side, 1, (x, y) -> {
            double u = (x + 0.5) / side;
            double v = (y + 0.5) / side;
            double level = brightness.applyAsDouble(u, v) / 0xff;
            double warmth = 0.4 * (Noise.clouds(u, v, 5, 5, 2, color + 1) - 0.5);
            return Pixels.pack(
                    (color >> 16) * level * (1 + warmth),
                    ((color >> 8) & 0xff) * level,
                    (color & 0xff) * level * (1 - warmth),
                    1);
        });
    }
}
