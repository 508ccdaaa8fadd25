package dev.swell.cli;

import dev.swell.cli.internal.BenchmarkRain;
import dev.swell.effects.internal.simulation.Steps;
import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.FrameCost;
import dev.swell.host.Renderer;
import dev.swell.host.input.Input;
import dev.swell.host.input.InputEvent;
import dev.swell.host.input.Ripple;
import dev.swell.webgpu.Gpu;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/** An effect that {@code bench} times, and the costs of the frames that were asked for. */
final class BenchSubject implements AutoCloseable {

    /** Enough that each frame has new uniforms to upload, and too little to age the ripples. */
    private static final double TICK_SECONDS = 1e-6;

    /**
     * The frames to time.
     *
     * @param ripples how many are alive
     * @param rain whether they are born and die
     */
    record Load(Frame first, List<InputEvent> events, int ripples, boolean rain, int frames) {
        /** Rain and a simulation move on a step, and other frames a tick. */
        private double interval(Effect effect) {
            return rain || effect.isSimulation() ? Steps.SECONDS : TICK_SECONDS;
        }

        /** Tells whether a frame can go ahead of the first, to take the cost of catching up with it. */
        boolean hasLeadIn(Effect effect) {
            return first.time() >= interval(effect);
        }

        /** Returns the frames without end, from the lead-in if there is one. */
        Iterator<Frame> sequence(Effect effect) {
            double interval = interval(effect);
            Frame start = hasLeadIn(effect) ? first.at(first.time() - interval) : first;
            if (rain) {
                return Stream.generate(new BenchmarkRain(effect, start, ripples, events)::next)
                        .iterator();
            }
            List<InputEvent> all = new ArrayList<>(events);
            all.addAll(Ripple.spread(ripples, first.time()));
            return Stream.iterate(
                            start.withInput(new Input(all)),
                            frame -> frame.at(
                                    effect.isSimulation() ? Steps.seconds(frame.step() + 1) : frame.time() + interval))
                    .iterator();
        }
    }

    final Renderer renderer;
    final List<FrameCost> costs = new ArrayList<>();
    private final Effect effect;
    private final Load load;
    private Iterator<Frame> sequence;

    BenchSubject(Gpu gpu, Effect effect, Load load) {
        this.effect = effect;
        this.load = load;
        renderer = new Renderer(gpu, effect);
        sequence = List.<Frame>of().iterator();
    }

    /** Forgets the costs, and goes back to just before the first frame. */
    void rewind() {
        costs.clear();
        sequence = load.sequence(effect);
        if (load.hasLeadIn(effect)) {
            renderer.measure(sequence.next());
        }
    }

    void timeFrame() {
        costs.add(renderer.measure(sequence.next()));
    }

    /** Draws a frame like those that will be timed. A simulation's later steps may be nothing like them. */
    void warmUp() {
        if (effect.isSimulation() && costs.size() >= load.frames()) {
            rewind();
        }
        if (effect.isSimulation()) {
            timeFrame();
        } else {
            renderer.measure(sequence.next());
        }
    }

    /** Ripples may reach an effect through its shader or its driver, so only its picture can tell. */
    boolean showsRipples() {
        Frame calm = Frame.of(64, 64).at(load.first().time());
        return !Arrays.equals(
                renderer.pixels(calm), renderer.pixels(calm.withInput(new Input(Ripple.spread(12, calm.time())))));
    }

    @Override
    public void close() {
        renderer.close();
    }
}
