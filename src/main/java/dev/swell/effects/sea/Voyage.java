package dev.swell.effects.sea;

import dev.swell.effects.internal.simulation.Arrows;
import dev.swell.effects.internal.simulation.Steps;
import dev.swell.host.Frame;
import dev.swell.host.Stage;
import dev.swell.host.settings.Settings;
import java.util.ArrayList;
import java.util.List;

/**
 * The boat's course at any recent or later time. Each change of the helm starts a leg, which is simulated in fixed
 * steps until the boat has settled and is an arc from then on, so a late frame costs no more than an early one.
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

    private static final int IDLE_STEPS = 12 * Frame.STEPS_PER_SECOND;
    private static final int SETTLED_STEPS = IDLE_STEPS + 15 * Frame.STEPS_PER_SECOND;

    /** What is asked of the boat: by the keys, or by the parameters when no key has been held for a while. */
    record Helm(Arrows arrows, double topSpeed, double cruise) {
        static Helm at(Stage stage, double time) {
            Settings settings = stage.settingsAt(time);
            return new Helm(Arrows.of(stage.controlsAt(time)), settings.number("speed"), settings.number("cruise"));
        }

        Course steer(Course course, boolean idle) {
            if (!arrows.any()) {
                return idle ? course.steered(cruise * topSpeed, CRUISING_CURVATURE) : course.steered(0, 0);
            }
            double throttle = arrows.forward() > 0 ? 1 : arrows.forward() < 0 ? ASTERN : STEERAGE;
            return course.steered(throttle * topSpeed, arrows.right() * FULL_RUDDER);
        }
    }

    private record Leg(long start, Helm helm, long idleFrom, List<Course> steps) {
        Course at(long step) {
            int simulated = Math.clamp(step - start, 0, SETTLED_STEPS);
            while (steps.size() <= simulated) {
                steps.add(helm.steer(steps.getLast(), start + steps.size() > idleFrom));
            }
            return steps.get(simulated).held(Steps.seconds(step - start - simulated));
        }
    }

    private final List<Leg> legs = new ArrayList<>();

    /** Starts with the boat at the origin at time 0, and already cruising. */
    Voyage(Helm helm) {
        legs.add(leg(
                0,
                helm,
                Long.MIN_VALUE,
                new Course(0, 0, FIRST_HEADING, helm.cruise() * helm.topSpeed(), CRUISING_CURVATURE)));
    }

    /** Sets the helm from a time on, which is no earlier than the last such time. The voyage starts at time 0. */
    void steer(double time, Helm helm) {
        Leg last = legs.getLast();
        if (time >= 0 && !helm.equals(last.helm())) {
            long start = Steps.after(time);
            long idleFrom = last.helm().arrows().any() ? start + IDLE_STEPS : last.idleFrom();
            legs.add(leg(start, helm, idleFrom, last.at(start)));
            while (legs.get(1).start() < Steps.at(time - MEMORY_SECONDS)) {
                legs.removeFirst();
            }
        }
    }

    Course at(double time) {
        return atStep(Steps.at(time)).toward(atStep(Steps.after(time)), Steps.fraction(time));
    }

    Course atStep(long step) {
        int leg = legs.size() - 1;
        while (leg > 0 && legs.get(leg).start() > step) {
            leg--;
        }
        return legs.get(leg).at(step);
    }

    private static Leg leg(long start, Helm helm, long idleFrom, Course first) {
        return new Leg(start, helm, idleFrom, new ArrayList<>(List.of(first)));
    }
}
