package dev.swell.water;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleBinaryOperator;

/**
 * The waves that drops, rain and moving hulls make. They share one field, a square of water that follows the camera, in
 * which each length of wave travels at its own speed. So rings spread as real ones do, and a hull draws Kelvin's wake.
 *
 * <p>A frame's cost hardly depends on how many waves are alive. What lies outside the field does not show. Everything
 * has a time, and the field is a function of what happened in the {@link #lifetime} before the frame's.
 */
public final class Wakes {
    /** The slices of time that are kept. */
    static final int SLICES = 96;

    private static final double USUAL_SIZE = 64;

    /** The field shows as a disc whose radius is this share of its side. */
    private static final double REACH = 0.48;

    /** Nothing narrower than this many cells, to each side, can be drawn on the grid. */
    private static final double LEAST_RADIUS = 1.5;

    /** Below this many metres a second a hull presses less, so that one at rest leaves no hollow around it. */
    private static final double UNDER_WAY = 1.2;

    private static final double FASTEST = 100;
    private static final double HEAVIEST_RAIN = 200;

    final NavigableMap<Long, Slice> slices = new TreeMap<>();
    private final NavigableMap<Double, Double> rain = new TreeMap<>();
    private final WaterMaps maps;
    private double size = USUAL_SIZE;
    private boolean followed;
    private double focusX;
    private double focusZ;

    Wakes(WaterMaps maps) {
        this.maps = maps;
    }

    /** A hull that makes waves as it is moved. Drop it when the hull is gone; there is nothing to close. */
    public final class Trail {
        private final double length;
        private final double beam;
        private final double draught;
        private double lastX;
        private double lastZ;
        private double lastSeconds = Double.NaN;

        private Trail(double beam, double draught, double length) {
            this.length = Numbers.within("length", length, 0.01, 1000, "m");
            this.beam = Numbers.within("beam", beam, 0.01, 1000, "m");
            this.draught = Numbers.within("draught", draught, 0, 30, "m");
        }

        /**
         * Tells where the hull's middle is at a time, and so that it has sailed straight there since the last call. Call
         * it in each frame. A step back in time, or faster than 100 m/s, is a jump, and makes no waves.
         *
         * @param heading where the bow points, in radians from +z toward +x
         */
        public void moveTo(double x, double z, double heading, double seconds) {
            synchronized (Wakes.this) {
                sail(x, z, heading, seconds);
            }
        }

        private void sail(double x, double z, double heading, double seconds) {
            double way = Math.hypot(Numbers.finite("x", x) - lastX, Numbers.finite("z", z) - lastZ);
            double duration = Water.requireTime(seconds) - lastSeconds;
            Numbers.finite("heading", heading);
            if (duration > 0 && duration <= lifetime() && way > 0 && way <= FASTEST * duration) {
                double speed = way / duration;
                int steps = (int) Math.ceil(duration / (sliceSeconds() / 4));
                double impulse = draught * Numbers.smoothstep(0, UNDER_WAY, speed) * duration / steps;
                double foam = Math.min(0.12 * speed * Math.sqrt(speed), 1.4) * way / steps / length;
                for (int step = 1; step <= steps; step++) {
                    double share = (step - 0.5) / steps;
                    press(
                            new Patch(
                                    Numbers.mix(lastX, x, share), Numbers.mix(lastZ, z, share), heading, beam, length),
                            lastSeconds + share * duration,
                            impulse,
                            foam);
                }
            }
            lastX = x;
            lastZ = z;
            lastSeconds = seconds;
        }
    }

    private record Patch(double x, double z, double heading, double width, double length) {}

    /** {@return the trail of a new hull} Its waterline is so many metres wide and long, and it floats so deep. */
    public Trail trail(double beam, double draught, double length) {
        return new Trail(beam, draught, length);
    }

    /**
     * Lets something fall on the water. It makes a hollow of about this radius and depth, in metres, and then rings. One
     * whose radius is under three cells of the field's grid comes out wider and shallower.
     */
    public synchronized void drop(double x, double z, double radius, double depth, double seconds) {
        double width = 2 * Numbers.within("radius", radius, 0.001, 1000, "m");
        double frequency = Math.sqrt(2 * Numbers.GRAVITY / radius);
        press(
                new Patch(Numbers.finite("x", x), Numbers.finite("z", z), 0, width, width),
                Water.requireTime(seconds),
                Numbers.within("depth", depth, 0, 100, "m") / frequency,
                Math.min(depth / radius, 2));
    }

