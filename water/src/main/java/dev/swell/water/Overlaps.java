package dev.swell.water;

import dev.swell.water.TriangleMesh.Bounds;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3dc;

/** Makes the room that a model's parts share count once, as where a cabin is sunk into a deck. */
final class Overlaps {
    private static final int CELLS = 16;
    private static final int TRIANGLES = 48;

    /** An overlap whose box is under this share of the whole volume is left. */
    private static final double NEGLIGIBLE = 5e-4;

    private record Part(TriangleMesh mesh, Bounds bounds) {
        boolean encloses(Vector3dc point) {
            return bounds.holds(point) && mesh.encloses(point);
        }
    }

    private Overlaps() {}

    /** Drops the parts that are inside a larger one, and adds what the others share with larger ones, inside out. */
    static TriangleMesh cancelled(TriangleMesh mesh) {
        List<TriangleMesh> parts = new ArrayList<>(mesh.parts());
        parts.sort(Comparator.comparingDouble(part -> -part.volume()));
        double negligible = NEGLIGIBLE * mesh.volume();
        var whole = new TriangleMesh.Builder();
        List<Part> larger = new ArrayList<>();
        for (TriangleMesh each : parts) {
            var part = new Part(each, each.bounds());
            if (larger.stream()
                    .anyMatch(other -> IntStream.range(0, each.cornerCount())
                            .allMatch(corner -> other.encloses(each.corner(corner))))) {
                continue;
            }
            whole.add(each);
            var shared = new Bounds();
            for (Part other : larger) {
                Bounds both = part.bounds.intersection(other.bounds);
                if (!both.isEmpty() && both.size().x * both.size().y * both.size().z > negligible) {
                    shared.add(both.least());
                    shared.add(both.most());
                }
            }
            if (!shared.isEmpty()) {
                TriangleMesh twice = SurfaceNet.of(
                        point -> part.encloses(point) && larger.stream().anyMatch(other -> other.encloses(point)),
                        shared,
                        CELLS);
                whole.add(MeshReduction.reduce(twice, TRIANGLES).insideOut());
            }
            larger.add(part);
        }
        return whole.build();
    }
}
