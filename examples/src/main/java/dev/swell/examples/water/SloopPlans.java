package dev.swell.examples.water;

import dev.swell.examples.water.Model.Paint;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The shapes of a sloop of 7 m. Its bow is toward +z, and its waterline near y = 0. */
final class SloopPlans {
    static final Vector3dc RUDDER_POST = new Vector3d(0, 0, -2.7);
    static final Vector3dc GOOSENECK = new Vector3d(0, 1.5, 0.75);
    static final Vector3dc MASTHEAD = new Vector3d(0, 9.2, 0.75);
    static final Vector3dc STEM = new Vector3d(0, 1, 3.5);
    static final Vector3dc HOUNDS = new Vector3d(0, 8, 0.82);
    static final Vector3dc LANTERN = new Vector3d(0, 1.75, -3.3);
    private static final double BOOM = 3.5;

    private SloopPlans() {}

    /** All that floats as one: the skin, the deck, the transom and the keel. */
    static Model hull() {
        return new Model()
                .sheet(Paint.TOPSIDES, 24, 32, SloopPlans::skin)
                .sheet(Paint.DECK, 1, 32, (u, v) -> skin(0, v).lerp(skin(1, v), u))
                .sheet(Paint.TOPSIDES, 24, 1, (u, v) -> skin(u, 0).lerp(new Vector3d(0, skin(0, 0).y, skin(0, 0).z), v))
                .sheet(Paint.TOPSIDES, 16, 2, (u, v) -> fin(u, v, 1.3, 1.4).add(0, -0.3, 0.1));
    }

    /** {@code around} goes from one rail, under the boat, to the other, and {@code along} from the stern to the bow. */
    private static Vector3d skin(double around, double along) {
        double fromWidest = along < 0.42 ? 0.62 * (along - 0.42) / 0.42 : (along - 0.42) / 0.58;
        double halfBeam = 1.2 * (1 - fromWidest * fromWidest);
        double rail = 0.6 + 0.75 * Math.pow(along - 0.28, 2);
        double bottom = 1.7 * Math.pow(along - 0.52, 2) - 0.4;
        double down = Math.sin(Math.PI * around);
        double rake = along * along * 0.75 * down - (1 - along) * 0.3 * down;
        double out = Math.sin(0.5 * Math.PI * Math.cos(Math.PI * around)) + Math.cos(Math.PI * around);
        return new Vector3d(halfBeam * out / 2, rail + (bottom - rail) * down, 7 * along - 3.4 - rake);
    }

    /** A foil that hangs from the origin, and narrows toward its tip. */
    private static Vector3d fin(double around, double down, double chord, double span) {
        double aft = (1 - Math.cos(Math.TAU * around)) / 2;
        double width = chord * (1 - 0.3 * down);
        double thickness = 0.14 * Math.sin(Math.PI * around) * (1 - aft) * Math.signum(0.5 - around);
        return new Vector3d(width * thickness, -span * down, width * (0.5 - aft));
    }

    static Model rudder() {
        return new Model().sheet(Paint.TOPSIDES, 12, 2, (u, v) -> fin(u, v, 0.55, 1.15));
    }

    /** The cabin, the mast and its stays, the lantern and the rails. */
    static Model fittings() {
        Model model = new Model()
                .sheet(Paint.CABIN, 32, 8, (u, v) -> {
                    double out = Math.pow(Math.cos(v * Math.PI / 2), 0.3);
                    double z = roundedSquare(Math.cos(Math.TAU * u));
                    double x = roundedSquare(Math.sin(Math.TAU * u)) * (0.66 - 0.14 * z);
                    return new Vector3d(out * x, 0.58 + 0.52 * Math.sin(v * Math.PI / 2), 0.45 + 1.25 * out * z);
                })
                .rod(Paint.SPAR, new Vector3d(0, 0.6, MASTHEAD.z()), new Vector3d(MASTHEAD), 0.055)
                .rod(Paint.SPAR, new Vector3d(0, 0.6, -2.75), new Vector3d(0, 1, -1.7), 0.03)
                .rod(Paint.IRON, new Vector3d(STEM), new Vector3d(HOUNDS), 0.012)
                .rod(Paint.IRON, skin(0, 0).mul(0, 1, 1), new Vector3d(MASTHEAD), 0.008)
                .rod(Paint.IRON, skin(0, 0).mul(0, 1, 1), new Vector3d(LANTERN), 0.018)
                .box(Paint.LAMP, LANTERN, new Vector3d(0.14, 0.2, 0.14));
        for (int side = 0; side < 2; side++) {
            model.rod(Paint.IRON, skin(side, 0.55), new Vector3d(HOUNDS), 0.008);
            for (int i = 0; i < 16; i++) {
                model.rod(Paint.SPAR, skin(side, i / 16.0), skin(side, (i + 1) / 16.0), 0.035);
            }
        }
        return model;
    }

    /** Its cargo has a flag, to be seen from afar. */
    static Model crate() {
        return new Model()
                .box(Paint.CRATE, new Vector3d(), Voyage.CRATE_SIZE)
                .rod(Paint.SPAR, new Vector3d(), new Vector3d(0, 1.9, 0), 0.02)
                .sheet(
                        Paint.FLAG,
                        1,
                        1,
                        (out, up) -> new Vector3d(0.7 * out, 1.65 + (up - 0.5) * (0.5 - 0.49 * out), 0));
    }

    private static double roundedSquare(double cosine) {
        return Math.copySign(Math.sqrt(Math.abs(cosine)), cosine);
    }

    /** It lies fore and aft, with its belly toward +x. */
    static Model mainsail() {
        Vector3d clew = new Vector3d(GOOSENECK).add(0, 0.1, -BOOM);
        return sail(GOOSENECK, clew, MASTHEAD, 0.55).rod(Paint.SPAR, new Vector3d(GOOSENECK), clew, 0.045);
    }

    static Model jib() {
        return sail(STEM, new Vector3d(0, 1.35, 0.55), HOUNDS, 0);
    }

    /** {@code roach} is the metres by which its after edge curves out. */
    private static Model sail(Vector3dc tack, Vector3dc clew, Vector3dc head, double roach) {
        return new Model().sheet(Paint.SAIL, 12, 20, (aft, up) -> {
            double arch = Math.sin(Math.PI * up);
            double belly = 0.45 * Math.sin(Math.PI * aft) * Math.sqrt(Math.abs(Math.sin(Math.PI * Math.sqrt(up))));
            return new Vector3d(tack)
                    .lerp(clew, aft)
                    .lerp(head, 0.99 * up)
                    .add(belly * (1 - 0.6 * up) + 0.45 * aft * arch, 0, -roach * aft * arch);
        });
    }
}
