package dev.swell.water;

import static org.joml.Math.lerp;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The weather that makes a sea. It is immutable: each method with arguments returns a changed copy, and throws an
 * {@link IllegalArgumentException} that names a value which is out of range or not a number.
 *
 * {@snippet :
 * SeaState state = SeaState.wind(10).fetch(100_000).swell(1.5, 12, 0.6).seed(7);
 * }
 */
public final class SeaState {
    private static final double OPEN_SEA_FETCH = 200_000;
    private static final double DEEPEST = 11_000;
    private static final double USUAL_CHOPPINESS = 1.25;

    /** Height over length. Steeper waves would have broken. */
    private static final double STEEPEST_SWELL = 0.08;

    record Wind(double speed, double fetch, double direction) {}

    record Swell(double height, double period, double direction) {}

    final Wind wind;
    final Swell swell;
    private final double depth;
    private final double choppiness;
    private final long seed;

    private SeaState(Wind wind, Swell swell, double depth, double choppiness, long seed) {
        this.wind = wind;
        this.swell = swell;
        this.depth = depth;
        this.choppiness = choppiness;
        this.seed = seed;
    }

    /**
     * {@return a deep, open sea with no swell, under a wind that blows toward +z}
     *
     * @param metresPerSecond the wind 10 m above the water, from 0 to 40
     */
    public static SeaState wind(double metresPerSecond) {
        var wind = new Wind(Numbers.within("wind", metresPerSecond, 0, 40, "m/s"), OPEN_SEA_FETCH, 0);
        return new SeaState(wind, new Swell(0, 10, 0), DEEPEST, USUAL_CHOPPINESS, 0);
    }

    /** {@return the same for a force on Beaufort's scale} 0 is calm, 4 a moderate breeze, 8 a gale and 12 the most. */
    public static SeaState beaufort(double force) {
        return wind(0.836 * Math.pow(Numbers.within("Beaufort force", force, 0, 12, ""), 1.5));
    }

    /** {@return this under another wind, from 0 to 40 m/s} */
    public SeaState windSpeed(double metresPerSecond) {
        var changed = new Wind(wind(metresPerSecond).windSpeed(), wind.fetch, wind.direction);
        return new SeaState(changed, swell, depth, choppiness, seed);
    }

    /** {@return this with so many metres of open water upwind} It is 200 km at first, and from 10 m to 10,000 km. */
    public SeaState fetch(double metres) {
        var changed = new Wind(wind.speed, Numbers.within("fetch", metres, 10, 1e7, "m"), wind.direction);
        return new SeaState(changed, swell, depth, choppiness, seed);
    }

    /** {@return this with the wind blowing toward a direction} It is in radians from +z toward +x. */
    public SeaState direction(double radians) {
        var changed = new Wind(wind.speed, wind.fetch, Numbers.finite("direction", radians));
        return new SeaState(changed, swell, depth, choppiness, seed);
    }

    /** {@return this over a level bed, from 0.5 to 11,000 m down} Shallow water slows long waves, and lowers them. */
    public SeaState depth(double metres) {
        return new SeaState(wind, swell, Numbers.within("depth", metres, 0.5, DEEPEST, "m"), choppiness, seed);
    }

    /**
     * {@return this with long, regular waves from a distant storm, besides those of the wind}
     *
     * @param height their significant height, from 0 to 15 m, and at most about an eighth of the period squared
     * @param period seconds between crests, from 3 to 20
     * @param direction where they travel to, in radians from +z toward +x
     */
    public SeaState swell(double height, double period, double direction) {
        var changed = new Swell(
                Numbers.within("swell height", height, 0, 15, "m"),
                Numbers.within("swell period", period, 3, 20, "s"),
                Numbers.finite("swell direction", direction));
        Numbers.within("swell height", height, 0, highestSwell(period), "m for a period of " + period + " s");
        return new SeaState(wind, changed, depth, choppiness, seed);
    }

    private static double highestSwell(double period) {
        return Math.ceil(10 * STEEPEST_SWELL * Numbers.GRAVITY * period * period / Math.TAU) / 10;
    }

    /** {@return this with sharper or rounder crests} 0 gives sine waves, 1 trochoids and 2 the most. It starts at 1.25. */
    public SeaState choppiness(double factor) {
        return new SeaState(wind, swell, depth, Numbers.within("choppiness", factor, 0, 2, ""), seed);
    }

    /** {@return another sea of the same weather} */
    public SeaState seed(long seed) {
        return new SeaState(wind, swell, depth, choppiness, seed);
    }

    /** Returns the one state that is most like a mixture of two. */
    SeaState mix(SeaState other, double share) {
        double windShare = weighted(wind.speed, other.wind.speed, share);
        var mixedWind = new Wind(
                between(wind.speed, other.wind.speed, share),
                between(wind.fetch, other.wind.fetch, windShare),
                turned(wind.direction, other.wind.direction, windShare));
        double swellShare = weighted(swell.height, other.swell.height, share);
        double period = between(swell.period, other.swell.period, swellShare);
        double height = Math.sqrt(between(swell.height * swell.height, other.swell.height * other.swell.height, share));
        var mixedSwell = new Swell(
                Math.min(height, highestSwell(period)),
                period,
                turned(swell.direction, other.swell.direction, swellShare));
        return new SeaState(
                mixedWind,
                mixedSwell.equals(swell) ? swell : mixedSwell,
                depth,
                between(choppiness, other.choppiness, share),
                seed);
    }

    /** Returns the second's share of a mixture in which each counts by the square of its size. */
    private static double weighted(double first, double second, double share) {
        double sum = lerp(first * first, second * second, share);
        return sum > 0 ? share * second * second / sum : share;
    }

    /** Rounding cannot take it out of the range of a value. */
    private static double between(double from, double to, double share) {
        return Math.clamp(lerp(from, to, share), Math.min(from, to), Math.max(from, to));
    }

    private static double turned(double from, double to, double share) {
        return from + share * Math.IEEEremainder(to - from, Math.TAU);
    }

    /** {@return the wind's speed in metres a second} */
    public double windSpeed() {
        return wind.speed;
    }

    /** {@return the fetch in metres} */
    public double fetch() {
        return wind.fetch;
    }

    /** {@return where the wind blows to, in radians from +z toward +x} */
    public double direction() {
        return wind.direction;
    }

    /** {@return the depth in metres} */
    public double depth() {
        return depth;
    }

    /** {@return the swell's significant height in metres, which is 0 if there is none} */
    public double swellHeight() {
        return swell.height;
    }

    /** {@return the swell's seconds between crests} */
    public double swellPeriod() {
        return swell.period;
    }

    /** {@return where the swell travels to, in radians from +z toward +x} */
    public double swellDirection() {
        return swell.direction;
    }

    /** {@return how sharp the crests are} */
    public double choppiness() {
        return choppiness;
    }

    /** {@return the seed} */
    public long seed() {
        return seed;
    }

    @Override
    @SuppressWarnings("exports") // Callers need not have the annotation.
    public boolean equals(@Nullable Object other) {
        return other instanceof SeaState that
                && wind.equals(that.wind)
                && swell.equals(that.swell)
                && Double.compare(depth, that.depth) == 0
                && Double.compare(choppiness, that.choppiness) == 0
                && seed == that.seed;
    }

    @Override
    public int hashCode() {
        return Objects.hash(wind, swell, depth, choppiness, seed);
    }

    @Override
    public String toString() {
        return "SeaState[%s, %s, depth=%s, choppiness=%s, seed=%s]".formatted(wind, swell, depth, choppiness, seed);
    }
}
