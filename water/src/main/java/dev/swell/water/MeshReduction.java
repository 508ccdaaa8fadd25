package dev.swell.water;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Takes triangles out of a closed mesh by collapsing the edges that change its surface least (Garland and Heckbert's
 * quadrics). Each new corner is put where the volume stays the same (Lindstrom and Turk).
 */
final class MeshReduction {
    /** The share of the edges, cheapest first, that a round tries. */
    private static final double TRIED = 0.2;

    /** How strongly a corner is held to where it was, beside its planes. It makes short edges go first on a flat. */
    private static final double ANCHORING = 1e-6;

    /** The same on the rim of a fin with no thickness, where no plane holds it, and the cosine of such a rim's fold. */
    private static final double RIM_ANCHORING = 0.01;

    private static final double FOLDED = -0.99;

    /** The cosine of the most that a collapse may turn a triangle. */
    private static final double LEAST_ALIGNMENT = 0.3;

    /** The sum of a point's squared distances from some planes, each times an area: p·Ap - 2 b·p + c. */
    private record Quadric(Matrix3d a, Vector3d b, double c) {
        static Quadric of(Vector3dc point, Vector3dc areaVector, double anchoring) {
            double area = areaVector.length();
            var a = new Matrix3d().scaling(anchoring * area);
            if (area > 0) {
                a.add(new Matrix3d(areaVector, areaVector, areaVector).scale(areaVector.div(area, new Vector3d())));
            }
            Vector3d b = a.transform(point, new Vector3d());
            return new Quadric(a, b, b.dot(point));
        }

        Quadric plus(Quadric other) {
            return new Quadric(a.add(other.a, new Matrix3d()), b.add(other.b, new Vector3d()), c + other.c);
        }

        double least() {
            double least =
                    c - a.invert(new Matrix3d()).transform(new Vector3d(b)).dot(b);
            return least > 0 ? least : 0;
        }
    }

    private final Quadric[] quadrics;
    private TriangleMesh mesh;

    private MeshReduction(TriangleMesh whole) {
        mesh = new TriangleMesh(whole.corners.clone(), whole.triangles.clone());
        quadrics = new Quadric[mesh.cornerCount()];
        int[][] fans = mesh.fans();
        Arrays.setAll(quadrics, corner -> quadric(corner, fans[corner]));
    }

    private Quadric quadric(int corner, int[] fan) {
        List<Vector3d> areas = IntStream.of(fan).mapToObj(mesh::areaVector).toList();
        boolean rim = areas.stream().anyMatch(area -> area.angleCos(areas.getFirst()) < FOLDED);
        return areas.stream()
                .map(area -> Quadric.of(mesh.corner(corner), area, rim ? RIM_ANCHORING : ANCHORING))
                .reduce(new Quadric(new Matrix3d().zero(), new Vector3d(), 0), Quadric::plus);
    }

    /** Returns a mesh of at most so many triangles. */
    static TriangleMesh reduce(TriangleMesh mesh, int most) {
        if (mesh.count() <= most) {
            return mesh;
        }
        // Quadrics lose their digits far from the origin.
        Vector3d centre = mesh.corner(0, 0);
        var reduction = new MeshReduction(moved(mesh, centre.negate(new Vector3d())));
        double tried = TRIED;
        while (reduction.mesh.count() > most) {
            int before = reduction.mesh.count();
            reduction.round(tried, before - most);
            tried = reduction.mesh.count() < 0.99 * before ? TRIED : 1.5 * tried;
        }
        return moved(reduction.mesh.only(IntStream.range(0, reduction.mesh.count())), centre);
    }

    private static TriangleMesh moved(TriangleMesh mesh, Vector3dc offset) {
        var corners = new double[mesh.corners.length];
        Arrays.setAll(corners, i -> mesh.corners[i] + offset.get(i % 3));
        return new TriangleMesh(corners, mesh.triangles);
    }

