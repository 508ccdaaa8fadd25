package dev.swell.water;

import static org.joml.Math.lerp;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Where one hull has been. It keeps a pose at each tick of a fixed clock, and at the two ends of each passage. */
final class Track {
    /** The ticks for which a wake lasts. */
    static final int TICKS = 64;

    private static final int MOST_POSES = 64 * TICKS;

    /** A time that is told again continues the track if the hull is within this share of its size of where it was. */
    private static final double CORRECTION = 0.25;

    /** @param sailed whether the hull came from the pose before, and did not jump here */
    record Pose(double seconds, double x, double z, double heading, boolean sailed) {
        Pose toward(Pose other, double time) {
            double share = (time - seconds) / (other.seconds - seconds);
            double turn = Math.IEEEremainder(other.heading - heading, Math.TAU);
            return new Pose(time, lerp(x, other.x, share), lerp(z, other.z, share), heading + share * turn, true);
        }

        double distance(Pose other) {
            return Math.sqrt((x - other.x) * (x - other.x) + (z - other.z) * (z - other.z));
        }

        private Pose asStart() {
            return new Pose(seconds, x, z, heading, false);
        }
    }

    final double beam;
    final double draught;
    final double length;

    /** The seconds for which its wake lasts. */
    final double life;

    private final NavigableMap<Double, Pose> poses = new TreeMap<>();

    Track(double beam, double draught, double length, double life) {
        this.beam = beam;
        this.draught = draught;
        this.length = length;
        this.life = life;
    }

    double size() {
        return Math.max(length, beam);
    }

    /** Adds a straight step, in place of what was told of the same time before. */
    void sail(Pose from, Pose to) {
        boolean continues = passes(from);
        boolean rejoins = passes(to);
        Pose last = poses.get(from.seconds);
        if (!continues) {
            put(from.asStart());
        } else if (last != null && last.sailed && !isOnTick(last, 1)) {
            poses.remove(from.seconds);
        }
        poses.subMap(from.seconds, false, to.seconds, true).clear();
        double tick = life / TICKS;
        for (double count = Math.floor(from.seconds / tick); count * tick < to.seconds; count++) {
            if (count * tick > from.seconds) {
                put(from.toward(to, count * tick + 0.0));
            }
        }
        put(to);
        Map.Entry<Double, Pose> next = poses.higherEntry(to.seconds);
        if (next != null && !rejoins) {
            put(next.getValue().asStart());
        }
        while (poses.size() > MOST_POSES) {
            boolean first = to.seconds - poses.firstKey() >= poses.lastKey() - to.seconds;
            poses.remove(first ? poses.firstKey() : poses.lastKey());
        }
    }

    private void put(Pose pose) {
        poses.put(pose.seconds, pose);
    }

    private boolean passes(Pose pose) {
        Pose told = at(pose.seconds);
        return told != null && told.distance(pose) <= CORRECTION * size();
    }

    private @Nullable Pose at(double seconds) {
        Map.Entry<Double, Pose> before = poses.floorEntry(seconds);
        Map.Entry<Double, Pose> after = poses.ceilingEntry(seconds);
        if (before == null || after == null) {
            return null;
        }
        if (before.getKey() == seconds) {
            return before.getValue();
        }
        return after.getValue().sailed ? before.getValue().toward(after.getValue(), seconds) : null;
    }

    /** Tells whether a pose's time is a multiple of so many ticks. */
    boolean isOnTick(Pose pose, int ticks) {
        double step = ticks * life / TICKS;
        return Math.rint(pose.seconds / step) * step == pose.seconds;
    }

    boolean showsAt(double seconds) {
        Double latest = poses.floorKey(seconds);
        return latest != null && latest + life > seconds;
    }

    /** Returns the unbroken stretches whose wakes show at a time. Each has its newest pose first. */
    List<List<Pose>> passages(double seconds) {
        List<Pose> recent = new ArrayList<>(
                poses.subMap(seconds - life, true, seconds, false).values());
        Pose now = at(seconds);
        if (now != null) {
            recent.add(now);
        }
        List<List<Pose>> passages = new ArrayList<>();
        for (int start = recent.size() - 1, end = recent.size(); start >= 0; start--) {
            if (start == 0 || !recent.get(start).sailed) {
                if (end - start > 1) {
                    passages.add(recent.subList(start, end).reversed());
                }
                end = start;
            }
        }
        return passages;
    }
}
