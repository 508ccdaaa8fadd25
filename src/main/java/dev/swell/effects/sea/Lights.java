package dev.swell.effects.sea;

import dev.swell.host.Data;
import dev.swell.host.Stage;
import dev.swell.water.Lamp;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The lighthouse, and the lamps that are lit at night. Their places are those of the shader's models, in metres. */
final class Lights {
    /** From the foot of the tower to the middle of its solid, and from there to its lantern. */
    private static final Vector3dc TO_MIDDLE = new Vector3d(3.5, 7, 0);

    private static final Vector3dc TOWER_LANTERN = new Vector3d(-3.5, 5, 0);
    private static final Vector3dc STERN_LANTERN = new Vector3d(0, 0.78, -2.2);
    private static final Vector3dc BUOY_LANTERN = new Vector3d(0, 1.02, 0);

    private static final Vector3fc FLAME = new Vector3f(1, 0.6f, 0.24f);
    private static final Vector3fc RED = new Vector3f(1, 0.08f, 0.04f);
    private static final Vector3fc GREEN = new Vector3f(0.05f, 0.8f, 0.3f);

    /** How bright each is, as {@link Lamp#at} has it. */
    private static final double STERN = 2.5;

    private static final double BUOY = 1;
    private static final double TOWER = 70;
    private static final double BEAM = 9000;

    /** A beam's slope, and the radians from its middle to its edge. Its foot sweeps the water. */
    private static final double DIP = -0.06;

    private static final double BEAM_WIDTH = 0.2;
    private static final double TURN_SECONDS = 16;
    private static final double FIRST_BEARING = -1.95;

    /** A boat can sail past the farthest place that a lamp may have. */
    private static final double FARTHEST = 0.99e9;

    private Lights() {}

    static Solid lighthouse(Island island) {
        double ground = island.height(Landform.LIGHTHOUSE_X, Landform.LIGHTHOUSE_Z);
        Vector3d foot = new Vector3d(Landform.LIGHTHOUSE_X, ground, Landform.LIGHTHOUSE_Z);
        return new Solid(Kind.LIGHTHOUSE, foot.add(TO_MIDDLE), new Matrix3d(), 0, 1);
    }

    /** Lights the lamps of these solids, as far as the sky is dark. */
    static void write(Stage stage, List<Solid> solids, Vector3dc origin) {
        boolean asked = stage.settings().number("lamps") > 0;
        double dark = asked ? 1 : stage.water().sky().darkness();
        if (dark > 0 && !asked) {
            stage.choose("lamps", "true");
        }
        Data data = stage.data("lights");
        data.field("dark").set(dark);
        List<Lamp> lamps = new ArrayList<>();
        for (Solid solid : solids) {
            if (solid.position().length() > FARTHEST) {
                continue;
            }
            switch (solid.kind()) {
                case BOAT ->
                    lamps.add(lamp(solid.world(STERN_LANTERN), FLAME, dark * STERN)
                            .halo(3));
                case BUOY -> {
                    Vector3fc color = solid.tint() < 0.5 ? RED : solid.tint() < 0.8 ? GREEN : FLAME;
                    lamps.add(lamp(solid.world(BUOY_LANTERN), color, dark * solid.presence() * BUOY));
                }
                case LIGHTHOUSE -> {
                    Vector3d lantern = solid.world(TOWER_LANTERN);
                    double turns = stage.frame().time() % TURN_SECONDS / TURN_SECONDS;
                    Vector3d beam = new Vector3d(0, 0, 1).rotateY(FIRST_BEARING + Math.TAU * turns);
                    // The shader draws its glow with the beams.
                    lamps.add(lamp(lantern, FLAME, dark * TOWER).radius(1.5).halo(0));
                    for (int side = -1; side <= 1; side += 2) {
                        Vector3d way = new Vector3d(side * beam.x, DIP, side * beam.z);
                        lamps.add(lamp(lantern, FLAME, dark * BEAM)
                                .radius(1)
                                .halo(0)
                                .spot(way, BEAM_WIDTH));
                    }
                    data.field("lantern").set(lantern.sub(origin));
                    data.field("beam").set(beam);
                }
                default -> {}
            }
        }
        stage.water().setLamps(dark > 0 ? lamps : List.of());
    }

    private static Lamp lamp(Vector3dc place, Vector3fc color, double brightness) {
        return Lamp.at(place.x(), place.y(), place.z(), color.mul((float) brightness, new Vector3f()));
    }
}
