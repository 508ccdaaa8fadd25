package dev.swell.cli.internal;

import static dev.swell.host.internal.access.HostAccess.HOST;

import dev.swell.SwellException;
import dev.swell.effects.internal.simulation.Steps;
import dev.swell.effects.ripple.RingShape;
import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.input.Input;
import dev.swell.host.input.InputEvent;
import dev.swell.host.input.Ripple;
import dev.swell.host.internal.text.Numbers;
import dev.swell.host.settings.Settings;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;

/**
 * The benchmarks' rain: frames a step apart, in which ripples are born as fast as the effect lets them die. They fall
 * evenly over the picture, the same on every run, and are as strong as those of {@link Ripple#spread}.
 */
public final class BenchmarkRain {
    /** Seconds; for a shader that does not declare {@code ripple_lifetime}. */
    private static final double USUAL_LIFETIME = 4;

    /** Seconds for which the wakes of the water library last, at their usual size. */
    private static final double SEA_LIFETIME = 12;

    private static final double LONGEST_LIFETIME = 1e6;

    private final Input input = new Input();
    private final SplittableRandom random = new SplittableRandom(1);
    private final Deque<InputEvent> others;
    private final Frame first;
    private final int count;
    private final double lifetime;
    private long born;
    private long frames;

    /** Keeps {@code count} ripples alive from the first frame on, among some other events. */
    public BenchmarkRain(Effect effect, Frame first, int count, List<InputEvent> others) {
        this.first = first.withInput(input);
        this.count = (int) Numbers.within("the ripple count", count, 0, Ripple.MAX_ALIVE);
        this.others = new ArrayDeque<>(others.stream()
                .sorted(Comparator.comparingDouble(InputEvent::time))
                .toList());
        lifetime = lifetime(effect, first);
        if (!(lifetime > 0 && lifetime <= LONGEST_LIFETIME)) {
            throw new SwellException("rain needs ripples that live and then die, and with these settings they "
                    + (lifetime > 0 ? "do not die" : "do not live"));
        }
    }

    private static double lifetime(Effect effect, Frame frame) {
        Settings settings = effect.settings();
        return switch (HOST.shaderFiles(effect).isEmpty() ? effect.name() : "") {
            case "ripple" -> RingShape.of(settings, frame).lifetime();
            case "sea" -> SEA_LIFETIME;
            case "wake" -> effect.constant("DROP_SECONDS");
            default -> settings.has("ripple_lifetime") ? settings.number("ripple_lifetime") : USUAL_LIFETIME;
        };
    }

    /** Returns the next frame. Draw each before asking for another, since the events before it are then freed. */
    public Frame next() {
        input.forgetUntil(frames == 0 ? -Double.MAX_VALUE : first.time() + Steps.seconds(frames - 1));
        double time = first.time() + Steps.seconds(frames++);
        double amplitude = 0.95 * Math.min(1, Math.sqrt(12.0 / count));
        for (; count > 0 && nextBirth() <= time; born++) {
            addOthersUntil(nextBirth());
            input.add(new Ripple(random.nextDouble(), random.nextDouble(), nextBirth(), amplitude));
        }
        addOthersUntil(time);
        return first.at(time);
    }

    private double nextBirth() {
        return first.time() + lifetime * (((double) born + 0.5) / count - 1);
    }

    private void addOthersUntil(double time) {
        while (!others.isEmpty() && others.getFirst().time() <= time) {
            input.add(others.removeFirst());
        }
    }
}
