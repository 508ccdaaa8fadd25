package dev.swell.effects.ocean;

import dev.swell.effects.internal.camera.Camera;
import dev.swell.effects.internal.scenery.Octave;
import dev.swell.host.Data;
import dev.swell.host.Effect;
import dev.swell.host.Stage;
import dev.swell.host.input.Controls;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The {@code ocean} effect. Lengths are in metres, with y up and the box at the origin. */
public final class Ocean {
    static final double CREST_HEIGHT = 0.5;
    private static final double CAMERA_RANGE = 5;
    private static final Vector3dc CELLS_PER_METRE = new Vector3d(0.12);
    private static final Vector3dc DRIFT = new Vector3d(0, 0.06, 0.06);

    /** The octaves that bend the light are this much finer than those that rays are traced against. */
    private static final double DETAIL_SCALE = 1.1;

    static final List<Octave> SHAPE = Octave.series(CELLS_PER_METRE, DRIFT, 5);
    private static final List<Octave> DETAIL =
            Octave.series(new Vector3d(CELLS_PER_METRE).mul(DETAIL_SCALE), new Vector3d(DRIFT).mul(DETAIL_SCALE), 8);

    /** Six octaves that follow the waves, then ten that ignore height and so stretch into streaks down their sides. */
    private static final List<Octave> FOAM = Stream.concat(
                    Octave.series(CELLS_PER_METRE, DRIFT, 6).stream(),
                    Octave.series(new Vector3d(7.68, 0, 7.68), new Vector3d(0, -0.03, 3.84), 10).stream())
            .toList();

    /** Pixels between the rays that find the water first. */
    private static final int SCOUT_SPACING = 4;

    private static final int MOST_SCOUTS_IN_A_ROW = 2048;

    private Ocean() {}

    /** Loads the effect. */
    public static Effect effect() {
        return Effect.load(Ocean.class, "/dev/swell/wgsl/ocean/ocean.wgsl").withDriver(() -> Ocean::update);
    }

    static void update(Stage stage) {
        double time = stage.frame().time();
        Controls pointer = stage.controls();
        Data scene = stage.data("scene");
        double pitch = 0.5 - 0.35 * pointer.y();
        double yaw = 0.5 + 4.5 * pointer.x();
        Camera.orbit(new Vector3d(), pitch, yaw, CAMERA_RANGE, 1).write(scene.field("camera"));
        Octave.write(SHAPE, scene.field("shape"), time);
        Octave.write(DETAIL, scene.field("detail"), time);
        Octave.write(FOAM, scene.field("foam"), time);
        boolean stable = stage.settings().text("noise").equals("stable");
        if (stable && stage.settings().number("shortcuts") != 0) {
            planScouts(stage, scene.field("scouts"));
        } else {
            stage.skip("scout");
        }
        if (stable) {
            stage.skip("hash_lattice");
            stage.skip("float_box");
            floatBox(scene.field("box"), time);
        } else {
            planLattice(stage, scene.field("patches"));
        }
    }

    private static void planScouts(Stage stage, Data counts) {
        int columns = Math.clamp(stage.frame().width() / SCOUT_SPACING, 2, MOST_SCOUTS_IN_A_ROW);
        int rows = Math.clamp(stage.frame().height() / SCOUT_SPACING, 2, MOST_SCOUTS_IN_A_ROW);
        counts.set(columns, rows);
        stage.resize("scouts", columns * rows);
        stage.dispatch("scout", columns, rows, 1);
    }

    /** Gives each shape octave a square of cells that holds all that a ray can reach. */
    private static void planLattice(Stage stage, Data patches) {
        double reach = CAMERA_RANGE + stage.constant("MAX_RANGE");
        int cells = 0;
        for (int i = 0; i < SHAPE.size(); i++) {
            int side = 2 * (int) Math.ceil(reach * SHAPE.get(i).scale() + 1) + 1;
            Data patch = patches.at(i);
            patch.field("first").set(cells);
            patch.field("side").set(side);
            patch.field("centre").set(0x1p23 + cells + (side * side - 1) / 2.0);
            patch.field("pitch").set(side);
            cells += side * side;
        }
        stage.resize("lattice", cells);
        stage.dispatch("hash_lattice", cells, 1, 1);
    }

    private static void floatBox(Data pose, double time) {
        Vector3d bow = swellUnder(0, 0.5, time);
        Vector3d stern = swellUnder(0, -0.5, time);
        Vector3d starboard = swellUnder(0.5, 0, time);
        Vector3d port = swellUnder(-0.5, 0, time);
        pose.field("position")
                .set(swellUnder(0, 0, time)
                        .add(bow)
                        .add(stern)
                        .add(starboard)
                        .add(port)
                        .div(5));
        Vector3d forward = bow.sub(stern).normalize();
        Vector3d up = new Vector3d(forward).cross(starboard.sub(port)).normalize();
        pose.field("to_local").set(new Matrix3d(new Vector3d(up).cross(forward), up, forward));
    }

    /** The two longest octaves with their crests rounded off, which is all that a box feels. */
    private static Vector3d swellUnder(double x, double z, double time) {
        Vector3d point = new Vector3d(x, 0, z);
        double longer = Math.hypot(DETAIL.get(0).noise(point, time), 0.2);
        double shorter = Math.hypot(DETAIL.get(1).noise(point, time), 0.2);
        return point.set(x, CREST_HEIGHT - longer / 2 - shorter / 4, z);
    }
}
