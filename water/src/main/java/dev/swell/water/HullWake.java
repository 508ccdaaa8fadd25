package dev.swell.water;

import static org.joml.Math.lerp;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/**
 * The wake of one passage of a hull, as it stands in a frame: the knots of its path, and the square that holds its waves.
 *
 * @param x the square's middle
 * @param size the square's side, in metres
 */
record HullWake(Track track, List<Knot> knots, double x, double z, double size) {
    /**
     * A point of the path. The waves that were made there now lie on a circle, as Kelvin showed.
     *
     * @param astern metres of the path since
     * @param worn from 0 to 1, at which nothing is left of its waves
     * @param drift from the pose to the circle's middle
     * @param rim the metres over which the waves fade, outside the circle
     * @param radius from the circle's middle to where they have ended
     */
    record Knot(Track.Pose pose, double speed, double astern, double worn, Vector2dc drift, double rim, double radius) {
        private Knot toward(Knot next, double share) {
            return new Knot(
                    pose.toward(next.pose, lerp(pose.seconds(), next.pose.seconds(), share)),
                    lerp(speed, next.speed, share),
                    lerp(astern, next.astern, share),
                    lerp(worn, next.worn, share),
                    drift.lerp(next.drift, share, new Vector2d()),
                    lerp(rim, next.rim, share),
                    lerp(radius, next.radius, share));
        }

        Vector2d circle() {
            return new Vector2d(pose.x(), pose.z()).add(drift);
        }
    }

    /** The most knots of a wake: one for each tick, and its two ends. */
    static final int MOST_KNOTS = Track.TICKS + 3;

    /** Below this Froude number a hull presses less, so that one at rest leaves no hollow around it. */
    private static final double UNDER_WAY = 0.19;

    /** And below this one it leaves no wake. */
    private static final double ADRIFT = 0.005;

    /** The share of a track's life that shows. The rest makes sure of a pose before the oldest knot. */
    private static final double SHOWN_LIFE = 1 - 2.0 / Track.TICKS;

    /** The longest path that a grid of 128 cells holds, in transverse waves and in hulls. */
    private static final double MOST_WAVES = 16;

    private static final double MOST_HULLS = 11.5;

    /** A larger grid holds a longer path, by this power of its side, and spends the rest on finer waves. */
    private static final double LENGTHENING = 0.35;

    /** The least length of a wake, and the least side of its square, in hulls. */
    private static final double SHORTEST = 4;

    /** So many ticks, or half as many, are one stretch, where the hull kept this close to a steady course: in hulls, and in radians. */
    private static final int STRETCH = 4;

    private static final double STRAYING = 0.004;
    private static final double YAWING = 0.02;

    /** The most that one stretch may wear. */
    private static final double STRETCH_WEAR = 0.1;

    /** A hull makes little of waves that are longer than so many hulls. */
    private static final double LONGEST_WAVE = 1.5;

    /** The shares of the hull's length and of the caustic's width over which a wake's edge fades. */
    private static final double RIM_OF_HULL = 0.2;

    private static final double RIM_OF_CAUSTIC = 0.3;

    /** The share of its draught by which a hull presses. All of it would make waves twice as steep as real ones. */
    private static final double PRESSING = 0.65;

    /** Waves stay within so many draughts of the mean level. */
    private static final double HIGHEST = 1.2;

    /** Returns nothing for a hull that lay still. The grid has so many cells a side, and the water is so deep. */
    static Optional<HullWake> of(Track track, List<Track.Pose> passage, double seconds, int side, double depth) {
        List<Knot> knots = withoutStraightRuns(track, knots(track, passage, seconds, side, depth));
        if (knots.size() < 2 || knots.stream().allMatch(knot -> froude(track, knot.speed) < ADRIFT)) {
            return Optional.empty();
        }
        var bounds = new Bounds();
        for (Knot knot : knots) {
            bounds.add(knot.circle().x, knot.circle().y, knot.radius);
        }
        double size = Math.max(2 * Math.max(bounds.halfX(), bounds.halfZ()), SHORTEST * track.size());
        return Optional.of(new HullWake(track, knots, bounds.x(), bounds.z(), size));
    }

