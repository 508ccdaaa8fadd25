package dev.swell.effects.ripple;

import dev.swell.host.Frame;
import dev.swell.host.settings.Settings;

/**
 * What the parameters of {@code ripple} make of a ring. Lengths are in picture heights.
 *
 * @param diagonal the picture's
 */
public record RingShape(double frequency, double sharpness, double speed, double decay, double diagonal) {
    /** The share of its amplitude below which a ripple is dead: thousands of such still move no pixel by a level. */
    private static final double SPENT = 1e-5;

    /** The share of a ring's height below which the fast methods leave it out. */
    private static final double NEGLIGIBLE = 3e-4;

    /** A ring's spectrum is a Gaussian about its frequency; a grid resolves this many deviations above that. */
    private static final double DEVIATIONS = 3;

    private static final int MIN_ROWS = 32;

    /** Takes the settings of {@code ripple}. */
    public static RingShape of(Settings settings, Frame frame) {
        return new RingShape(
                settings.number("frequency"),
                settings.number("sharpness"),
                Math.abs(settings.number("speed")),
                Math.abs(settings.number("decay")),
                Math.hypot(frame.width(), frame.height()) / frame.height());
    }

    /** A ripple is dead once it has faded or its ring has left the picture. With no decay and no speed, never. */
    public double lifetime() {
        return Math.min(-Math.log(SPENT) / decay, (diagonal + width(SPENT)) / speed);
    }

    /** Returns the radius at which a ring dies. */
    public double lastRadius() {
        return speed == 0 ? 0 : speed * lifetime();
    }

    /** Returns the standard deviation of the envelope. */
    public double deviation() {
        return 1 / Math.sqrt(2 * sharpness);
    }

    /** Returns how far from its front a ring still has height. */
    public double reach() {
        return width(NEGLIGIBLE);
    }

    /** Returns the rows of a grid with four nodes to the shortest wave. */
    public int rows() {
        double wavelength = 2 * Math.PI / (frequency + DEVIATIONS / deviation());
        return Math.max(MIN_ROWS, (int) Math.ceil(4 / wavelength));
    }

    private double width(double share) {
        return Math.sqrt(-Math.log(share) / sharpness);
    }
}
