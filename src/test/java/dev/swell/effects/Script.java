package dev.swell.effects;

import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.Renderer;
import dev.swell.host.input.Button;
import dev.swell.host.input.Input;
import dev.swell.host.input.InputEvent;
import dev.swell.host.input.Key;
import dev.swell.testing.TestGpu;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What a user does to an effect, as a list of events. Immutable. */
public record Script(List<InputEvent> events) {
    public static final Script NONE = new Script(List.of());

    /** Each effect compiles once for all tests. */
    private static final Map<String, Renderer> RENDERERS = new HashMap<>();

    static InputEvent set(String parameter, Object value) {
        return new InputEvent.Change(-Input.MAX_TIME, parameter, value.toString());
    }

    static Renderer renderer(String effect) {
        return RENDERERS.computeIfAbsent(effect, name -> new Renderer(TestGpu.get(), onOpenSea(Effects.load(name))));
    }

    /** Tests of {@code sea} start with no island, unless they ask for it. */
    static Effect onOpenSea(Effect effect) {
        return effect.name().equals("sea") ? effect.with("preset", "golden") : effect;
    }

    public Script with(String parameter, Object value) {
        return and(set(parameter, value));
    }

    public Script click(double time, double x, double y, Button button) {
        return and(new InputEvent.Press(time, x, y, button), new InputEvent.Release(time, x, y, button));
    }

    /** Drags from the middle of the picture, by shares of it. */
    public Script drag(double time, double right, double down) {
        return and(
                new InputEvent.Press(time, 0.5, 0.5, Button.LEFT),
                new InputEvent.Move(time + 0.1, 0.5 + right / 2, 0.5 + down / 2),
                new InputEvent.Release(time + 0.2, 0.5 + right, 0.5 + down, Button.LEFT));
    }

    public Script hold(Key key, double from, double to) {
        return and(new InputEvent.KeyDown(from, key), new InputEvent.KeyUp(to, key));
    }

    public Script and(InputEvent... more) {
        return new Script(Stream.concat(events.stream(), Stream.of(more)).toList());
    }

    public BufferedImage draw(String effect, Frame frame) {
        return renderer(effect).image(frame.withInput(new Input(events)));
    }
}
