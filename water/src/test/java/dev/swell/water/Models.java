package dev.swell.water;

import java.util.Arrays;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Meshes for tests of hulls. */
final class Models {
    private Models() {}

    static Hull hull(TriangleMesh mesh) {
        return Hull.mesh(floats(mesh), mesh.triangles);
    }

    private static float[] floats(TriangleMesh mesh) {
        var corners = new float[mesh.corners.length];
        for (int i = 0; i < corners.length; i++) {
            corners[i] = (float) mesh.corners[i];
        }
        return corners;
    }

    /** Returns the volume below y = 0 of a closed mesh whose triangles are small, as columns over their middles. */
    static double volumeUnder(TriangleMesh mesh, Quaterniond turn) {
        return IntStream.range(0, mesh.count())
                .mapToDouble(i -> Math.min(turn.transform(mesh.middle(i)).y, 0) * turn.transform(mesh.areaVector(i)).y)
                .sum();
    }

    static TriangleMesh box(double width, double height, double length, Vector3dc centre) {
        TriangleMesh box = TriangleMesh.box(new Vector3d(width, height, length));
        Arrays.setAll(box.corners, i -> box.corners[i] + centre.get(i % 3));
        return box;
    }

    static TriangleMesh joined(TriangleMesh... parts) {
        var whole = new TriangleMesh.Builder();
        Arrays.stream(parts).forEach(whole::add);
        return whole.build();
    }

    static TriangleMesh without(TriangleMesh mesh, int firstTriangles) {
        return mesh.only(IntStream.range(firstTriangles, mesh.count()));
    }

    /** Each triangle has corners of its own, as in an STL file. The surface takes two numbers from 0 to 1. */
    static TriangleMesh sheet(int columns, int rows, BiFunction<Double, Double, Vector3d> surface) {
        var mesh = new TriangleMesh.Builder();
        for (int column = 0; column < columns; column++) {
            for (int row = 0; row < rows; row++) {
                int[] corners = new int[6];
                for (int i = 0; i < 6; i++) {
                    double u = (column + (0b010110 >> i & 1)) / (double) columns;
                    double v = (row + (0b110100 >> i & 1)) / (double) rows;
                    corners[i] = mesh.corner(surface.apply(u, v));
                }
                mesh.triangle(corners[0], corners[1], corners[2]);
                mesh.triangle(corners[3], corners[4], corners[5]);
            }
        }
        return mesh.build();
    }

    /** A tube along z, with open ends. */
    static TriangleMesh tube(int sides, double radius, double length) {
        return sheet(
                sides,
                1,
                (u, v) -> new Vector3d(
                        radius * Math.cos(Math.TAU * u), radius * Math.sin(Math.TAU * u), length * (v - 0.5)));
    }

    /** An upright fin with a rounded nose and a sharp tail, 12% thick, from y = 0 down. Its ends are open. */
    static TriangleMesh fin(int around, double span, double chord, Vector3dc place) {
        return sheet(around, around / 4, (u, v) -> {
            double aft = (1 - Math.cos(Math.TAU * u)) / 2;
            double thickness = 0.156 * Math.sqrt(aft) * (1 - aft) * Math.signum(0.5 - u);
            return new Vector3d(chord * thickness, -span * v, chord * (0.5 - aft)).add(place);
        });
    }

    /** A hull 18 m long, 5 m wide and 3 m deep, with no deck. */
    static TriangleMesh ship(int along, int around) {
        return sheet(around, along, (u, v) -> {
            double fullness = Math.sqrt(1 - Math.pow(Math.abs(2 * v - 1), 2.5));
            return new Vector3d(
                    2.5 * fullness * fullness * Math.cos(Math.PI * u),
                    1.5 - 3 * fullness * Math.sin(Math.PI * u),
                    18 * (v - 0.5));
        });
    }
}