    /** Collapses cheap edges that share no corner. With a share of over 1 it lets any triangle fold, so it must gain. */
    private void round(double share, int spare) {
        int[] triangles = mesh.triangles;
        // Each has its cost in the high half, where a positive float sorts as its bits do.
        long[] edges = IntStream.range(0, triangles.length)
                .filter(i -> triangles[i] < triangles[TriangleMesh.next(i)])
                .mapToLong(i -> (long) Float.floatToIntBits(cost(i)) << Integer.SIZE | i)
                .sorted()
                .toArray();
        int tried = (int) Math.ceil(Math.min(share, 1) * edges.length);
        double dearest = share > 1 ? Double.POSITIVE_INFINITY : cost((int) edges[tried - 1]);
        int[][] fans = mesh.fans();
        var touched = new boolean[fans.length];
        for (int i = 0, left = spare; i < tried && left > 0; i++) {
            int a = triangles[(int) edges[i]];
            int b = triangles[TriangleMesh.next((int) edges[i])];
            if (a != b && !touched[a] && !touched[b] && collapse(a, b, fans, dearest)) {
                touched[a] = true;
                touched[b] = true;
                left -= 2;
            }
        }
        mesh = new TriangleMesh(
                mesh.corners,
                IntStream.range(0, triangles.length)
                        .filter(i -> isWhole(i / 3))
                        .map(i -> triangles[i])
                        .toArray());
    }

    private float cost(int edge) {
        Quadric from = quadrics[mesh.triangles[edge]];
        return (float)
                from.plus(quadrics[mesh.triangles[TriangleMesh.next(edge)]]).least();
    }

    private boolean isWhole(int triangle) {
        int a = mesh.triangles[3 * triangle];
        int b = mesh.triangles[3 * triangle + 1];
        int c = mesh.triangles[3 * triangle + 2];
        return a != b && b != c && c != a;
    }

    /** Makes two corners one, unless that would fold a triangle that matters more than the dearest collapse. */
    private boolean collapse(int a, int b, int[][] fans, double dearest) {
        int[] around = IntStream.concat(
                        IntStream.of(fans[a]), IntStream.of(fans[b]).filter(i -> !has(i, a)))
                .filter(this::isWhole)
                .toArray();
        Quadric both = quadrics[a].plus(quadrics[b]);
        Vector3d place = place(both, around, mesh.corner(a), mesh.corner(b));
        for (int triangle : around) {
            if (!(has(triangle, a) && has(triangle, b))) {
                var moved = new Vector3d[3];
                Arrays.setAll(moved, which -> {
                    int corner = mesh.triangles[3 * triangle + which];
                    return corner == a || corner == b ? new Vector3d(place) : mesh.corner(corner);
                });
                Vector3d after =
                        moved[1].sub(moved[0]).cross(moved[2].sub(moved[0])).mul(0.5);
                Vector3d before = mesh.areaVector(triangle);
                if (after.lengthSquared() > dearest
                        && after.dot(before) < LEAST_ALIGNMENT * after.length() * before.length()) {
                    return false;
                }
            }
        }
        for (int triangle : fans[b]) {
            for (int i = 3 * triangle; i < 3 * triangle + 3; i++) {
                mesh.triangles[i] = mesh.triangles[i] == b ? a : mesh.triangles[i];
            }
        }
        for (int axis = 0; axis < 3; axis++) {
            mesh.corners[3 * a + axis] = place.get(axis);
        }
        quadrics[a] = both;
        return true;
    }

    private boolean has(int triangle, int corner) {
        int[] triangles = mesh.triangles;
        return triangles[3 * triangle] == corner
                || triangles[3 * triangle + 1] == corner
                || triangles[3 * triangle + 2] == corner;
    }

    /** Returns the point of least error among those that keep the volume, if that is near the edge. */
    private Vector3d place(Quadric quadric, int[] around, Vector3d a, Vector3d b) {
        Matrix3d inverse = quadric.a.invert(new Matrix3d());
        Vector3d best = inverse.transform(quadric.b, new Vector3d());
        if (!best.isFinite()) {
            return a;
        }
        var outward = new Vector3d();
        double lost = 0;
        for (int triangle : around) {
            Vector3d area = mesh.areaVector(triangle);
            outward.add(area);
            lost += area.dot(mesh.corner(triangle, 0).sub(best));
        }
        Vector3d shift = inverse.transform(outward, new Vector3d());
        shift.mul(lost / shift.dot(outward));
        return shift.length() < a.distance(b) ? best.add(shift) : best;
    }
}
