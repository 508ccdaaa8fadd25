package dev.swell.effects;

import dev.swell.SwellException;
import dev.swell.effects.ocean.Ocean;
import dev.swell.effects.pulse.PulseDriver;
import dev.swell.effects.ripple.RippleDriver;
import dev.swell.effects.sea.Sea;
import dev.swell.effects.wake.WakeDriver;
import dev.swell.host.Driver;
import dev.swell.host.Effect;
import dev.swell.host.internal.text.Names;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The built-in effects, by name. */
public final class Effects {
    private static final Map<String, Supplier<Effect>> BUILT_IN = new LinkedHashMap<>();

    static {
        BUILT_IN.put("sea", Sea::effect);
        BUILT_IN.put("ocean", Ocean::effect);
        BUILT_IN.put("ripple", () -> driven("ripple", RippleDriver::new));
        BUILT_IN.put("wake", () -> driven("wake", WakeDriver::new));
        BUILT_IN.put("pulse", () -> driven("pulse", PulseDriver::new));
    }

    private Effects() {}

    private static Effect driven(String name, Supplier<Driver> drivers) {
        return Effect.load(Effects.class, "/dev/swell/wgsl/%1$s/%1$s.wgsl".formatted(name))
                .withDriver(drivers);
    }

    /** Returns the names, the demo's first. */
    public static List<String> names() {
        return List.copyOf(BUILT_IN.keySet());
    }

    /**
     * Loads a built-in effect.
     *
     * @throws SwellException if there is none of this name
     */
    public static Effect load(String name) {
        Supplier<Effect> effect = BUILT_IN.get(name);
        if (effect == null) {
            throw new SwellException(
                    name.contains(".")
                            ? name + " is no built-in effect; Effect.load reads a shader file"
                            : Names.unknown("effect", name, names()));
        }
        return effect.get();
    }
}
