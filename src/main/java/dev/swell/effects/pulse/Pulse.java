package dev.swell.effects.pulse;

import dev.swell.host.Effect;

/** The {@code pulse} effect. */
public final class Pulse {
    private Pulse() {}

    /** Loads the effect. */
    public static Effect effect() {
        return Effect.load(Pulse.class, "/dev/swell/wgsl/pulse/pulse.wgsl").withDriver(PulseDriver::new);
    }
}
