package dev.swell.examples.water;

import dev.swell.water.Hull;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** Triangles that are made from formulas. A game would load them from a file. */
final class Model {
    /** In the order of their constants in island.wgsl. */
    enum Paint {
        TOPSIDES,
        DECK,
        CABIN,
        SPAR,
        IRON,
        SAIL,
        FLAG,
        CRATE,
        TOWER,
        LAMP,
        PLANKS,
        PLASTER,
        THATCH,
        BARK,
        FROND,
        LEAVES
    }

    record Vertex(Vector3f position, Vector3f normal, Vector2f uv, int paint) {}

    /** Gives a point for each u and v from 0 to 1. */
    interface Surface {
        Vector3d at(double u, double v);
    }

    /** Three for each triangle. */
    final List<Vertex> vertices = new ArrayList<>();

    @SuppressWarnings("EnumOrdinal") // The shader knows a paint by its number.
    Model sheet(Paint paint, int columns, int rows, Surface surface) {
        int[][] square = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
        for (int column = 0; column < columns; column++) {
            for (int row = 0; row < rows; row++) {
                for (int[] corner : square) {
                    double u = (double) (column + corner[0]) / columns;
                    double v = (double) (row + corner[1]) / rows;
                    vertices.add(new Vertex(
                            new Vector3f().set(surface.at(u, v)),
                            new Vector3f().set(normal(surface, u, v)),
                            new Vector2f((float) u, (float) v),
                            paint.ordinal()));
                }
            }
        }
        return this;
    }

    /** It is taken a little way in from the edges, where a surface may come to a point. */
    private static Vector3d normal(Surface surface, double u, double v) {
        double nudge = 0.001;
        double nearU = Math.clamp(u, nudge, 1 - 2 * nudge);
        double nearV = Math.clamp(v, nudge, 1 - 2 * nudge);
        Vector3d here = surface.at(nearU, nearV);
        Vector3d alongU = surface.at(nearU + nudge, nearV).sub(here);
        Vector3d alongV = surface.at(nearU, nearV + nudge).sub(here);
        return alongU.cross(alongV).normalize();
    }

    Model rod(Paint paint, Vector3d from, Vector3d to, double radius) {
        Vector3d along = new Vector3d(to).sub(from);
        Vector3d axis = new Vector3d(along).normalize();
        Vector3d out = new Vector3d(1, 0, 0).cross(axis).normalize(radius);
        return sheet(
                paint,
                8,
                1,
                (u, v) -> new Vector3d(out)
                        .rotateAxis(Math.TAU * u, axis.x, axis.y, axis.z)
                        .add(from)
                        .fma(v, along));
    }

    /** Adds a cone or a tube around the y axis, from one radius and height to another. */
    Model turned(Paint paint, double lowRadius, double low, double highRadius, double high) {
        return sheet(
                paint,
                20,
                1,
                (u, v) -> new Vector3d(lowRadius, low, 0)
                        .lerp(new Vector3d(highRadius, high, 0), v)
                        .rotateY(Math.TAU * u));
    }

    Model box(Paint paint, Vector3dc middle, Vector3dc size) {
        for (int face = 0; face < 6; face++) {
            int axis = face % 3;
            double side = face < 3 ? -0.5 : 0.5;
            sheet(
                    paint,
                    1,
                    1,
                    (u, v) -> new Vector3d()
                            .setComponent(axis, side)
                            .setComponent((axis + 1) % 3, u - 0.5)
                            .setComponent((axis + 2) % 3, v - 0.5)
                            .mul(size)
                            .add(middle));
        }
        return this;
    }

    /** Returns what the water feels of it. The library joins the corners, and finds which side is out. */
    Hull hull() {
        var corners = new float[3 * vertices.size()];
        for (int i = 0; i < corners.length; i++) {
            corners[i] = vertices.get(i / 3).position().get(i % 3);
        }
        return Hull.mesh(corners, IntStream.range(0, vertices.size()).toArray());
    }
}
