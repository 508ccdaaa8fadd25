package dev.swell.effects.wake;

import dev.swell.host.Effect;

/** The {@code wake} effect. */
public final class Wake {
    private Wake() {}

    /** Loads the effect. */
    public static Effect effect() {
        return Effect.load(Wake.class, "/dev/swell/wgsl/wake/wake.wgsl").withDriver(WakeDriver::new);
    }
}
