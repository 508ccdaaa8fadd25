package dev.swell.effects.wake;

import static org.joml.Math.lerp;

import dev.swell.effects.internal.simulation.Seeds;
import dev.swell.effects.internal.simulation.Steps;
import dev.swell.host.Frame;
import dev.swell.host.input.Input;
import dev.swell.host.settings.Settings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleFunction;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Drops a ripple at the character's feet at each interval, in fixed steps. */
final class Emitter {
    /**
     * Nothing that the emitter holds depends on steps longer ago than this: a ripple lives 32 s at most, and its
     * liveliness reaches a limit in every stroll and under any held keys. So it passes over the rest of a longer gap.
     */
    private static final int MEMORY_STEPS = 45 * Frame.STEPS_PER_SECOND;

    /** The most metres by which a ripple starts off the feet. */
    private static final double JITTER_X = 0.3;

    private static final double JITTER_Z = 1;

    /** Keeps a rounding error from costing a whole step. */
    private static final double ROUNDING = 1e-6;

    /** One ripple, whose life is the share of its duration that has passed times the emitter's factor. */
    record Splash(Vector3dc centre, double birth, double duration) {}

    private final List<Splash> splashes = new ArrayList<>();
    private long step = Steps.at(-Input.MAX_TIME);
    private Liveliness before = Liveliness.AT_REST;
    private Liveliness now = Liveliness.AT_REST;

    /** Takes the steps up to a time, through which the settings and the keys have not changed. */
    void advance(double time, DoubleFunction<Walker.Pose> character, Settings settings) {
        double interval = settings.number("interval");
        // An interval ends with the first step that completes it.
        long stepsApart = (long) Math.ceil(interval * Frame.STEPS_PER_SECOND - ROUNDING);
        long last = Steps.at(time);
        step = Math.max(step, last - MEMORY_STEPS);
        while (step < last) {
            double moment = Steps.seconds(++step);
            Walker.Pose pose = character.apply(moment);
            before = now;
            now = now.stepped(pose.moving(), pose.grounded());
            splashes.removeIf(splash -> moment - splash.birth() >= splash.duration() - ROUNDING);
            if (step % stepsApart == 0) {
                SplittableRandom random = Seeds.random((long) settings.number("seed"), step);
                Vector3d centre = new Vector3d(
                                JITTER_X * random.nextDouble(-1, 1), 0, JITTER_Z * random.nextDouble(-1, 1))
                        .mul(settings.number("jitter"))
                        .add(pose.position());
                splashes.add(new Splash(centre, moment, interval * settings.number("trail")));
            }
        }
    }

    List<Splash> splashes() {
        return Collections.unmodifiableList(splashes);
    }

    /** Returns a ripple's life, from 0 to 1, at the time last advanced to. */
    double life(Splash splash, double time) {
        double factor = lerp(before.factor(), now.factor(), Steps.fraction(time));
        return Math.clamp((time - splash.birth()) / splash.duration(), 0, 1) * factor;
    }
}
