package dev.swell.water;

import java.util.List;

/**
 * A square tile that repeats across the sea, and holds one band of wavelengths. The tiles have unrelated sizes and are
 * turned against each other, so their sum never repeats. They are the same in any weather.
 *
 * <p>A mode is the wave that fits {@code n} times along the tile's u axis and {@code m} times along its v axis.
 *
 * @param size metres along a side
 * @param cos the u axis is (cos, sin) in x and z, and the v axis is (-sin, cos)
 * @param longest the band starts above so many waves to a side
 * @param reach and ends at so many
 * @param first the index of its first mode among those of all cascades
 */
record Cascade(double size, double cos, double sin, double longest, int reach, int first) {
    /** The waves to a side that a grid of 128 can hold. Only the last cascade goes past it, on finer grids. */
    static final int COMMON_REACH = 48;

    static final List<Cascade> ALL = ladder(new double[] {1789, 277, 43, 6.7}, new double[] {0.2, 0.83, 0.47, 1.19});
    static final int MODES = ALL.getLast().first + ALL.getLast().modes();

    /** Takes a mode. */
    interface ModeVisitor {
        void visit(int index, int n, int m);
    }

    private static List<Cascade> ladder(double[] sizes, double[] turns) {
        var all = new Cascade[sizes.length];
        int first = 0;
        for (int i = 0; i < all.length; i++) {
            double longest = i == 0 ? 0 : COMMON_REACH * sizes[i] / sizes[i - 1];
            int reach = i == all.length - 1 ? 2 * COMMON_REACH : COMMON_REACH;
            all[i] = new Cascade(sizes[i], StrictMath.cos(turns[i]), StrictMath.sin(turns[i]), longest, reach, first);
            first += all[i].modes();
        }
        return List.of(all);
    }

    private int modes() {
        return (2 * reach + 1) * (2 * reach + 1);
    }

    int index(int n, int m) {
        return first + (m + reach) * (2 * reach + 1) + n + reach;
    }

    /** Returns the wavenumber, in radians a metre, between neighbouring modes. */
    double step() {
        return Math.TAU / size;
    }

    boolean holds(int n, int m) {
        int squared = n * n + m * m;
        return squared > longest * longest && squared <= reach * reach;
    }

    void forEachMode(ModeVisitor visitor) {
        for (int m = -reach; m <= reach; m++) {
            for (int n = -reach; n <= reach; n++) {
                if (holds(n, m)) {
                    visitor.visit(index(n, m), n, m);
                }
            }
        }
    }

    /** Returns the x of a vector that is given along u and v. */
    double x(double u, double v) {
        return u * cos - v * sin;
    }

    /** Returns the z of a vector that is given along u and v. */
    double z(double u, double v) {
        return u * sin + v * cos;
    }

    /** Returns how many tiles along u a point is. */
    double u(double x, double z) {
        return (x * cos + z * sin) / size;
    }

    /** Returns how many tiles along v a point is. */
    double v(double x, double z) {
        return (z * cos - x * sin) / size;
    }
}
