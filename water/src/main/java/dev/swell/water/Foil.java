package dev.swell.water;

import static org.joml.Math.lerp;

import java.util.List;
import java.util.function.IntPredicate;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * How a triangle on a thin part of a hull gives lift. The part is measured by two cuts through the triangle: one fore
 * and aft, and one across that.
 *
 * @param normal of the part's middle plane
 * @param chord the direction in that plane that is nearest to fore and aft
 * @param slope the lift coefficient for each radian, in a flow along the chord
 * @param crossSlope the same in a flow along the span
 */
record Foil(Vector3dc normal, Vector3dc chord, double slope, double crossSlope) {
    /** A section lifts fully while its mean thickness is under the first share of its chord, and not past the second. */
    private static final double THIN = 0.16;

    private static final double THICK = 0.3;

    /** The cosine of the angle to a triangle within which the surface around it counts toward its span. */
    private static final double SAME_SIDE = 0.8;

    /** The normal force's coefficient at which a foil stalls, and that to which it then falls. */
    private static final double STALL = 1.2;

    private static final double STALLED = 0.8;

    /** Returns a triangle's foil, or null if the hull is thick there. */
    static @Nullable Foil at(TriangleMesh mesh, int[][] fans, Vector3dc[] normals, int triangle) {
        Vector3dc normal = normals[triangle];
        Vector3d span = (Math.abs(normal.z()) < SAME_SIDE ? new Vector3d(0, 0, 1) : new Vector3d(0, 1, 0))
                .cross(normal)
                .normalize();
        Vector3d along = normal.cross(span, new Vector3d());
        Section lengthwise = Section.of(mesh, fans, triangle, along, normal, _ -> true);
        Section crosswise = Section.of(mesh, fans, triangle, span, normal, _ -> true);
        if (lengthwise.thinness() == 0 && crosswise.thinness() == 0) {
            return null;
        }
        IntPredicate sameSide = other -> normals[other].dot(normal) > SAME_SIDE;
        double width = Section.of(mesh, fans, triangle, span, normal, sameSide).length;
        double depth = Section.of(mesh, fans, triangle, along, normal, sameSide).length;
        double tilt = lengthwise.thinness() * lengthwise.tilt;
        Vector3d chord = along.mul(Math.cos(tilt)).fma(Math.sin(tilt), normal);
        return new Foil(
                span.cross(chord),
                chord,
                lengthwise.thinness() * prandtl(width / lengthwise.length),
                crosswise.thinness() * prandtl(depth / crosswise.length));
    }

    private static double prandtl(double aspectRatio) {
        return aspectRatio > 0 ? Math.TAU / (1 + 2 / aspectRatio) : 0;
    }

    /**
     * Returns the force along the normal on a square metre of one side, for each m/s of the flow along the normal, and
     * for water of density 1. The arguments are parts of the flow.
     */
    double resistance(double alongNormal, double alongChord, double speed) {
        double inPlane = speed * speed - alongNormal * alongNormal;
        if (inPlane <= 0) {
            return 0;
        }
        double lift = lerp(crossSlope, slope, alongChord * alongChord / inPlane);
        double coefficient = lift * Math.abs(alongNormal) / speed;
        double kept = coefficient <= STALL ? 1 : Math.max(2 * STALL - coefficient, STALLED) / coefficient;
        return kept * lift * Math.sqrt(inPlane) / 4;
    }

    /**
     * The outline that a plane cuts from the hull, as far as it is joined to one triangle.
     *
     * @param tilt the radians from the first of the plane's axes toward the second, at which most of the outline runs
     */
    private record Section(double length, double area, double tilt) {
        static Section of(TriangleMesh mesh, int[][] fans, int triangle, Vector3dc u, Vector3dc v, IntPredicate open) {
            Vector3d origin = mesh.middle(triangle);
            Vector3d across = u.cross(v, new Vector3d());
            var heights = new double[mesh.cornerCount()];
            for (int i = 0; i < heights.length; i++) {
                heights[i] = mesh.corner(i).sub(origin).dot(across);
            }
            int[] corners = mesh.triangles;
            List<Integer> cut = mesh.flood(triangle, fans, new boolean[mesh.count()], i -> {
                boolean above = heights[corners[3 * i]] > 0;
                return (above != (heights[corners[3 * i + 1]] > 0) || above != (heights[corners[3 * i + 2]] > 0))
                        && open.test(i);
            });
            double least = 0;
            double most = 0;
            double area = 0;
            // The pieces' directions with their angles doubled, so that opposite ones agree.
            double cosines = 0;
            double sines = 0;
            for (int each : cut) {
                Vector3d[] ends = {new Vector3d(), new Vector3d()};
                for (int i = 3 * each; i < 3 * each + 3; i++) {
                    int from = corners[i];
                    int to = corners[TriangleMesh.next(i)];
                    if ((heights[from] > 0) != (heights[to] > 0)) {
                        Vector3d point = mesh.corner(from)
                                .lerp(mesh.corner(to), heights[from] / (heights[from] - heights[to]))
                                .sub(origin);
                        ends[heights[from] > 0 ? 0 : 1].set(point.dot(u), point.dot(v), 0);
                    }
                }
                least = Math.min(least, Math.min(ends[0].x, ends[1].x));
                most = Math.max(most, Math.max(ends[0].x, ends[1].x));
                area += (ends[0].x * ends[1].y - ends[0].y * ends[1].x) / 2;
                Vector3d piece = ends[1].sub(ends[0]);
                double length = Math.max(piece.length(), Double.MIN_NORMAL);
                cosines += (piece.x * piece.x - piece.y * piece.y) / length;
                sines += 2 * piece.x * piece.y / length;
            }
            return new Section(most - least, Math.abs(area), Math.atan2(sines, cosines) / 2);
        }

        /** Returns the share of a thin plate's lift that it gives. */
        double thinness() {
            return length > 0 ? 1 - Numbers.smoothstep(THIN, THICK, area / (length * length)) : 0;
        }
    }
}
