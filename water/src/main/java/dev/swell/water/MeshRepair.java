package dev.swell.water;

import static dev.swell.water.TriangleMesh.next;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Turns a model, as exporters write it, into closed parts that face outward, or refuses it with the cause. */
final class MeshRepair {
    private static final int MOST_TRIANGLES = 2_000_000;

    /** Corners are one if they are closer than this share of the model's length. */
    private static final double WELD = 1e-5;

    /** The side, in such distances, of the cells in which corners are looked up. */
    private static final int WELD_CELL = 16;

    /** Holes are refused if the ways to close them differ by more than this share of the volume. */
    private static final double MOST_DOUBT = 0.15;

    /** A model is a sheet if it is thinner on average than this share of its length. */
    private static final double LEAST_THICKNESS = 1e-6;

    private record Cell(long x, long y, long z) {}

    /** A triangle, the same whichever corner it starts at. */
    private record Face(int a, int b, int c) {
        static Face of(int a, int b, int c) {
            return a <= b && a <= c ? new Face(a, b, c) : of(b, c, a);
        }

        Face back() {
            return new Face(a, c, b);
        }
    }

    /** {@code doubt} is the cubic metres that depend on how it is closed. */
    private record Hole(Vector3dc middle, int edges, double doubt) {}

    private MeshRepair() {}

    static TriangleMesh repair(float[] corners, int[] triangles) {
        TriangleMesh model = checked(corners, triangles);
        double length = Numbers.within("the mesh's longest side", model.bounds().longestSide(), 0.001, 1000, "m");
        var whole = new TriangleMesh.Builder();
        List<Hole> holes = new ArrayList<>();
        for (TriangleMesh part : welded(model, WELD * length).parts()) {
            TriangleMesh closed = closed(woundAlike(withoutCopies(part)), holes);
            whole.add(closed.volume() < 0 ? closed.insideOut() : closed);
        }
        TriangleMesh mesh = whole.build();
        double volume = mesh.volume();
        if (volume <= LEAST_THICKNESS * length * mesh.area()) {
            throw new IllegalArgumentException("the mesh encloses no volume: it is flat, or its triangles do not meet");
        }
        if (holes.stream().mapToDouble(Hole::doubt).sum() > MOST_DOUBT * volume) {
            Hole worst =
                    holes.stream().max(Comparator.comparingDouble(Hole::doubt)).orElseThrow();
            throw new IllegalArgumentException(
                    "the mesh is open: a hole of %d edges around %s is too far from flat to tell how it closes"
                            .formatted(worst.edges, text(worst.middle)));
        }
        return mesh;
    }

    private static TriangleMesh checked(float[] corners, int[] triangles) {
        if (corners.length % 3 != 0) {
            throw new IllegalArgumentException(
                    "corners must hold an x, a y and a z for each corner, and holds " + corners.length + " numbers");
        }
        if (triangles.length % 3 != 0) {
            throw new IllegalArgumentException(
                    "triangles must hold three corners for each triangle, and holds " + triangles.length + " numbers");
        }
        Numbers.within("the number of triangles", triangles.length / 3.0, 1, MOST_TRIANGLES, "");
        var numbers = new double[corners.length];
        Arrays.setAll(numbers, i -> corners[i]);
        var mesh = new TriangleMesh(numbers, triangles);
        for (int i = 0; i < triangles.length; i++) {
            if (triangles[i] < 0 || triangles[i] >= mesh.cornerCount()) {
                throw new IllegalArgumentException("triangle %d has corner %d, and the %d corners are numbered from 0"
                        .formatted(i / 3, triangles[i], mesh.cornerCount()));
            }
            if (!mesh.corner(triangles[i]).isFinite()) {
                throw new IllegalArgumentException("corner %d must be finite numbers, and is %s"
                        .formatted(triangles[i], text(mesh.corner(triangles[i]))));
            }
        }
        return mesh;
    }

