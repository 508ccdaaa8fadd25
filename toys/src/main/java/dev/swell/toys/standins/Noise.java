package dev.swell.toys.standins;

import dev.swell.host.internal.media.Pixels;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Stand-ins for textures of noise and dither. */
public final class Noise {
    private static final int BLUE_TILE = 128;
    private static final int VOLUME_SIDE = 32;

    private Noise() {}

    /** Green and alpha are red and blue moved by (37, 17). Many shaders count on that to get 3D noise from one look-up. */
    public static Pixels colored(int side) {
        return Pixels.of(side, side, 1, (x, y) -> {
            int here = bits(x, y);
            int moved = bits((x - 37) & (side - 1), (y - 17) & (side - 1));
            return (here & 0xff000000) | ((moved >>> 24) << 16) | ((here >> 8) & 0xff00) | ((moved >> 16) & 0xff);
        });
    }

    public static Pixels grey(int side) {
        return Pixels.of(side, side, 1, (x, y) -> opaqueGrey(bits(x, y) >>> 24));
    }

    public static Pixels volume(boolean colored) {
        return Pixels.of(VOLUME_SIDE, VOLUME_SIDE, VOLUME_SIDE, (x, y) -> {
            int bits = hash(x, y, 1);
            return colored ? bits : (bits & 0xff000000) | 0xff;
        });
    }

    /** Returns Bayer's 8x8 matrix for ordered dithering. */
    public static Pixels bayer() {
        return Pixels.of(8, 8, 1, (x, y) -> {
            int rank = 0;
            for (int bit = 0; bit < 3; bit++) {
                rank = 4 * rank + 2 * (((x ^ y) >> bit) & 1) + ((y >> bit) & 1);
            }
            return opaqueGrey(rank * 0xff / 63);
        });
    }

    /** Returns noise that has every level equally often and little low frequency. It repeats every 128 texels. */
    public static Pixels blue(int side) {
        int[] tile = new int[BLUE_TILE * BLUE_TILE];
        for (int channel = 0; channel < 4; channel++) {
            int seed = channel;
            double[] values = IntStream.range(0, tile.length)
                    .mapToDouble(i -> random(i, seed, 2))
                    .toArray();
            for (int round = 0; round < 5; round++) {
                values = ranks(withoutLowFrequencies(values));
            }
            for (int i = 0; i < tile.length; i++) {
                tile[i] = (tile[i] << 8) | (int) (values[i] * 256);
            }
        }
        return Pixels.of(side, side, 1, (x, y) -> tile[y % BLUE_TILE * BLUE_TILE + x % BLUE_TILE]);
    }

    private static double[] withoutLowFrequencies(double[] values) {
        double[] high = values.clone();
        for (int i = 0; i < values.length; i++) {
            for (int dy = -1; dy <= 1; dy++) {
                for (int dx = -1; dx <= 1; dx++) {
                    int other = ((i / BLUE_TILE + dy) & (BLUE_TILE - 1)) * BLUE_TILE + ((i + dx) & (BLUE_TILE - 1));
                    high[i] -= values[other] * (2 - Math.abs(dx)) * (2 - Math.abs(dy)) / 16;
                }
            }
        }
        return high;
    }

    private static double[] ranks(double[] values) {
        Integer[] order = IntStream.range(0, values.length).boxed().toArray(Integer[]::new);
        Arrays.sort(order, Comparator.comparingDouble(i -> values[i]));
        double[] ranks = new double[values.length];
        for (int rank = 0; rank < order.length; rank++) {
            ranks[order[rank]] = (double) rank / order.length;
        }
        return ranks;
    }

    /** Returns smooth noise from 0 to 1 that repeats over the unit square, with so many cells across and down at first. */
    static double clouds(double u, double v, int across, int down, int octaves, int seed) {
        double sum = 0;
        double total = 0;
        double weight = 1;
        for (int octave = 0; octave < octaves; octave++, weight *= 0.62) {
            int columns = across << octave;
            int rows = down << octave;
            int x = (int) Math.floor(u * columns);
            int y = (int) Math.floor(v * rows);
            double right = ease(u * columns - x);
            double below = ease(v * rows - y);
            for (int corner = 0; corner < 4; corner++) {
                sum += weight
                        * (corner % 2 == 0 ? 1 - right : right)
                        * (corner < 2 ? 1 - below : below)
                        * random(
                                Math.floorMod(x + corner % 2, columns),
                                Math.floorMod(y + corner / 2, rows),
                                16 * seed + octave);
            }
            total += weight;
        }
        return sum / total;
    }

    /** Rises smoothly from 0 to 1 as its argument does, and is level outside that. */
    static double ease(double share) {
        double t = Math.clamp(share, 0, 1);
        return t * t * (3 - 2 * t);
    }

    static double random(int x, int y, int seed) {
        return (hash(x, y, seed) >>> 8) / 0x1p24;
    }

    private static int hash(int x, int y, int seed) {
        int bits = mix(mix(x + 0x10001 * seed) + y);
        return bits ^ (bits >>> 16);
    }

    private static int bits(int x, int y) {
        return mix(x * 256 + y + 1);
    }

    private static int mix(int number) {
        int bits = number * 0x9e3779b9;
        bits = (bits ^ (bits >>> 15)) * 0x2c1b3c6d;
        return (bits ^ (bits >>> 13)) * 0x8da6b343;
    }

    private static int opaqueGrey(int level) {
        return (level * 0x01010100) | 0xff;
    }
}
