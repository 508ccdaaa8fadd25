package dev.swell.effects.ripple;

import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.host.settings.Settings;

/** The {@code ripple} effect. */
public final class ImageRipple {
    /** The share of its amplitude below which a ripple is dead: thousands of such still move no pixel by a level. */
    private static final double SPENT = 1e-5;

    private ImageRipple() {}

    /** Loads the effect. */
    public static Effect effect() {
        return Effect.load(ImageRipple.class, "/dev/swell/wgsl/ripple/ripple.wgsl")
                .withDriver(() -> {
                    Gallery gallery = new Gallery();
                    return stage -> {
                        gallery.update(stage);
                        Grid.update(
                                stage,
                                stage.ripples(lifetime(stage.settings(), stage.frame()))
                                        .size());
                    };
                });
    }

    /** A ripple is dead once it has faded or its ring has left the picture. With no decay and no speed, never. */
    static double lifetime(Settings settings, Frame frame) {
        double diagonal = Math.hypot(frame.width(), frame.height()) / frame.height();
        double tail = Math.sqrt(-Math.log(SPENT) / settings.number("sharpness"));
        return Math.min(
                -Math.log(SPENT) / Math.abs(settings.number("decay")),
                (diagonal + tail) / Math.abs(settings.number("speed")));
    }
}