    private static String text(Vector3dc point) {
        return String.format(Locale.ROOT, "(%.4g, %.4g, %.4g)", point.x(), point.y(), point.z());
    }

    /** Joins corners that are within a distance, and drops the triangles that this leaves with fewer than three. */
    private static TriangleMesh welded(TriangleMesh model, double distance) {
        var mesh = new TriangleMesh.Builder();
        Map<Cell, List<Integer>> cells = new HashMap<>();
        var welds = new int[model.cornerCount()];
        Arrays.fill(welds, -1);
        for (int corner : model.triangles) {
            if (welds[corner] < 0) {
                welds[corner] = weld(model.corner(corner), distance, mesh, cells);
            }
        }
        for (int i = 0; i < model.triangles.length; i += 3) {
            int a = welds[model.triangles[i]];
            int b = welds[model.triangles[i + 1]];
            int c = welds[model.triangles[i + 2]];
            if (a != b && b != c && c != a) {
                mesh.triangle(a, b, c);
            }
        }
        return mesh.build();
    }

    private static int weld(
            Vector3d place, double distance, TriangleMesh.Builder mesh, Map<Cell, List<Integer>> cells) {
        for (int other : cells.getOrDefault(cell(place, distance, 0, 0, 0), List.of())) {
            if (mesh.place(other).distance(place) <= distance) {
                return other;
            }
        }
        int corner = mesh.corner(place);
        // It is listed in each cell from which it can be reached.
        for (int i = 0; i < 8; i++) {
            Cell cell = cell(place, distance, 2 * (i & 1) - 1, (i & 2) - 1, (i & 4) / 2 - 1);
            List<Integer> listed = cells.computeIfAbsent(cell, _ -> new ArrayList<>(2));
            if (listed.isEmpty() || listed.getLast() != corner) {
                listed.add(corner);
            }
        }
        return corner;
    }

    private static Cell cell(Vector3d place, double distance, int x, int y, int z) {
        return new Cell(
                Math.round((place.x / distance + x) / WELD_CELL),
                Math.round((place.y / distance + y) / WELD_CELL),
                Math.round((place.z / distance + z) / WELD_CELL));
    }

    /** Drops repeated triangles, and the backs of those that were made two-sided. */
    private static TriangleMesh withoutCopies(TriangleMesh part) {
        Set<Face> faces = new LinkedHashSet<>();
        for (int i = 0; i < part.triangles.length; i += 3) {
            faces.add(Face.of(part.triangles[i], part.triangles[i + 1], part.triangles[i + 2]));
        }
        boolean twoSided = faces.stream().allMatch(face -> faces.contains(face.back()));
        return new TriangleMesh(
                part.corners,
                faces.stream()
                        .filter(face -> !twoSided || face.b < face.c)
                        .flatMapToInt(face -> IntStream.of(face.a, face.b, face.c))
                        .toArray());
    }

    /** Turns the triangles that face the other way from most of the surface that they are joined to. */
    private static TriangleMesh woundAlike(TriangleMesh part) {
        int[] triangles = part.triangles;
        int[] across = across(triangles);
        // 1 for a triangle that stays, -1 for one that is turned, and 0 until it is reached.
        var facing = new int[part.count()];
        for (int start = 0; start < facing.length; start++) {
            if (facing[start] != 0) {
                continue;
            }
            facing[start] = 1;
            List<Integer> sheet = new ArrayList<>(List.of(start));
            for (int i = 0; i < 3 * sheet.size(); i++) {
                int edge = 3 * sheet.get(i / 3) + i % 3;
                int other = across[edge];
                if (other >= 0) {
                    int wanted = facing[edge / 3] * (triangles[edge] == triangles[other] ? -1 : 1);
                    if (facing[other / 3] == 0) {
                        facing[other / 3] = wanted;
                        sheet.add(other / 3);
                    } else if (facing[other / 3] != wanted) {
                        throw new IllegalArgumentException("the mesh has no inside: its surface twists over near "
                                + text(part.corner(triangles[edge])));
                    }
                }
            }
            // A sheet that is closed has an outside. Any other goes by most of its area.
            boolean closed = sheet.stream()
                    .allMatch(i -> across[3 * i] >= 0 && across[3 * i + 1] >= 0 && across[3 * i + 2] >= 0);
            if (sheet.stream()
                            .mapToDouble(i -> facing[i]
                                    * (closed
                                            ? part.volume(i)
                                            : part.areaVector(i).length()))
                            .sum()
                    < 0) {
                sheet.forEach(i -> facing[i] = -facing[i]);
            }
        }
        var wound = new int[triangles.length];
        Arrays.setAll(wound, i -> triangles[facing[i / 3] > 0 ? i : i + 2 - 2 * (i % 3)]);
        return new TriangleMesh(part.corners, wound);
    }