    private static List<Knot> knots(Track track, List<Track.Pose> passage, double seconds, int side, double depth) {
        List<Knot> knots = new ArrayList<>();
        double room = Math.pow(side / 128.0, LENGTHENING);
        double astern = 0;
        double spent = 0;
        for (int i = 0; i < passage.size(); i++) {
            Track.Pose pose = passage.get(i);
            // The newest pose may be a moment after the last tick, which is too short to tell a speed by.
            Track.Pose later = passage.get(Math.max(i - 1, 0));
            Track.Pose earlier = passage.get(Math.min(Math.max(i + 1, 2), passage.size() - 1));
            double duration = later.seconds() - earlier.seconds();
            double speed = later.distance(earlier) / duration;
            double way = later.distance(pose);
            double longest = room * Math.min(MOST_WAVES * waveLength(speed), MOST_HULLS * track.size());
            astern += way;
            spent += way / Math.max(longest, SHORTEST * track.size());
            double age = seconds - pose.seconds();
            // Energy goes at half the speed of a wave in deep water, and at all of it in the shallows.
            double groupShare = 0.5 + 0.5 * Numbers.smoothstep(0.45, 0.95, speed / Math.sqrt(Numbers.GRAVITY * depth));
            var drift =
                    new Vector2d(later.x() - earlier.x(), later.z() - earlier.z()).mul(groupShare / 2 * age / duration);
            double rim = rim(track, speed, drift.length());
            double worn = Math.max(spent, age / (SHOWN_LIFE * track.life));
            var knot = new Knot(pose, speed, astern, worn, drift, rim, drift.length() + track.size() / 2 + 2 * rim);
            if (knot.worn >= 1) {
                if (i > 0) {
                    Knot last = knots.getLast();
                    knots.add(last.toward(knot, (1 - last.worn) / (knot.worn - last.worn)));
                }
                break;
            }
            knots.add(knot);
        }
        return knots;
    }

    private static List<Knot> withoutStraightRuns(Track track, List<Knot> knots) {
        List<Knot> kept = new ArrayList<>();
        for (int i = 0; i < knots.size(); i += stretchFrom(track, knots, i)) {
            kept.add(knots.get(i));
        }
        return kept;
    }

    private static int stretchFrom(Track track, List<Knot> knots, int first) {
        int ticks = STRETCH;
        while (ticks > 1 && !isStraight(track, knots, first, ticks)) {
            ticks /= 2;
        }
        return ticks;
    }

    private static boolean isStraight(Track track, List<Knot> knots, int first, int ticks) {
        if (first + ticks >= knots.size() || !track.isOnTick(knots.get(first).pose, ticks)) {
            return false;
        }
        Knot from = knots.get(first);
        Knot to = knots.get(first + ticks);
        for (Knot knot : knots.subList(first + 1, first + ticks)) {
            Track.Pose steady = from.pose.toward(to.pose, knot.pose.seconds());
            if (steady.distance(knot.pose) > STRAYING * track.size()
                    || Math.abs(Math.IEEEremainder(from.pose.heading() - knot.pose.heading(), Math.TAU)) > YAWING) {
                return false;
            }
        }
        return to.worn - from.worn <= STRETCH_WEAR;
    }

    private static double waveLength(double speed) {
        return Math.TAU * speed * speed / Numbers.GRAVITY;
    }

    private static double froude(Track track, double speed) {
        return speed / Math.sqrt(Numbers.GRAVITY * track.size());
    }

    /** The edge of the wedge is a caustic, whose width goes as this cube root (Ursell, 1960). */
    private static double rim(Track track, double speed, double drift) {
        double wave = Math.min(waveLength(speed), LONGEST_WAVE * track.size());
        return RIM_OF_HULL * track.size() + RIM_OF_CAUSTIC * Math.cbrt(wave * wave * drift);
    }

    /** Returns the metres of water by which the hull's middle pressed at a knot. */
    double pressure(Knot knot) {
        return PRESSING * track.draught * Numbers.smoothstep(0, UNDER_WAY, froude(track, knot.speed));
    }

    /** Returns how small it looks from a place: its distance over the length and the draught that it has left. */
    double remoteness(double fromX, double fromZ) {
        double strength = knots.stream()
                .mapToDouble(knot -> pressure(knot) * (1 - knot.worn))
                .max()
                .orElseThrow();
        return (Math.hypot(x - fromX, z - fromZ) + size) / Math.sqrt(strength * track.size());
    }

    double highest() {
        return HIGHEST * track.draught;
    }
}
