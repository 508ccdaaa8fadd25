package dev.swell.effects.sea;

import static org.joml.Math.lerp;

import dev.swell.effects.internal.simulation.Curves;
import java.util.List;
import org.joml.SimplexNoise;

/** The island's shape: a bank of sand with hills on it, and crags that stand out of that. Lengths are in metres. */
final class Landform {
    /** The middle of it all, and how far from there the bed has fallen to its deepest. */
    static final double MIDDLE_X = 54;

    static final double MIDDLE_Z = 36;
    static final double RADIUS = 144;

    /** Where the lighthouse stands. */
    static final double LIGHTHOUSE_X = 19;

    static final double LIGHTHOUSE_Z = 71;

    private static final double DEEPEST = 26;

    /** A line with a width. */
    private record Ridge(double x, double z, double toX, double toZ, double radius, double height) {
        /** Returns how far inside its outline a place is. */
        double inside(double placeX, double placeZ) {
            double alongX = toX - x;
            double alongZ = toZ - z;
            double share = Math.clamp(
                    ((placeX - x) * alongX + (placeZ - z) * alongZ) / (alongX * alongX + alongZ * alongZ), 0, 1);
            double offX = placeX - x - share * alongX;
            double offZ = placeZ - z - share * alongZ;
            return radius - Math.sqrt(offX * offX + offZ * offZ);
        }
    }

    private static final List<Ridge> BANKS =
            List.of(new Ridge(83, -10, 60, 46, 35, 0), new Ridge(64, 68, 28, 69, 10, 0));

    /** The metres over which two banks run together, which rounds the bay. */
    private static final double BAY = 26;

    private static final List<Ridge> HILLS = List.of(
            new Ridge(72, 70, 88, 52, 44, 15), new Ridge(80, -12, 84, 6, 34, 8), new Ridge(44, 76, 52, 78, 20, 2));

    private static final List<Ridge> CRAGS = List.of(
            new Ridge(18, 72, 50, 77, 13, 7.5),
            new Ridge(70, 80, 94, 52, 24, 6),
            new Ridge(98, 30, 104, -16, 17, 5),
            new Ridge(58, -42, 88, -32, 12, 4.5),
            new Ridge(-24, 86, -22, 90, 4.6, 9),
            new Ridge(-34, 97, -32, 98, 3.4, 4.5),
            new Ridge(-5, 74, 1, 72, 3.5, 2.2),
            new Ridge(12, 55, 17, 57, 2.8, 1.3),
            new Ridge(33, 2, 36, 0, 2.4, 0.9));

    /** The slopes of the beach under the water and above it, and how fast the bed steepens offshore, in a metre. */
    private static final double FORESHORE = 0.036;

    private static final double BACKSHORE = 0.1;
    private static final double STEEPENING = 0.0019;
    private static final double DUNES = 3.4;

    /** A cliff reaches two thirds of its height within so many metres, and its foot has this slope. */
    private static final double CLIFF = 2.6;

    private static final double TALUS = 0.8;

    private Landform() {}

    /** Returns the height of the sand, and of the soil inland. */
    static double sand(double x, double z) {
        double first = BANKS.getFirst().inside(x, z);
        double second = BANKS.getLast().inside(x, z);
        double overlap = Math.max(1 - Math.abs(first - second) / BAY, 0);
        double inland = Math.max(first, second) + overlap * overlap * BAY / 4 + 1.5 * noise(x, z, 34);
        if (inland < 0) {
            double bed = Math.max(inland * (FORESHORE - STEEPENING * inland), -DEEPEST);
            double out = Math.sqrt((x - MIDDLE_X) * (x - MIDDLE_X) + (z - MIDDLE_Z) * (z - MIDDLE_Z));
            return lerp(bed, -DEEPEST, Curves.smoothstep(0.7 * RADIUS, RADIUS, out));
        }
        double dunes = Curves.smoothstep(9, 20, inland) * (0.7 + 0.55 * noise(x, z, 11));
        return DUNES * Math.tanh(BACKSHORE * inland / DUNES) + dunes + Curves.smoothstep(8, 40, inland) * hills(x, z);
    }

    /** Returns the height of the rock, which may be buried. */
    static double rock(double x, double z) {
        double rock = -2 * DEEPEST;
        for (Ridge crag : CRAGS) {
            double inside = crag.inside(x, z);
            if (inside > -DEEPEST / TALUS) {
                double rough = Math.min(crag.radius / 10, 1);
                inside += rough * (2.4 * noise(x, z, 15) + 1.1 * noise(z, x, 5.5));
                double top = crag.height + hills(x, z) + 0.5 * noise(z, x, 13);
                double cliff = CLIFF * Math.max(rough, 0.5) * (1 + 0.45 * noise(x + 99, z, 17));
                rock = Math.max(rock, inside < 0 ? TALUS * inside : -top * Math.expm1(-inside / cliff));
            }
        }
        return rock;
    }

    private static double hills(double x, double z) {
        double sum = 0;
        for (Ridge hill : HILLS) {
            sum += hill.height * Curves.smoothstep(0, hill.radius, hill.inside(x, z));
        }
        return sum == 0 ? 0 : sum * (1 + 0.14 * noise(x, z, 26));
    }

    /** Returns from -1 to 1, with bumps so many metres apart. */
    private static double noise(double x, double z, double metres) {
        return SimplexNoise.noise((float) (x / metres), (float) (z / metres));
    }
}