    /** Returns for each edge of each triangle the same edge of the only other triangle that has it, or -1. */
    private static int[] across(int[] triangles) {
        var across = new int[triangles.length];
        Arrays.fill(across, -1);
        Map<Long, List<Integer>> sharing = HashMap.newHashMap(triangles.length / 2);
        for (int i = 0; i < triangles.length; i++) {
            sharing.computeIfAbsent(TriangleMesh.edge(triangles[i], triangles[next(i)]), _ -> new ArrayList<>(2))
                    .add(i);
        }
        for (List<Integer> pair : sharing.values()) {
            if (pair.size() == 2) {
                across[pair.getFirst()] = pair.getLast();
                across[pair.getLast()] = pair.getFirst();
            }
        }
        return across;
    }

    /** Closes each hole with a fan of triangles, and lists it. */
    private static TriangleMesh closed(TriangleMesh part, List<Hole> holes) {
        // From each corner, where the edges lead that no triangle runs back along.
        Map<Integer, Deque<Integer>> rims = new LinkedHashMap<>();
        int[] across = across(part.triangles);
        for (int i = 0; i < across.length; i++) {
            int from = part.triangles[i];
            int to = part.triangles[next(i)];
            if (across[i] < 0
                    && !rims.computeIfAbsent(to, _ -> new ArrayDeque<>()).remove(from)) {
                rims.computeIfAbsent(from, _ -> new ArrayDeque<>()).add(to);
            }
        }
        var mesh = new TriangleMesh.Builder().add(part);
        rims.forEach((start, onward) -> {
            while (!onward.isEmpty()) {
                List<Integer> rim = new ArrayList<>(List.of(start));
                for (int at = onward.remove();
                        at != start;
                        at = rims.getOrDefault(at, onward).remove()) {
                    rim.add(at);
                }
                holes.add(close(rim, mesh));
            }
        });
        return mesh.build();
    }

    private static Hole close(List<Integer> rim, TriangleMesh.Builder mesh) {
        var middle = new Vector3d();
        var normal = new Vector3d();
        double around = 0;
        for (int i = 0; i < rim.size(); i++) {
            Vector3dc from = mesh.place(rim.get(i));
            Vector3dc to = mesh.place(rim.get((i + 1) % rim.size()));
            middle.fma(from.distance(to) / 2, from).fma(from.distance(to) / 2, to);
            normal.add(from.cross(to, new Vector3d()));
            around += from.distance(to);
        }
        int hub = mesh.corner(middle.div(around));
        double doubt = 0;
        for (int i = 0; i < rim.size(); i++) {
            int to = rim.get((i + 1) % rim.size());
            mesh.triangle(to, rim.get(i), hub);
            Vector3d first = mesh.place(rim.get(i)).sub(middle, new Vector3d());
            Vector3d second = mesh.place(to).sub(middle, new Vector3d());
            double offPlane = (Math.abs(first.dot(normal)) + Math.abs(second.dot(normal))) / 2;
            doubt += offPlane
                    / Math.max(normal.length(), Double.MIN_NORMAL)
                    * first.cross(second).length()
                    / 2;
        }
        return new Hole(middle, rim.size(), doubt);
    }
}
