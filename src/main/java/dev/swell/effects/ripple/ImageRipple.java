package dev.swell.effects.ripple;

import dev.swell.host.Effect;

/** The {@code ripple} effect. */
public final class ImageRipple {
    private ImageRipple() {}

    /** Loads the effect. */
    public static Effect effect() {
        return Effect.load(ImageRipple.class, "/dev/swell/wgsl/ripple/ripple.wgsl")
                .withDriver(RippleDriver::new);
    }
}
