package dev.swell.effects.internal.scenery;

import static org.joml.Math.biLerp;

import dev.swell.effects.internal.simulation.Curves;
import dev.swell.host.Data;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One layer of the waves: a map from the world to a drifting lattice of noise, as in {@code <waves>}. Immutable. */
public record Octave(Matrix3dc toLattice, Vector3dc drift) {
    private static final double ROOT_HALF = Math.sqrt(0.5);

    /** Turns each octave against the last, so that their lattices do not line up. */
    private static final Matrix3dc TURN = new Matrix3d(0, 0, 2, 1, -1, 0, 1, 1, 0).scale(ROOT_HALF);

    /**
     * Returns octaves, each twice as fine as the last.
     *
     * @param cellsPerMetre the first one's lattice cells in a metre, along each axis of the world
     * @param drift the first one's motion, in cells a second
     */
    public static List<Octave> series(Vector3dc cellsPerMetre, Vector3dc drift, int count) {
        List<Octave> octaves = new ArrayList<>();
        Matrix3d chain = new Matrix3d(TURN);
        for (int i = 0; i < count; i++) {
            octaves.add(new Octave(new Matrix3d(chain).scale(cellsPerMetre), chain.transform(new Vector3d(drift))));
            chain.mulLocal(TURN).scale(2);
        }
        return List.copyOf(octaves);
    }

    /**
     * Returns an octave that ignores height and travels across the water.
     *
     * @param heading where it travels, in radians from +z toward +x
     * @param length a cell's metres along that way
     * @param breadth and across it
     * @param speed metres a second
     */
    public static Octave level(double heading, double length, double breadth, double speed) {
        Matrix3d toLattice =
                new Matrix3d().zero().m20(1 / length).m01(1 / breadth).rotateY(-heading);
        return new Octave(toLattice, new Vector3d(-speed / length, 0, 0));
    }

    /** Returns the stable noise at a point and time, from -1 to 1: what {@code octave_noise} gives. */
    public double noise(Vector3dc point, double time) {
        Vector3d at = toLattice.transform(new Vector3d(point)).fma(time, drift);
        long column = (long) Math.floor(at.x);
        long row = (long) Math.floor(at.y);
        return biLerp(
                hash(column, row),
                hash(column + 1, row),
                hash(column, row + 1),
                hash(column + 1, row + 1),
                Curves.smoothstep(0, 1, at.x - (double) column),
                Curves.smoothstep(0, 1, at.y - (double) row));
    }

    /** Fills a WGSL {@code Octave}. */
    public void write(Data octave, double time) {
        write(octave, new Vector3d(), time);
    }

    /** Fills a WGSL {@code Octave} for a shader whose points are measured from {@code origin}. */
    public void write(Data octave, Vector3dc origin, double time) {
        Vector3d shift = toLattice.transform(new Vector3d(origin)).fma(time, drift);
        double x = shift.x;
        double y = shift.y;
        Vector3d u = toLattice.getRow(0, new Vector3d());
        Vector3d v = toLattice.getRow(1, new Vector3d());
        octave.field("u").set(u.x, u.y, u.z, x - Math.floor(x));
        octave.field("v").set(v.x, v.y, v.z, y - Math.floor(y));
        octave.field("origin").set(Math.floor(x), Math.floor(y));
        octave.field("scale").set(scale());
    }

    /** Returns the most cells that one metre crosses along either axis of the lattice. */
    public double scale() {
        return Math.max(
                toLattice.getRow(0, new Vector3d()).length(),
                toLattice.getRow(1, new Vector3d()).length());
    }

    /** Fills the start of a WGSL array of {@code Octave}. */
    public static void write(List<Octave> octaves, Data array, double time) {
        for (int i = 0; i < octaves.size(); i++) {
            octaves.get(i).write(array.at(i), time);
        }
    }

    /** As in {@code noise_corners}. */
    private static double hash(long column, long row) {
        return (((int) column * 0x8da6b343) ^ ((int) row * 0xd8163841)) * 0x2c1b3c6d / 0x1p31;
    }
}
