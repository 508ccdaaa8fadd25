package dev.swell.examples.water;

import dev.swell.water.Lamp;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** The boat's lantern, the jetty's two lamps and the lighthouse. */
final class Lights {
    /** Radians a second. */
    private static final double BEAM_SWEEP = 0.5;

    /** Metres. */
    private static final double BEAM_LENGTH = 170;

    /** As in island.wgsl. */
    record Beacon(Vector3dc at, Vector3dc reach) {}

    private Lights() {}

    /** They are there by day too, with no light, so that nothing has to compile at dusk. */
    static List<Lamp> lamps(Sloop sloop, double darkness) {
        Vector3d lantern = sloop.body.transform().transformPosition(new Vector3d(SloopPlans.LANTERN));
        return List.of(
                flame(lantern, 6 * darkness),
                flame(Shore.JETTY_LAMPS.get(0), 60 * darkness),
                flame(Shore.JETTY_LAMPS.get(1), 60 * darkness),
                flame(Shore.BEACON, 400 * darkness).radius(1.1));
    }

    /** The strength is what a white surface gives back at 1 m. */
    private static Lamp flame(Vector3dc at, double strength) {
        return Lamp.at(at.x(), at.y(), at.z(), new Vector3f(1, 0.52f, 0.16f).mul((float) strength));
    }

    static Beacon beacon(double seconds) {
        return new Beacon(Shore.BEACON, new Vector3d(BEAM_LENGTH, 0, 0).rotateY(BEAM_SWEEP * seconds));
    }
}
