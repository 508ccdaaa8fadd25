package dev.swell.examples.water;

import dev.swell.examples.water.Model.Paint;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** What stands on the island: its shapes, and where each copy of them goes. */
final class Shore {
    /** One model, and a transform for each copy. */
    record Prop(Model model, List<Matrix4d> places) {}

    static final Vector3dc BEACON = new Vector3d(108, 25.6, 40);
    static final Vector3dc JETTY_LAMP = new Vector3d(21.2, 4.6, 45);

    private static final Vector3dc JETTY_END = new Vector3d(20, 1.7, 45);
    private static final double JETTY_LENGTH = 42;
    private static final List<Vector3dc> HUTS = List.of(
            new Vector3d(9, 0, -12), new Vector3d(31, 0, -9), new Vector3d(-6, 0, -14), new Vector3d(47, 0, -7));

    private Shore() {}

    static List<Prop> props(Terrain terrain) {
        List<Matrix4d> huts = HUTS.stream()
                .map(hut ->
                        new Matrix4d().translation(terrain.at(hut.x(), hut.z())).rotateY(-0.01 * hut.x()))
                .toList();
        return List.of(
                new Prop(lighthouse(), List.of(new Matrix4d().translation(BEACON))),
                new Prop(jetty(), List.of(new Matrix4d())),
                new Prop(hut(), huts),
                new Prop(palm(), scattered(terrain, 170, 1.25, 1.9)),
                new Prop(tree(), scattered(terrain, 1700, 1.85, 48)));
    }

    /** Returns places between two heights, which are neither steep nor cleared, with any turn and size. */
    private static List<Matrix4d> scattered(Terrain terrain, int count, double lowest, double highest) {
        var random = new Random(count);
        List<Matrix4d> places = new ArrayList<>();
        while (places.size() < count) {
            Vector3d at = terrain.at(random.nextDouble(-160, 160), random.nextDouble(-180, 70));
            double slope = Math.hypot(terrain.at(at.x + 1, at.z).y - at.y, terrain.at(at.x, at.z + 1).y - at.y);
            boolean cleared = (at.z > 8 && at.x > 0) || HUTS.stream().anyMatch(hut -> at.distance(hut) < 6);
            if (at.y > lowest && at.y < highest && slope < 1.45 && !cleared) {
                places.add(new Matrix4d()
                        .translation(at)
                        .rotateY(random.nextDouble(Math.TAU))
                        .scale(random.nextDouble(0.7, 1.25) / (1 + at.y / 70)));
            }
        }
        // The nearest to the bay are drawn first, and spare the shading of what they hide.
        places.sort(Comparator.comparingDouble(place -> -place.m32()));
        return places;
    }

    /** A tower, a gallery, a lamp and a roof. The lamp is at the origin. */
    private static Model lighthouse() {
        return new Model()
                .turned(Paint.TOWER, 2.6, -19, 1.6, -2.2)
                .turned(Paint.TOWER, 1.6, -2.2, 2.4, -1.5)
                .turned(Paint.IRON, 2.4, -1.5, 1.1, -0.9)
                .turned(Paint.LAMP, 1.1, -0.9, 1.1, 0.8)
                .turned(Paint.IRON, 1.6, 0.8, 0, 2.4);
    }

    private static Model jetty() {
        var middle = new Vector3d(JETTY_END).sub(0, 0, JETTY_LENGTH / 2);
        Model model = new Model().box(Paint.PLANKS, middle, new Vector3d(2.4, 0.2, JETTY_LENGTH));
        for (int pile = 0; pile < 26; pile++) {
            var top = new Vector3d(JETTY_END).add(pile % 2 == 0 ? -1.2 : 1.2, 0.6, -3.2 * (pile >> 1));
            model.rod(Paint.BARK, new Vector3d(top).sub(0, 6, 0), top, 0.16);
        }
        return model.rod(Paint.IRON, new Vector3d(JETTY_LAMP).sub(0, 3, 0), new Vector3d(JETTY_LAMP), 0.06)
                .box(Paint.LAMP, JETTY_LAMP, new Vector3d(0.35, 0.45, 0.35));
    }

    private static Model hut() {
        return new Model()
                .turned(Paint.PLASTER, 2.5, -1, 2.5, 2.7)
                .turned(Paint.THATCH, 3.5, 2.3, 0, 5.2)
                .box(Paint.LAMP, new Vector3d(0, 1.45, 2.3), new Vector3d(0.8, 0.8, 0.5));
    }

    private static Model palm() {
        var crown = new Vector3d(2, 8.5, 0);
        Model model = new Model()
                .sheet(
                        Paint.BARK,
                        4,
                        4,
                        (around, up) -> new Vector3d(0.24 - 0.11 * up, 0, 0)
                                .rotateY(Math.TAU * around)
                                .add(crown.x * up * (2 - up), (crown.y + 0.5) * up - 0.5, 0));
        for (int i = 0; i < 13; i++) {
            double bearing = 2.4 * i;
            double rise = 3.4 - 0.3 * i;
            model.sheet(Paint.FROND, 2, 4, (across, out) -> {
                double aside = (across - 0.5) * Math.sin(Math.PI * (0.08 + 0.9 * out));
                return new Vector3d(3.5 * out, rise * out - 2.4 * out * out - 0.8 * Math.abs(aside), aside)
                        .rotateY(bearing)
                        .add(crown);
            });
        }
        return model;
    }

    /** A lumpy dome of leaves. */
    private static Model tree() {
        return new Model().sheet(Paint.LEAVES, 7, 3, (around, down) -> {
            double angle = Math.TAU * around;
            double lumps = 1 + 0.16 * Math.sin(3 * angle + 9 * down) * Math.sin(Math.PI * down);
            return new Vector3d(0, 3.1 * lumps, 0)
                    .rotateZ(2.1 * down)
                    .rotateY(angle)
                    .mul(1, 0.85, 1)
                    .add(0, 1.3, 0);
        });
    }
}
