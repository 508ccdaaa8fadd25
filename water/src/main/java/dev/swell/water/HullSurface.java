package dev.swell.water;

import java.util.Arrays;
import org.joml.Matrix3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A hull's triangles, cut to the size at which they feel the waves, and all that is known of them before any pose. */
final class HullSurface {
    // A hull of length L feels the water at nodes that are this many times the root of L apart, in metres,
    // and has edges of up to the second.
    private static final double NODE_SPACING = 0.5;
    private static final double LONGEST_EDGE = 0.7;

    /** Metres. A shorter edge is halved only if it is longer than the hull, as a face's diagonal is. */
    private static final double SHORT_EDGE = 1.5;

    /** Edges stay long enough for about so many squares to cover the hull. */
    private static final int MOST_SQUARES = 200;

    /** The share of the length by which a point is set off a triangle, to see whether there is water there. */
    private static final double CLEARANCE = 1e-4;

    final TriangleMesh mesh;
    final double length;
    final double area;
    final double volume;
    final Vector3dc centre;

    /** That of a kilogram, about the centre. */
    final Matrix3dc inertia;

    /** Metres between the places at which the water is asked about. */
    final double spacing;

    // For each triangle. One that has no area has a normal of zero.
    final Vector3dc[] normals;
    final double[] areas;
    final @Nullable Foil[] foils;

    /** Whether another part covers it, so that no water flows past. */
    final boolean[] covered;

    HullSurface(TriangleMesh shape) {
        length = shape.bounds().longestSide();
        area = shape.area();
        volume = shape.volume();
        centre = shape.centre();
        inertia = shape.inertia();
        spacing = NODE_SPACING * Math.sqrt(length);
        double edge = Math.max(Math.max(LONGEST_EDGE * Math.sqrt(length), SHORT_EDGE), Math.sqrt(area / MOST_SQUARES));
        mesh = shape.subdivided(Math.min(edge, Math.nextUp((float) length)));
        areas = new double[mesh.count()];
        Arrays.setAll(areas, i -> mesh.areaVector(i).length());
        normals = new Vector3dc[areas.length];
        Arrays.setAll(normals, i -> areas[i] > 0 ? mesh.areaVector(i).div(areas[i]) : new Vector3d());
        covered = new boolean[areas.length];
        foils = new Foil[areas.length];
        int[][] fans = mesh.fans();
        for (int i = 0; i < areas.length; i++) {
            covered[i] = areas[i] == 0 || shape.encloses(mesh.middle(i).fma(CLEARANCE * length, normals[i]));
            foils[i] = covered[i] ? null : Foil.at(mesh, fans, normals, i);
        }
    }
}