    /**
     * Sets the rain from a time on, in place of any that was set for later. It is in millimetres an hour: 2 is light, 50 a
     * downpour and 200 the most.
     */
    public synchronized void rain(double millimetresAnHour, double seconds) {
        Numbers.within("rain", millimetresAnHour, 0, HEAVIEST_RAIN, "mm an hour");
        rain.tailMap(Water.requireTime(seconds), true).clear();
        if (rainAt(seconds) != millimetresAnHour) {
            rain.put(seconds, millimetresAnHour);
        }
    }

    /** Puts the middle of the field here, such as at the player's boat. It then no longer follows the camera. */
    public synchronized void follow(double x, double z) {
        focusX = Numbers.finite("x", x);
        focusZ = Numbers.finite("z", z);
        followed = true;
    }

    /**
     * Sets the side of the field, from 4 to 4,000 m, and empties it of drops and wakes. It is 64 m at first, which suits
     * boats of up to about 15 m. A larger field keeps its waves longer, and has no short ones.
     */
    public synchronized void setSize(double metres) {
        size = Numbers.within("the size of the wakes", metres, 4, 4000, "m");
        slices.clear();
    }

    /** {@return the seconds for which waves last} It is 12 at first, and goes as the square root of the size. */
    public synchronized double lifetime() {
        return SLICES * sliceSeconds();
    }

    /** Forgets every drop and wake, the rain, the size and the place to follow. */
    public synchronized void reset() {
        setSize(USUAL_SIZE);
        rain.clear();
        followed = false;
    }

    /**
     * {@return the field's height at any x and z, as the last submitted frame left it} Add it to {@link Waves#height} for
     * things that wakes should rock. It arrives a frame or two late, which is why {@link Waves} leaves it out. A
     * hull under way lies in a hollow of its own making, so do not float that hull on it.
     */
    public synchronized CompletableFuture<DoubleBinaryOperator> readHeights() {
        return maps.readWakes();
    }

    private void press(Patch patch, double seconds, double impulse, double foam) {
        if (impulse == 0) {
            return;
        }
        double cell = size / maps.side;
        double halfWidth = Math.clamp(patch.width / 2 / cell, LEAST_RADIUS, maps.side / 2.0);
        double halfLength = Math.clamp(patch.length / 2 / cell, LEAST_RADIUS, maps.side / 2.0);
        // What is widened to fit the grid keeps its volume.
        double strength = Math.min(patch.width * patch.length / (4 * halfWidth * halfLength * cell * cell), 1);
        double x = patch.x / cell;
        double z = patch.z / cell;
        var press = new Slice.Press(
                Slice.Cell.at(x, z),
                new Slice.Pair(Numbers.fract(x), Numbers.fract(z)),
                new Slice.Pair(Math.sin(patch.heading), Math.cos(patch.heading)),
                new Slice.Pair(halfWidth, halfLength),
                (float) (strength * impulse),
                (float) (strength * foam));
        slices.computeIfAbsent(sliceAt(seconds), _ -> new Slice()).add(press, x, z, seconds);
    }

    /** Moves the field with the camera, unless it follows something else, and forgets what has ended. */
    void advance(double seconds, double x, double z) {
        if (!followed) {
            focusX = x;
            focusZ = z;
        }
        slices.headMap(sliceAt(seconds) - SLICES).clear();
        Double inForce = rain.floorKey(seconds - 2 * lifetime());
        if (inForce != null) {
            rain.headMap(inForce).clear();
        }
    }

    double rainAt(double seconds) {
        Map.Entry<Double, Double> last = rain.floorEntry(seconds);
        return last == null ? 0 : last.getValue();
    }

    /** Waves on a larger field are longer, and their periods go as the root of their lengths. */
    double sliceSeconds() {
        return Math.sqrt(size) / USUAL_SIZE;
    }

    long sliceAt(double seconds) {
        return (long) Math.floor(seconds / sliceSeconds());
    }

    double size() {
        return size;
    }

    double reach() {
        return REACH * size;
    }

    double focusX() {
        return focusX;
    }

    double focusZ() {
        return focusZ;
    }
}
