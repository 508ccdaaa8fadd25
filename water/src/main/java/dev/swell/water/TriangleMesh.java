package dev.swell.water;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.joml.Intersectiond;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Triangles that share corners, anticlockwise from outside, and the measures of the solid that they close. */
final class TriangleMesh {
    /** A direction along which a model is unlikely to have an edge. */
    private static final Vector3dc ASKEW = new Vector3d(0.5377, 0.7193, 0.4398);

    /** An x, a y and a z for each. */
    final double[] corners;

    /** Three corners for each. */
    final int[] triangles;

    TriangleMesh(double[] corners, int[] triangles) {
        this.corners = corners;
        this.triangles = triangles;
    }

    /** Gathers a mesh. */
    static final class Builder {
        private final List<Vector3dc> corners = new ArrayList<>();
        private final IntStream.Builder triangles = IntStream.builder();

        int corner(Vector3dc place) {
            corners.add(place);
            return corners.size() - 1;
        }

        Vector3dc place(int corner) {
            return corners.get(corner);
        }

        void triangle(int a, int b, int c) {
            triangles.add(a).add(b).add(c);
        }

        Builder add(TriangleMesh mesh) {
            int first = corners.size();
            IntStream.range(0, mesh.cornerCount()).mapToObj(mesh::corner).forEach(corners::add);
            IntStream.of(mesh.triangles).forEach(corner -> triangles.add(first + corner));
            return this;
        }

        TriangleMesh build() {
            var numbers = new double[3 * corners.size()];
            Arrays.setAll(numbers, i -> corners.get(i / 3).get(i % 3));
            return new TriangleMesh(numbers, triangles.build().toArray());
        }
    }

    /** The least and the most x, y and z of some points. */
    record Bounds(Vector3d least, Vector3d most) {
        Bounds() {
            this(new Vector3d(Double.POSITIVE_INFINITY), new Vector3d(Double.NEGATIVE_INFINITY));
        }

        void add(Vector3dc point) {
            least.min(point);
            most.max(point);
        }

        Vector3d size() {
            return most.sub(least, new Vector3d());
        }

        double longestSide() {
            return Math.max(most.x - least.x, Math.max(most.y - least.y, most.z - least.z));
        }

        boolean isEmpty() {
            return !(least.x < most.x && least.y < most.y && least.z < most.z);
        }

        boolean holds(Vector3dc point) {
            return Intersectiond.testAabAab(least, most, point, point);
        }

        Bounds intersection(Bounds other) {
            return new Bounds(least.max(other.least, new Vector3d()), most.min(other.most, new Vector3d()));
        }
    }

    static TriangleMesh box(Vector3dc size) {
        var corners = new double[24];
        Arrays.setAll(corners, i -> size.get(i % 3) * ((((i / 3) >> (i % 3)) & 1) - 0.5));
        return new TriangleMesh(corners, new int[] {
            0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6
        });
    }

    int count() {
        return triangles.length / 3;
    }

    int cornerCount() {
        return corners.length / 3;
    }

    Vector3d corner(int corner) {
        return new Vector3d(corners[3 * corner], corners[3 * corner + 1], corners[3 * corner + 2]);
    }

    /** Returns a triangle's corner 0, 1 or 2. */
    Vector3d corner(int triangle, int which) {
        return corner(triangles[3 * triangle + which]);
    }

    /** Returns the index in {@link #triangles} of the corner that follows one in its triangle. */
    static int next(int index) {
        return index % 3 == 2 ? index - 2 : index + 1;
    }

    /** Returns one number for the edge between two corners, whichever comes first. */
    static long edge(int a, int b) {
        // The factor is odd, so no two edges get one number, and it spreads them over a hash table.
        return ((long) Math.min(a, b) << Integer.SIZE | Math.max(a, b)) * 0x9E3779B97F4A7C15L;
    }

    Vector3d middle(int triangle) {
        return corner(triangle, 0)
                .add(corner(triangle, 1))
                .add(corner(triangle, 2))
                .div(3);
    }

    /** Returns a triangle's outward normal, as long as its area is large. */
    Vector3d areaVector(int triangle) {
        Vector3d first = corner(triangle, 0);
        return corner(triangle, 1)
                .sub(first)
                .cross(corner(triangle, 2).sub(first))
                .mul(0.5);
    }

    double area() {
        return IntStream.range(0, count())
                .mapToDouble(i -> areaVector(i).length())
                .sum();
    }

    Bounds bounds() {
        var bounds = new Bounds();
        IntStream.of(triangles).forEach(corner -> bounds.add(corner(corner)));
        return bounds;
    }

    /** Returns that of the tetrahedron between a triangle and the first one's first corner. */
    double volume(int triangle) {
        return corner(triangle, 0).sub(corner(0, 0)).dot(areaVector(triangle)) / 3;
    }

    /** It is negative if the mesh is inside out. */
    double volume() {
        return IntStream.range(0, count()).mapToDouble(this::volume).sum();
    }

