package dev.swell.effects.sea;

import dev.swell.host.Effect;

/** The {@code sea} effect. */
public final class Sea {
    private Sea() {}

    /** Loads the effect. */
    public static Effect effect() {
        return Effect.load(Sea.class, "/dev/swell/wgsl/sea/sea.wgsl").withDriver(SeaDriver::new);
    }
}
