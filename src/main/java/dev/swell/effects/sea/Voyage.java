package dev.swell.effects.sea;

import dev.swell.effects.internal.simulation.Arrows;
import dev.swell.effects.internal.simulation.Steps;
import dev.swell.host.Frame;
import dev.swell.host.Stage;
import dev.swell.host.settings.Settings;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The boat's course at any recent or later time. Each change of the helm starts a leg, which is simulated in fixed
 * steps until the boat has settled and is an arc from then on, as far as any shore. So a late frame costs no more than
 * an early one.
 */
final class Voyage {
    /** How far back from the last change of the helm the course is known. */
    static final double MEMORY_SECONDS = 8;

    /** The curvature of the circle that the boat sails by itself. */
    static final double CRUISING_CURVATURE = -1.0 / 16;

    static final double FIRST_HEADING = -1.95;

    private static final double FULL_RUDDER = 1.0 / 5;
    private static final double ASTERN = -0.35;

    /** A boat must move to turn, so the rudder alone gives this share of the top speed. */
    private static final double STEERAGE = 0.55;

    /** Aground, the rudder swings the boat round by so many radians a second, so that it is never trapped. */
    private static final double SWINGING = 0.6;

    private static final int IDLE_STEPS = 12 * Frame.STEPS_PER_SECOND;
    private static final int SETTLED_STEPS = IDLE_STEPS + 15 * Frame.STEPS_PER_SECOND;

    /** What is asked of the boat: by the keys, or by the parameters when no key has been held for a while. */
    record Helm(
            Arrows arrows,
            double topSpeed,
            double cruise,
            @Nullable Island island) {
        static Helm at(Stage stage, double time) {
            Settings settings = stage.settingsAt(time);
            return new Helm(
                    Arrows.of(stage.controlsAt(time)),
                    settings.number("speed"),
                    settings.number("cruise"),
                    Island.of(settings));
        }

        /** The boat starts at the origin, and already cruising. */
        Course first() {
            return new Course(0, 0, FIRST_HEADING, cruise * topSpeed, CRUISING_CURVATURE);
        }

        Course steer(Course course, boolean idle) {
            Course next = afloat(course, idle);
            if (island == null || !island.stops(course, next)) {
                return next;
            }
            return course.grounded(Steps.SECONDS).turned(arrows.right() * SWINGING * Steps.SECONDS);
        }

        private Course afloat(Course course, boolean idle) {
            if (!arrows.any()) {
                return idle ? course.steered(cruise * topSpeed, CRUISING_CURVATURE) : course.steered(0, 0);
            }
            double throttle = arrows.forward() > 0 ? 1 : arrows.forward() < 0 ? ASTERN : STEERAGE;
            return course.steered(throttle * topSpeed, arrows.right() * FULL_RUDDER);
        }
    }

    private static final class Leg {
        final long start;
        final Helm helm;
        final long idleFrom;
        private final List<Course> steps = new ArrayList<>();

        /** The seconds from its settling to its grounding, once they are known. */
        private double clear = Double.NaN;

        Leg(long start, Helm helm, long idleFrom, Course first) {
            this.start = start;
            this.helm = helm;
            this.idleFrom = idleFrom;
            steps.add(first);
        }

        Course at(long step) {
            int simulated = Math.clamp(step - start, 0, SETTLED_STEPS);
            while (steps.size() <= simulated) {
                steps.add(helm.steer(steps.getLast(), start + steps.size() > idleFrom));
            }
            Course last = steps.get(simulated);
            double seconds = Steps.seconds(step - start - simulated);
            if (seconds > 0 && Double.isNaN(clear)) {
                clear = helm.island() == null
                        ? Double.POSITIVE_INFINITY
                        : helm.island().secondsClear(last);
            }
            return seconds > clear ? last.held(clear).grounded(seconds - clear) : last.held(seconds);
        }
    }

    private final List<Leg> legs = new ArrayList<>();

    Voyage(Helm helm) {
        legs.add(new Leg(0, helm, Long.MIN_VALUE, helm.first()));
    }

    /** Sets the helm from a time on, which is no earlier than the last such time. The voyage starts at time 0. */
    void steer(double time, Helm helm) {
        Leg last = legs.getLast();
        if (time >= 0 && !helm.equals(last.helm)) {
            long start = Steps.after(time);
            long idleFrom = last.helm.arrows().any() ? start + IDLE_STEPS : last.idleFrom;
            // An island could rise under the boat, or out of its sight.
            boolean landfall = helm.island() != null && last.helm.island() == null;
            legs.add(new Leg(start, helm, idleFrom, landfall ? helm.first() : last.at(start)));
            while (legs.get(1).start < Steps.at(time - MEMORY_SECONDS)) {
                legs.removeFirst();
            }
        }
    }

    Course at(double time) {
        return atStep(Steps.at(time)).toward(atStep(Steps.after(time)), Steps.fraction(time));
    }

    Course atStep(long step) {
        int leg = legs.size() - 1;
        while (leg > 0 && legs.get(leg).start > step) {
            leg--;
        }
        return legs.get(leg).at(step);
    }
}
