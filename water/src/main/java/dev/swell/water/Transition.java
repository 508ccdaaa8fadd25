package dev.swell.water;

import static org.joml.Math.lerp;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The way from a mixture of sea states to one state, between two times. It holds no spectrum, so it is small.
 *
 * <p>The way is a cubic Bézier curve through mixtures. Its control points are the mixture at the start, the one that
 * the sea is then heading for, and the target twice. From rest the first two are the same, which gives a smoothstep.
 * A change that interrupts another keeps its speed, so a target that moves in every frame is followed at any frame rate.
 */
record Transition(List<Part> parts, SeaState target, double start, double end) {
    /** A state, with its share of the variance at the very start, in the first control point and in the second. */
    record Part(SeaState state, float unjoined, float share, float heading) {
        Part(SeaState state, float share, float heading) {
            this(state, share, share, heading);
        }

        double weight() {
            return share + heading;
        }
    }

    /** Past this many, the two that are most alike become one. So the work does not grow with the interruptions. */
    static final int MOST_PARTS = 8;

    /** Joining parts whose trains differ counts as so many times the change. */
    private static final double OTHER_TRAINS = 1e6;

    /** The two fade into the one over this time, so the sea makes no jump. */
    private static final double JOINING_SECONDS = 0.25;

    /** A part of less weight is dropped. Its waves are under a thousandth of their full height. */
    private static final double LEAST_WEIGHT = 1e-7;

    static Transition steady(SeaState state) {
        return new Transition(
                List.of(new Part(state, 1, 1)), state, Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY);
    }

    /** Returns the share of its time that has passed, from 0 to 1. */
    private double progress(double seconds) {
        return seconds >= end ? 1 : seconds <= start ? 0 : (seconds - start) / (end - start);
    }

    /**
     * Returns the shares by which the sea at a time is mixed, each against all before it: that of the first control point
     * against the unjoined parts, that of the second, and that of the target.
     */
    Vector3dc shares(double seconds) {
        double progress = progress(seconds);
        return new Vector3d(
                progress == 1 ? 1 : Numbers.smoothstep(0, JOINING_SECONDS, seconds - start),
                3 * progress / (1 + 2 * progress),
                Numbers.smoothstep(0, 1, progress));
    }

    /** Returns what takes over from this. That is this itself, if it already reaches the same state in time. */
    Transition toward(SeaState next, double from, double to) {
        if (next.equals(target) && to >= end) {
            return this;
        }
        List<Part> left = partsAt(from);
        return new Transition(left.size() == 1 ? atRest(left) : fewer(braked(left, next)), next, from, to);
    }

    private static List<Part> atRest(List<Part> only) {
        return List.of(new Part(only.getFirst().state, 1, 1));
    }

    /** Returns the first two control points of what is left of the curve, by de Casteljau's rule. */
    private List<Part> partsAt(double seconds) {
        Vector3dc shares = shares(seconds);
        double unarrived = 1 - shares.z();
        double unheaded = Math.pow(1 - progress(seconds), 2);
        double targetShare = 1 - unarrived;
        double targetHeading = 1 - unheaded;
        List<Part> left = new ArrayList<>();
        for (Part part : parts) {
            double share = unarrived * lerp(part.share, part.heading, shares.y());
            double heading = unheaded * part.heading;
            if (part.state.equals(target)) {
                targetShare += share;
                targetHeading += heading;
            } else {
                left.add(new Part(part.state, (float) share, (float) heading));
            }
        }
        left.add(new Part(target, (float) targetShare, (float) targetHeading));
        left.removeIf(part -> part.weight() < LEAST_WEIGHT);
        return left;
    }

    /** Keeps only as much of the speed as leads toward the next state. So a storm that is called off grows no more. */
    private static List<Part> braked(List<Part> parts, SeaState next) {
        double[] wanted = traits(next);
        var going = new double[wanted.length];
        for (Part part : parts) {
            double[] traits = traits(part.state);
            for (int i = 0; i < traits.length; i++) {
                wanted[i] -= part.share * traits[i];
                going[i] += (part.heading - part.share) * traits[i];
            }
        }
        double along = dot(wanted, going);
        double kept = along > 0 ? Math.min(along / dot(going, going), 1) : 0;
        return parts.stream()
                .map(part -> new Part(part.state, part.share, (float) lerp(part.share, part.heading, kept)))
                .toList();
    }

    /**
     * Joins the two parts whose joining changes least (Ward, 1963), if there are too many. Those with the same trains come
     * first, since over a seabed the others' crests are not in the same places.
     */
    private static List<Part> fewer(List<Part> parts) {
        if (parts.size() <= MOST_PARTS) {
            return List.copyOf(parts);
        }
        double[][] traits = parts.stream().map(part -> traits(part.state)).toArray(double[][]::new);
        List<List<WaveTrain>> trains =
                parts.stream().map(part -> trains(part.state)).toList();
        int first = 0;
        int second = 1;
        double least = Double.POSITIVE_INFINITY;
        for (int a = 0; a < traits.length; a++) {
            for (int b = a + 1; b < traits.length; b++) {
                double apart = dot(traits[a], traits[a]) - 2 * dot(traits[a], traits[b]) + dot(traits[b], traits[b]);
                double change =
                        apart / (1 / parts.get(a).weight() + 1 / parts.get(b).weight());
                change *= trains.get(a).equals(trains.get(b)) ? 1 : OTHER_TRAINS;
                if (change < least) {
                    least = change;
                    first = a;
                    second = b;
                }
            }
        }
        List<Part> joined = new ArrayList<>(parts);
        Part b = joined.remove(second);
        Part a = joined.get(first);
        SeaState between = a.state.mix(b.state, b.weight() / Math.max(a.weight() + b.weight(), LEAST_WEIGHT));
        joined.set(first, new Part(between, 0, a.share + b.share, a.heading + b.heading));
        joined.add(new Part(a.state, a.share, 0, 0));
        joined.add(new Part(b.state, b.share, 0, 0));
        return List.copyOf(joined);
    }

    private static List<WaveTrain> trains(SeaState state) {
        return List.of(WaveTrain.ofWind(state), WaveTrain.ofSwell(state));
    }

    /** Returns a point that stands for a state, such that mixtures lie between their parts. It is in square metres. */
    private static double[] traits(SeaState state) {
        double sea = WindSea.of(state).roughVariance();
        double swell = state.swellHeight() * state.swellHeight() / 16;
        return new double[] {
            sea,
            sea * Math.sin(state.direction()),
            sea * Math.cos(state.direction()),
            swell * Math.log(state.swellPeriod()),
            swell * Math.sin(state.swellDirection()),
            swell * Math.cos(state.swellDirection()),
            (sea + swell) * state.choppiness() / 4
        };
    }

    private static double dot(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }
}