    Vector3d centre() {
        var sum = new Vector3d();
        for (int i = 0; i < count(); i++) {
            sum.fma(volume(i) / 4, middle(i).mul(3).add(corner(0, 0)));
        }
        return sum.div(volume());
    }

    /** Returns the inertia about the centre of a kilogram that fills the solid evenly. */
    Matrix3d inertia() {
        Vector3d centre = centre();
        var spread = new Matrix3d().zero();
        double whole = volume();
        for (int i = 0; i < count(); i++) {
            double share = corner(i, 0).sub(centre).dot(areaVector(i)) / 3 / whole / 20;
            for (int which = 0; which < 4; which++) {
                Vector3d arm = which < 3
                        ? corner(i, which).sub(centre)
                        : middle(i).sub(centre).mul(3);
                Vector3d weighed = arm.mul(share, new Vector3d());
                spread.add(new Matrix3d(arm, arm, arm).scale(weighed));
            }
        }
        return new Matrix3d().scaling(spread.m00 + spread.m11 + spread.m22).sub(spread);
    }

    /** Tells whether a ray from a point leaves the solid more often than it enters. */
    boolean encloses(Vector3dc point) {
        int winding = 0;
        for (int i = 0; i < count(); i++) {
            if (Intersectiond.intersectRayTriangle(point, ASKEW, corner(i, 0), corner(i, 1), corner(i, 2), 1e-30) > 0) {
                winding += areaVector(i).dot(ASKEW) > 0 ? 1 : -1;
            }
        }
        return winding > 0;
    }

    /** Returns for each corner the triangles that have it. */
    int[][] fans() {
        var counts = new int[cornerCount()];
        for (int corner : triangles) {
            counts[corner]++;
        }
        var fans = new int[counts.length][];
        Arrays.setAll(fans, corner -> new int[counts[corner]]);
        for (int i = 0; i < triangles.length; i++) {
            fans[triangles[i]][--counts[triangles[i]]] = i / 3;
        }
        return fans;
    }

    /** Returns the pieces that share no corner with each other. */
    List<TriangleMesh> parts() {
        int[][] fans = fans();
        var reached = new boolean[count()];
        List<TriangleMesh> parts = new ArrayList<>();
        for (int i = 0; i < count(); i++) {
            if (!reached[i]) {
                parts.add(only(flood(i, fans, reached, _ -> true).stream().mapToInt(Integer::intValue)));
            }
        }
        return parts;
    }

    /** Returns a triangle and those that it reaches by way of shared corners and open triangles, and marks them. */
    List<Integer> flood(int start, int[][] fans, boolean[] reached, IntPredicate open) {
        List<Integer> found = new ArrayList<>(List.of(start));
        reached[start] = true;
        for (int i = 0; i < 3 * found.size(); i++) {
            for (int other : fans[triangles[3 * found.get(i / 3) + i % 3]]) {
                if (!reached[other] && open.test(other)) {
                    reached[other] = true;
                    found.add(other);
                }
            }
        }
        return found;
    }

    /** Returns some of the triangles, with only the corners that they use. */
    TriangleMesh only(IntStream kept) {
        var mesh = new Builder();
        Map<Integer, Integer> renumbered = new HashMap<>();
        kept.flatMap(i -> Arrays.stream(triangles, 3 * i, 3 * i + 3))
                .forEach(old -> mesh.triangles.add(renumbered.computeIfAbsent(old, _ -> mesh.corner(corner(old)))));
        return mesh.build();
    }

    TriangleMesh insideOut() {
        var turned = new int[triangles.length];
        Arrays.setAll(turned, i -> triangles[turned.length - 1 - i]);
        return new TriangleMesh(corners, turned);
    }

    /** Returns the same surface with its edges halved until none is longer than so many metres. */
    TriangleMesh subdivided(double longest) {
        var mesh = new Builder().add(new TriangleMesh(corners, new int[0]));
        Map<Long, Integer> middles = new HashMap<>();
        for (int i = 0; i < triangles.length; i += 3) {
            subdivide(mesh, middles, longest, triangles[i], triangles[i + 1], triangles[i + 2]);
        }
        return mesh.build();
    }

    private static void subdivide(Builder mesh, Map<Long, Integer> middles, double longest, int a, int b, int c) {
        double first = mesh.place(a).distance(mesh.place(b));
        if (first
                < Math.max(mesh.place(b).distance(mesh.place(c)), mesh.place(c).distance(mesh.place(a)))) {
            subdivide(mesh, middles, longest, b, c, a);
        } else if (first <= longest) {
            mesh.triangle(a, b, c);
        } else {
            int middle = middles.computeIfAbsent(
                    edge(a, b), _ -> mesh.corner(mesh.place(a).lerp(mesh.place(b), 0.5, new Vector3d())));
            subdivide(mesh, middles, longest, a, middle, c);
            subdivide(mesh, middles, longest, middle, b, c);
        }
    }
}
