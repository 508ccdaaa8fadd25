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

    /** Rounds of the search for the water that has been shifted to a place. Each cuts the error to about a quarter. */
    private static final int ROUNDS = 3;

    /** Metres to each side between which a slope is measured. */
    private static final double SLOPE_SPAN = 0.02;

    final double seconds;
    private final double choppiness;
    private final WaveGrid[] grids;
    private final float[][] coefficients;
    private final float[][] shifts;
    private final float[][] lifts;

    // Summed when a velocity is first asked for.
    private float @Nullable [][] drifts;
    private volatile boolean driftsSummed;
    private volatile boolean retired;

    /** Takes over the megabyte of memory of a {@code spent} one, if that suits, so that frames make no garbage. */
    Snapshot(WeatherChange weather, double seconds, @Nullable Snapshot spent) {
        this.seconds = seconds;
        choppiness = weather.at(seconds, WeatherChange.Sea::choppiness);
        // In a change of weather a cascade fades in or out, so that the change ends in just the sea that it names.
        double[] shares = IntStream.range(0, GRIDS.size())
                .mapToDouble(i -> weather.at(seconds, sea -> matters(sea.spectrum(), i) ? 1 : 0))
                .toArray();
        int[] summed =
                IntStream.range(0, GRIDS.size()).filter(i -> shares[i] > 0).toArray();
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

    private static boolean matters(Spectrum spectrum, int cascade) {
        return spectrum.heights[cascade] > NEGLIGIBLE * spectrum.variance();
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

    /** {@code pair} is room to work in. */
    double height(double x, double z, double[] pair) {
        rest(x, z, pair);
        sample(lifts, pair[0], pair[1], pair);
        return pair[0];
    }

    Vector3d normal(double x, double z, double[] pair) {
        rest(x, z, pair);
        double restX = pair[0];
        double restZ = pair[1];
        Vector3d alongX = point(restX + SLOPE_SPAN, restZ, pair).sub(point(restX - SLOPE_SPAN, restZ, pair));
        Vector3d alongZ = point(restX, restZ + SLOPE_SPAN, pair).sub(point(restX, restZ - SLOPE_SPAN, pair));
        Vector3d normal = alongZ.cross(alongX);
        // Where a crest folds over, the upper side counts.
        normal.y = Math.max(normal.y, 0.1 * SLOPE_SPAN * SLOPE_SPAN);
        return normal.normalize();
    }

    Vector3d velocity(double x, double z, double[] pair) {
        rest(x, z, pair);
        double restX = pair[0];
        double restZ = pair[1];
        sample(lifts, restX, restZ, pair);
        double rise = pair[1];
        sample(drifts(), restX, restZ, pair);
        return new Vector3d(choppiness * pair[0], rise, choppiness * pair[1]);
    }

    private Vector3d point(double restX, double restZ, double[] pair) {
        sample(lifts, restX, restZ, pair);
        double height = pair[0];
        sample(shifts, restX, restZ, pair);
        return new Vector3d(restX + choppiness * pair[0], height, restZ + choppiness * pair[1]);
    }

    /** Finds the resting place of the water that is now at x and z. */
    private void rest(double x, double z, double[] place) {
        place[0] = Numbers.finite("x", x);
        place[1] = Numbers.finite("z", z);
        for (int round = 0; round < ROUNDS; round++) {
            sample(shifts, place[0], place[1], place);
            place[0] = x - choppiness * place[0];
            place[1] = z - choppiness * place[1];
        }
    }

    private void sample(float[][] fields, double restX, double restZ, double[] pair) {
        pair[0] = 0;
        pair[1] = 0;
        for (int i = 0; i < grids.length; i++) {
            grids[i].add(fields[i], restX, restZ, pair);
        }
    }
}
