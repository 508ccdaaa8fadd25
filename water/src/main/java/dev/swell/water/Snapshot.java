package dev.swell.water;

import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** The waves at one time, summed on the CPU. Any number of threads may read it, and then ask {@link #wasIntact}. */
final class Snapshot {
    private static final List<WaveGrid> GRIDS =
            Cascade.ALL.stream().map(WaveGrid::new).toList();

    /** A cascade with less than this share of the variance is left out. It is 0.9% of the significant height, rms. */
    private static final double NEGLIGIBLE = 0.0013;

    /** Square metres of variance. */
    private static final double NO_WAVES = 1e-10;

    /** Rounds of the search for the water that has been shifted to a place. Each cuts the error to about a quarter. */
    private static final int ROUNDS = 3;

    /** Metres to each side between which a slope is measured. */
    private static final double SLOPE_SPAN = 0.02;

    /** A crest whose water is pressed into less than this share of its width counts as rounded off. */
    private static final double SHARPEST_CREST = 0.65;

    /** The slope that no normal passes: 35 degrees. Water breaks at 30 (Stokes, 1880). */
    private static final double STEEPEST = 0.7;

    final Transition transition;
    final double seconds;
    private final double choppiness;
    private final @Nullable Coast coast;
    private final int[] summed;
    private final WaveGrid[] grids;
    private final float[][] coefficients;
    private final float[][] shifts;
    private final float[][] lifts;

    // Summed when a velocity is first asked for.
    private float @Nullable [][] drifts;
    private volatile boolean driftsSummed;
    private volatile boolean retired;

    /** Takes over the megabyte of memory of a {@code spent} one, if that suits, so that frames make no garbage. */
    Snapshot(WeatherChange weather, @Nullable Seabed seabed, double seconds, @Nullable Snapshot spent) {
        coast = seabed == null ? null : new Coast(seabed, weather, seconds);
        transition = weather.transition();
        this.seconds = seconds;
        choppiness = weather.at(seconds, WeatherChange.Sea::choppiness);
        double[] shares = IntStream.range(0, GRIDS.size())
                .mapToDouble(i -> matters(i, weather, seconds) ? 1 : summedShare(weather, seconds, i))
                .toArray();
        summed = IntStream.range(0, GRIDS.size()).filter(i -> shares[i] > 0).toArray();
        grids = IntStream.of(summed).mapToObj(GRIDS::get).toArray(WaveGrid[]::new);
        Snapshot old = spent != null && Arrays.equals(spent.grids, grids) ? spent : null;
        drifts = old == null ? null : old.retire();
        coefficients = old == null
                ? Arrays.stream(grids).map(WaveGrid::newCoefficients).toArray(float[][]::new)
                : old.coefficients;
        shifts = old == null ? newGrids(grids.length) : old.shifts;
        lifts = old == null ? newGrids(grids.length) : old.lifts;
        for (int i = 0; i < grids.length; i++) {
            grids[i].fillCoefficients(coefficients[i], weather, seconds, (float) shares[summed[i]]);
            grids[i].fillGrid(shifts[i], coefficients[i], WaveGrid.Pair.SHIFT);
            grids[i].fillGrid(lifts[i], coefficients[i], WaveGrid.Pair.LIFT);
        }
    }

    /** Near a shore the long waves are gone, and what was negligible beside them is not. */
    private boolean matters(int cascade, WeatherChange weather, double seconds) {
        return coast != null
                && cascade < GRIDS.size() - 1
                && weather.at(seconds, sea -> sea.spectrum().heights[cascade]) > NO_WAVES;
    }

    /** A cascade fades out just under the negligible, so that a change of weather makes no jump. */
    private static double summedShare(WeatherChange weather, double seconds, int cascade) {
        double own = weather.at(seconds, sea -> sea.spectrum().heights[cascade]);
        double all = weather.at(seconds, sea -> sea.spectrum().variance());
        return own > 0 ? Numbers.smoothstep(0.9 * NEGLIGIBLE, NEGLIGIBLE, own / all) : 0;
    }

    private static float[][] newGrids(int count) {
        return Stream.generate(WaveGrid::newGrid).limit(count).toArray(float[][]::new);
    }

    private synchronized float @Nullable [][] retire() {
        retired = true;
        VarHandle.storeStoreFence();
        return drifts;
    }

    /** Tells whether what this thread has read so far was sound. If not, another snapshot has taken the memory. */
    boolean wasIntact() {
        VarHandle.acquireFence();
        return !retired;
    }

    /** Once it is retired this returns grids that are not the drifts, and the reader will find that out. */
    private float[][] drifts() {
        if (!driftsSummed) {
            sumDrifts();
        }
        return Objects.requireNonNullElse(drifts, shifts);
    }

    private synchronized void sumDrifts() {
        if (!driftsSummed && !retired) {
            float[][] room = drifts == null ? newGrids(grids.length) : drifts;
            for (int i = 0; i < grids.length; i++) {
                grids[i].fillGrid(room[i], coefficients[i], WaveGrid.Pair.DRIFT);
            }
            drifts = room;
            driftsSummed = true;
        }
    }

    /** Writes the height at each of the first {@code count} places, and the three parts of its velocity if wanted. */
    void sample(double[] places, int count, double[] heights, double @Nullable [] velocities) {
        SurfBatch surf = surf(places, count);
        double[] rests = rests(places, count, surf);
        if (surf != null) {
            surf.findLevels(rests, velocities != null);
        }
        double[] pairs = sample(lifts, rests, surf, new double[rests.length]);
        for (int i = 0; i < count; i++) {
            heights[i] = pairs[2 * i];
        }
        if (velocities != null) {
            for (int i = 0; i < count; i++) {
                velocities[3 * i + 1] = pairs[2 * i + 1];
            }
            sample(drifts(), rests, surf, pairs);
            for (int i = 0; i < count; i++) {
                velocities[3 * i] = choppiness * pairs[2 * i];
                velocities[3 * i + 2] = choppiness * pairs[2 * i + 1];
            }
        }
        if (surf != null) {
            surf.addTo(heights, velocities);
        }
    }

    /** Returns the share of the long waves at a place that are the coast's trains. */
    double takeover(double x, double z) {
        if (coast == null) {
            return 0;
        }
        var surf = new Surf(coast);
        surf.moveTo(x, z, false);
        return surf.takeover();
    }

    /** Checks the places, and returns the coast's gains at them if there is one. */
    private @Nullable SurfBatch surf(double[] places, int count) {
        for (int i = 0; i < 2 * count; i++) {
            Numbers.finite(i % 2 == 0 ? "x" : "z", places[i]);
        }
        return coast == null ? null : new SurfBatch(coast, places, count);
    }

    void normals(double[] places, Vector3d[] normals) {
        SurfBatch surf = surf(places, normals.length);
        double[] rests = rests(places, normals.length, surf);
        double[] liftsAlongX = rates(lifts, rests, surf, 0);
        double[] liftsAlongZ = rates(lifts, rests, surf, 1);
        double[] shiftsAlongX = rates(shifts, rests, surf, 0);
        double[] shiftsAlongZ = rates(shifts, rests, surf, 1);
        if (surf != null) {
            surf.addSlopes(rests, SLOPE_SPAN, liftsAlongX, liftsAlongZ);
        }
        for (int i = 0; i < normals.length; i++) {
            normals[i] = normal(
                    liftsAlongX[2 * i],
                    liftsAlongZ[2 * i],
                    1 + choppiness * shiftsAlongX[2 * i],
                    choppiness * (shiftsAlongX[2 * i + 1] + shiftsAlongZ[2 * i]) / 2,
                    1 + choppiness * shiftsAlongZ[2 * i + 1]);
        }
    }

    /**
     * The slopes at a resting place are divided by how the shift stretches the water, which is the symmetric matrix of
     * {@code xx}, {@code xz} and {@code zz}. Where a crest folds over, an eigenvalue of that passes through 0, and would
     * turn the normal over. So the slope levels out toward such a crest, as it does on a round one.
     */
    private static Vector3d normal(double slopeX, double slopeZ, double xx, double xz, double zz) {
        double mean = (xx + zz) / 2;
        double skew = (xx - zz) / 2;
        double radius = Math.sqrt(skew * skew + xz * xz);
        double stretched = steepening(mean + radius);
        double pressed = steepening(mean - radius);
        double even = (stretched + pressed) / 2;
        double uneven = radius > 0 ? (stretched - pressed) / (2 * radius) : 0;
        double x = even * slopeX + uneven * (skew * slopeX + xz * slopeZ);
        double z = even * slopeZ + uneven * (xz * slopeX - skew * slopeZ);
        double steep = (x * x + z * z) / (STEEPEST * STEEPEST);
        return new Vector3d(-x, Math.sqrt(Math.sqrt(1 + steep * steep)), -z).normalize();
    }

    private static double steepening(double stretch) {
        return stretch > SHARPEST_CREST ? 1 / stretch : Math.max(stretch, 0) / (SHARPEST_CREST * SHARPEST_CREST);
    }

    /** Returns how fast some fields change along x, which is axis 0, or along z. */
    private double[] rates(float[][] fields, double[] rests, @Nullable SurfBatch surf, int axis) {
        double[] rates = sample(fields, moved(rests, axis, SLOPE_SPAN), surf, new double[rests.length]);
        double[] behind = sample(fields, moved(rests, axis, -SLOPE_SPAN), surf, new double[rests.length]);
        Arrays.setAll(rates, i -> (rates[i] - behind[i]) / (2 * SLOPE_SPAN));
        return rates;
    }

    private static double[] moved(double[] places, int axis, double metres) {
        double[] moved = places.clone();
        for (int i = axis; i < moved.length; i += 2) {
            moved[i] += metres;
        }
        return moved;
    }

    /** Finds the resting places of the water that is now at some places. */
    private double[] rests(double[] places, int count, @Nullable SurfBatch surf) {
        double[] rests = Arrays.copyOf(places, 2 * count);
        var shifted = new double[rests.length];
        for (int round = 0; round < ROUNDS; round++) {
            if (surf != null && round > 0) {
                surf.moveTo(rests);
            }
            sample(shifts, rests, surf, shifted);
            for (int i = 0; i < rests.length; i++) {
                rests[i] = places[i] - choppiness * shifted[i];
            }
        }
        return rests;
    }

    private double[] sample(float[][] fields, double[] rests, @Nullable SurfBatch surf, double[] pairs) {
        Arrays.fill(pairs, 0);
        for (int i = 0; i < grids.length; i++) {
            grids[i].add(fields[i], rests, surf == null ? null : surf.gains(summed[i]), pairs);
        }
        return pairs;
    }
}
