package dev.swell.water;

import dev.swell.water.TriangleMesh.Bounds;
import java.util.Arrays;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Finds the surface of a shape that only tells which points are inside it. Each cell of a grid that the surface crosses
 * gets a corner, and each crossed edge of the grid joins its four cells (Gibson's surface nets).
 */
final class SurfaceNet {
    private static final int HALVINGS = 14;

    /** The share of a side by which the outermost nodes lie within the bounds, so that a box keeps sharp edges. */
    private static final double INSET = 1e-4;

    private final Predicate<Vector3dc> inside;
    private final Bounds bounds;

    /** Nodes along a side. The first and the last are beyond the bounds. */
    private final int side;

    private final TriangleMesh.Builder mesh = new TriangleMesh.Builder();
    private final Bounds found = new Bounds();

    // For each cell, by its lowest node: its corner of the mesh, and the sum and number of its crossings.
    private final int[] corners;
    private final Vector3d[] sums;
    private final int[] crossings;

    private SurfaceNet(Predicate<Vector3dc> inside, Bounds bounds, int cells) {
        this.inside = inside;
        this.bounds = bounds;
        side = cells + 3;
        corners = new int[side * side * side];
        sums = new Vector3d[corners.length];
        crossings = new int[corners.length];
        var solid = new boolean[corners.length];
        for (int node = 0; node < solid.length; node++) {
            Vector3d place = place(node);
            solid[node] = bounds.holds(place) && inside.test(place);
        }
        int[] strides = {1, side, side * side};
        for (int node = 0; node < solid.length; node++) {
            for (int axis = 0; axis < 3 && solid[node]; axis++) {
                int u = strides[(axis + 1) % 3];
                int v = strides[(axis + 2) % 3];
                int before = node - strides[axis];
                int after = node + strides[axis];
                if (!solid[after]) {
                    join(crossing(node, after), node, node - u, node - u - v, node - v);
                }
                if (!solid[before]) {
                    join(crossing(node, before), before, before - v, before - u - v, before - u);
                }
            }
        }
        for (int cell = 0; cell < sums.length; cell++) {
            if (crossings[cell] > 0) {
                sums[cell].div(crossings[cell]);
            }
        }
    }

    /** Returns the surface of what is inside both a shape and a box, or no triangles. Spare room in the box is ignored. */
    static TriangleMesh of(Predicate<Vector3dc> shape, Bounds box, int cells) {
        Predicate<Vector3dc> inside = point -> box.holds(point) && shape.test(point);
        var rough = new SurfaceNet(inside, box, cells);
        return (rough.found.isEmpty() ? rough : new SurfaceNet(inside, rough.found, cells)).mesh.build();
    }

    private Vector3d place(int node) {
        int y = node / side % side;
        int z = node / (side * side);
        return new Vector3d(node % side - 1, y - 1, z - 1)
                .mul((1 - 2 * INSET) / (side - 3))
                .add(INSET, INSET, INSET)
                .mul(bounds.size())
                .add(bounds.least());
    }

    private Vector3d crossing(int solidNode, int emptyNode) {
        Vector3d in = place(solidNode);
        Vector3d out = place(emptyNode);
        for (int i = 0; i < HALVINGS; i++) {
            Vector3d middle = in.lerp(out, 0.5, new Vector3d());
            (inside.test(middle) ? in : out).set(middle);
        }
        found.add(in);
        return in;
    }

    private void join(Vector3dc crossing, int... cells) {
        for (int cell : cells) {
            if (crossings[cell]++ == 0) {
                sums[cell] = new Vector3d();
                corners[cell] = mesh.corner(sums[cell]);
            }
            sums[cell].add(crossing);
        }
        int[] quad = Arrays.stream(cells).map(cell -> corners[cell]).toArray();
        mesh.triangle(quad[0], quad[1], quad[2]);
        mesh.triangle(quad[0], quad[2], quad[3]);
    }
}
