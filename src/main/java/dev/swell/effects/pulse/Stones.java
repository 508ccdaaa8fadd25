package dev.swell.effects.pulse;

import dev.swell.host.Data;
import java.util.ArrayList;
import java.util.List;
import org.joml.Intersectiond;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The scene that {@code stones.wgsl} draws: a circle of arches around a sphere on a plinth. Lengths are in metres. */
final class Stones {
    private static final int ARCHES = 5;
    private static final double CIRCLE_RADIUS = 6.2;

    /** A block turned about y, or with no size a sphere of the given bound. */
    private record Stone(Vector3dc centre, double bound, Vector3dc halfSize, double turn) {
        double range(Vector3dc start, Vector3dc ray) {
            Vector2d span = new Vector2d();
            boolean met = halfSize.x() == 0
                    ? Intersectiond.intersectRaySphere(start, ray, centre, bound * bound, span)
                    : Intersectiond.intersectRayAab(
                            start.sub(centre, new Vector3d()).rotateY(-turn),
                            new Vector3d(ray).rotateY(-turn),
                            halfSize.negate(new Vector3d()),
                            halfSize,
                            span);
            return met && span.x > 0 ? span.x : Double.POSITIVE_INFINITY;
        }
    }

    private static final List<Stone> ALL = build();

    private Stones() {}

    /** Returns where a unit ray first meets a stone or the floor, or null. */
    static @Nullable Vector3dc meet(Vector3dc start, Vector3dc ray) {
        double range = ray.y() < 0 ? start.y() / -ray.y() : Double.POSITIVE_INFINITY;
        for (Stone stone : ALL) {
            range = Math.min(range, stone.range(start, ray));
        }
        return Double.isFinite(range) ? start.fma(range, ray, new Vector3d()) : null;
    }

    static void write(Data stones) {
        stones.field("count").set(ALL.size());
        for (int i = 0; i < ALL.size(); i++) {
            Stone stone = ALL.get(i);
            Data slot = stones.field("all").at(i);
            slot.field("centre").set(stone.centre());
            slot.field("bound").set(stone.bound());
            slot.field("half_size").set(stone.halfSize());
            slot.field("facing").set(Math.sin(stone.turn()), Math.cos(stone.turn()));
        }
    }

    private static List<Stone> build() {
        List<Stone> stones = new ArrayList<>(List.of(
                block(new Vector3d(0, 0.15, 0), new Vector3d(2.1, 0.15, 2.1), 0.8),
                block(new Vector3d(0, 0.45, 0), new Vector3d(1.4, 0.15, 1.4), 0.8),
                sphere(0, 1.9, 0, 1.3),
                sphere(-3.6, 0.6, -3.4, 0.6),
                sphere(2.2, 0.45, -5.4, 0.45),
                sphere(3.6, 0.5, 1.6, 0.5),
                block(new Vector3d(-2.2, 0.4, -5.6), new Vector3d(0.4), 0.9),
                block(new Vector3d(3.4, 0.35, -3.6), new Vector3d(0.9, 0.35, 0.5), -0.5)));
        for (int arch = 0; arch < ARCHES; arch++) {
            // The circle is open toward the camera, and rises toward the back.
            int fromBack = arch - ARCHES / 2;
            double turn = 0.25 + 0.86 * fromBack;
            double half = 1.9 - 0.3 * Math.abs(fromBack);
            for (double side : new double[] {-1, 1}) {
                stones.add(block(
                        new Vector3d(side, half, CIRCLE_RADIUS).rotateY(turn), new Vector3d(0.42, half, 0.36), turn));
            }
            stones.add(block(
                    new Vector3d(0, 2 * half + 0.28, CIRCLE_RADIUS).rotateY(turn),
                    new Vector3d(1.7, 0.28, 0.46),
                    turn));
        }
        return List.copyOf(stones);
    }

    private static Stone block(Vector3dc centre, Vector3dc halfSize, double turn) {
        return new Stone(centre, halfSize.length(), halfSize, turn);
    }

    private static Stone sphere(double x, double y, double z, double radius) {
        return new Stone(new Vector3d(x, y, z), radius, new Vector3d(), 0);
    }
}
