package dev.swell.effects.sea;

import dev.swell.effects.internal.simulation.Curves;
import dev.swell.effects.internal.simulation.Seeds;
import dev.swell.host.settings.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The things that float. They repeat across the sea, so that some are near wherever the boat goes. */
final class Flotsam {
    /** Metres after which the scatter repeats. A thing fades out before it is half of that from the boat. */
    private static final double PERIOD = 96;

    private static final int MOORINGS_PER_SIDE = 4;

    /** The hull keeps things this many metres from its keel, which is twice {@link #HALF_KEEL} long. */
    private static final double CLEARANCE = 1.7;

    private static final double HALF_KEEL = 1.7;

    /** Nothing is moored in fewer metres of water. */
    private static final double SHALLOWEST = 2.5;

    private record Mooring(Kind kind, double x, double z, double heading, double tint) {
        Mooring of(Kind other) {
            return new Mooring(other, x, z, heading, tint);
        }
    }

    /** Where a thing lies now, on the mean level, and the metres by which the hull ducks it. */
    private record Berth(Mooring mooring, Vector3dc place, double ducked, double presence) {}

    /** One kind that is chosen takes every mooring. */
    private static final Map<String, Kind> CHOICES =
            Map.of("box", Kind.BOX, "sphere", Kind.SPHERE, "bottle", Kind.BOTTLE, "buoys", Kind.BUOY);

    /** These are in the opening view. */
    private static final List<Mooring> FIRST = List.of(
            new Mooring(Kind.BOX, 6.4, 2.5, 0.6, 0),
            new Mooring(Kind.SPHERE, -7.6, 1.8, 0.9, 0),
            new Mooring(Kind.BOTTLE, -2.9, -5.6, 1.9, 0),
            new Mooring(Kind.BUOY, 4.1, -4.2, 0, 0));

    /** There they would hide the surf, so the boat comes upon them a little later. */
    private static final List<Mooring> FIRST_BY_ISLAND = List.of(
            new Mooring(Kind.BOX, -14.5, -4, 0.6, 0),
            new Mooring(Kind.SPHERE, -15, -12, 0.9, 0),
            new Mooring(Kind.BOTTLE, -6.5, -14, 1.9, 0),
            new Mooring(Kind.BUOY, 4.6, -3.6, 0, 0));

    private Flotsam() {}

    /** Returns the things that are near the boat, and at places that are wanted. */
    static List<Solid> afloat(Settings settings, Course boat, BlendedHeights surface, Predicate<Vector3dc> wanted) {
        String chosen = settings.text("things");
        if (chosen.equals("none")) {
            return List.of();
        }
        Island island = Island.of(settings);
        return moorings((long) settings.number("seed"), island == null ? FIRST : FIRST_BY_ISLAND).stream()
                .map(mooring -> mooring.of(CHOICES.getOrDefault(chosen, mooring.kind())))
                .map(mooring -> berth(mooring, boat, island))
                .filter(berth -> berth.presence() > 0 && wanted.test(berth.place()))
                .map(berth -> afloat(berth, settings.number("sink"), surface))
                .toList();
    }

    private static List<Mooring> moorings(long seed, List<Mooring> first) {
        List<Mooring> moorings = new ArrayList<>(first);
        double spacing = PERIOD / MOORINGS_PER_SIDE;
        for (int row = 0; row < MOORINGS_PER_SIDE; row++) {
            for (int column = 0; column < MOORINGS_PER_SIDE; column++) {
                SplittableRandom random = Seeds.random(seed, moorings.size());
                double x = spacing * (column + random.nextDouble(0.2, 0.8));
                double z = spacing * (row + random.nextDouble(0.2, 0.8));
                moorings.add(new Mooring(Kind.BUOY, x, z, x + z, random.nextDouble()));
            }
        }
        return moorings;
    }

    private static Berth berth(Mooring mooring, Course boat, @Nullable Island island) {
        Vector3d moored = new Vector3d(
                Math.IEEEremainder(mooring.x() - boat.x(), PERIOD),
                0,
                Math.IEEEremainder(mooring.z() - boat.z(), PERIOD));
        Vector3d offset = moored.rotateY(-boat.heading(), new Vector3d());
        double presence = 1 - Curves.smoothstep(0.42 * PERIOD, 0.5 * PERIOD, offset.length());

        // The hull shoulders a thing aside, and ducks one that lies dead ahead.
        double gap = Math.hypot(offset.x, Math.max(Math.abs(offset.z) - HALF_KEEL, 0));
        double contact = 1 - Curves.smoothstep(0, 1.6 * CLEARANCE, gap);
        double side = Math.tanh(offset.x / 0.25);
        offset.x += CLEARANCE * contact * side;
        Vector3d place = offset.rotateY(boat.heading()).add(boat.x(), 0, boat.z());
        if (island != null) {
            presence *= island.height(boat.x() + moored.x, boat.z() + moored.z) < -SHALLOWEST ? 1 : 0;
        }
        return new Berth(mooring, place, 1.8 * contact * (1 - side * side), presence);
    }

    private static Solid afloat(Berth berth, double sink, BlendedHeights surface) {
        Mooring mooring = berth.mooring();
        double depth = sink + berth.ducked();
        double heading = mooring.heading() + 0.5 * Math.sin(0.21 * surface.time() + mooring.x());
        Solid solid = Solid.afloat(mooring.kind(), berth.place(), heading, surface::height)
                .tilted(mooring.kind() == Kind.BOTTLE ? 0.4 : 0.15 * Math.min(depth, 2), 0);
        return new Solid(
                solid.kind(),
                solid.position().sub(0, depth, 0, new Vector3d()),
                solid.axes(),
                mooring.tint(),
                berth.presence());
    }
}
