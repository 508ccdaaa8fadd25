package dev.swell.examples.water;

import dev.swell.water.Lamp;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The four lamps at one moment. They are there by day too, with no light, so that nothing has to compile at dusk. */
final class Lights {
    private static final Vector3fc FLAME = new Vector3f(1, 0.52f, 0.16f);

    /** Radians a second. */
    private static final double BEAM_SWEEP = 0.5;

    /** Metres. */
    private static final double BEAM_LENGTH = 170;

    /** As in island.wgsl. */
    record Glow(Vector3dc start, double radius, Vector3dc end, double farRadius, Vector3fc color) {}

    /** What lights the water and the things. */
    final List<Lamp> lamps = new ArrayList<>();

    /** What shows in the air. */
    final List<Glow> glows = new ArrayList<>();

    private final Vector3fc color;

    Lights(Voyage voyage, double darkness) {
        color = FLAME.mul((float) darkness, new Vector3f());
        add(voyage.sloop.body.transform().transformPosition(new Vector3d(SloopPlans.LANTERN)), 6, 0.9);
        Shore.JETTY_LAMPS.forEach(lamp -> add(lamp, 60, 3));
        add(Shore.BEACON, 400, 9);
        for (int side = -1; side <= 1; side += 2) {
            Vector3d beam = new Vector3d(side * BEAM_LENGTH, 0, 0).rotateY(BEAM_SWEEP * voyage.seconds);
            glows.add(new Glow(Shore.BEACON, 0.9, beam.add(Shore.BEACON), 13, color));
        }
    }

    /** The strength is what a white surface gives back at 1 m, and the halo's radius is in metres. */
    private void add(Vector3dc at, float strength, double halo) {
        lamps.add(Lamp.at(at.x(), at.y(), at.z(), color.mul(strength, new Vector3f())));
        glows.add(new Glow(at, halo, at, halo, color));
    }
}
