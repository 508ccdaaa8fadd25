package dev.swell.water;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/** The trains of waves that run over a seabed at one time, for both {@link Surf} and {@code coast.wgsl}. Immutable. */
final class Coast {
    /** Of swells, and as many of the wind's. In a change of weather that has more, the weakest fade out. */
    static final int MOST_OF_A_KIND = 3;

    /** The struct {@code WaterTrain}, which says what each part is. */
    record Train(
            Sines sets,
            Sines wander,
            Vector3dc shares,
            double amplitude,
            Vector3dc moved,
            double shoaling,
            double turn,
            double rate,
            double deepWavenumber,
            double refill) {
        static final Train NONE = new Train(Sines.NONE, Sines.NONE, new Vector3d(), 0, new Vector3d(), 0, 0, 0, 0, 0);
    }

    /** Four sines, by their turns in each of a train's periods and deep-water lengths, and their sizes. */
    private record Variation(Vector4dc rates, Vector4dc densities, Vector4dc sizes) {
        Variation(double... all) {
            this(four(all, 0), four(all, 4), four(all, 8));
        }

        private static Vector4dc four(double[] all, int first) {
            return new Vector4d(all[first], all[first + 1], all[first + 2], all[first + 3]);
        }

        Sines at(double seconds, SplittableRandom random, double period, double length, double direction) {
            return Sines.at(
                    seconds,
                    random,
                    rates.div(period, new Vector4d()),
                    densities.div(length, new Vector4d()),
                    direction,
                    sizes);
        }
    }

    // A swell comes in sets of long crests, and a wind's sea is short-crested. Sets vary the height, and wander the
    // phase.
    private static final Variation SWELL_SETS =
            new Variation(0.087, 0.149, 0.283, 0.431, 0.13, 0.37, 1.07, 2.63, 0.36, 0.23, 0.17, 0.12);
    private static final Variation SWELL_WANDER =
            new Variation(0.053, 0.127, 0.211, 0.337, 0.11, 0.31, 0.83, 2.17, 0.07, 0.04, 0.022, 0.008);
    private static final Variation WIND_SETS =
            new Variation(0.131, 0.223, 0.347, 0.463, 0.29, 0.47, 0.79, 1.51, 0.34, 0.27, 0.22, 0.15);
    private static final Variation WIND_WANDER =
            new Variation(0.097, 0.173, 0.269, 0.409, 0.23, 0.41, 0.67, 1.27, 0.15, 0.09, 0.05, 0.025);

    /** The lumps of a bore, in turns a second and a metre. */
    private static final Variation LUMPS =
            new Variation(0.11, 0.23, 0.37, 0.61, 0.047, 0.103, 0.197, 0.371, 0.45, 0.33, 0.24, 0.16);

    /** A train with less than this share of its kind's variance has none. That gives time to work out its field. */
    private static final double FAINTEST = 0.002;

    /** The share of a wind's long waves that its train takes over. The rest keeps the sea irregular. */
    private static final double MOVED_OF_WIND = 0.9;

    /** The significant height of what is left of each cascade is at most this share of the depth. */
    private static final Vector3dc HIGHEST_CHOP = new Vector3d(0.25, 0.2, 0.12);

    /** No crest in the surf is higher than so many significant heights, and no swash than so many of its run-ups. */
    private static final double HIGHEST_BREAKER = 1.8;

    private static final double HIGHEST_SWASH = 0.13;

    final Seabed seabed;
    final double openDepth;
    final Train[] trains;
    final TrainField[] fields;
    final Sines lumps;

    /** The most that is left of the height of each of the first three cascades, for each metre of depth. */
    final Vector3dc chopInDepth;

    /** Metres above the mean level that the surf stays under. */
    final double crest;

    /** A train, with its sea's variance in each of the first three cascades. */
    private record Weighted(WaveTrain train, Vector3dc variances) {
        double sum() {
            return variances.x() + variances.y() + variances.z();
        }

        Weighted times(double factor) {
            return new Weighted(train, variances.mul(factor, new Vector3d()));
        }
    }

    Coast(Seabed seabed, WeatherChange weather, double seconds) {
        this.seabed = seabed;
        SeaState target = weather.transition().target();
        openDepth = target.depth();
        List<Weighted> all = Stream.of(weather.unjoined(), weather.before(), weather.heading(), weather.after())
                .flatMap(sea -> sea.spectrum().trains.keySet().stream())
                .distinct()
                .sorted(WaveTrain.ORDER)
                .map(train -> new Weighted(train, variances(weather, seconds, train)))
                .toList();
        List<Weighted> kept = new ArrayList<>(strongest(all, false));
        kept.addAll(strongest(all, true));
        weather.after().spectrum().trains.reversed().keySet().forEach(train -> seabed.trains.foresee(train, openDepth));
        fields = kept.stream()
                .map(each -> seabed.trains.get(each.train, openDepth))
                .toArray(TrainField[]::new);

        var totals = new Vector3d(1e-30);
        kept.forEach(each -> totals.add(each.variances));
        trains = kept.stream()
                .map(each -> train(each, totals, target.seed(), seconds))
                .toArray(Train[]::new);
        lumps = LUMPS.at(seconds, new SplittableRandom(target.seed()), 1, 1, 0.7);
        var most = new Vector3d();
        for (int i = 0; i < 3; i++) {
            most.setComponent(i, Math.clamp(HIGHEST_CHOP.get(i) / (4 * Math.sqrt(totals.get(i))), 1 / openDepth, 1000));
        }
        chopInDepth = most;
        double swash = kept.stream()
                .mapToDouble(each -> 16 * each.sum() * Math.pow(Math.TAU / each.train.deepWavenumber(), 2))
                .sum();
        double height = 4 * Math.sqrt(totals.x + totals.y + totals.z);
        crest = Math.max(HIGHEST_BREAKER * height, HIGHEST_SWASH * Math.sqrt(Math.sqrt(swash)) + 0.5 * height);
    }

    private static Vector3dc variances(WeatherChange weather, double seconds, WaveTrain train) {
        var none = new double[Cascade.ALL.size()];
        var variances = new double[3];
        Arrays.setAll(
                variances, i -> weather.at(seconds, sea -> sea.spectrum().trains.getOrDefault(train, none)[i]));
        return new Vector3d(variances);
    }

    /** Each loses what the first that is left out has, so it leaves with no jump. Together they keep the variance. */
    private static List<Weighted> strongest(List<Weighted> all, boolean windy) {
        List<Weighted> kind = all.stream()
                .filter(each -> each.train.windy() == windy)
                .sorted(Comparator.comparingDouble(Weighted::sum).reversed())
                .toList();
        double total = kind.stream().mapToDouble(Weighted::sum).sum();
        double floor =
                Math.max(kind.size() > MOST_OF_A_KIND ? kind.get(MOST_OF_A_KIND).sum() : 0, FAINTEST * total);
        List<Weighted> kept = kind.stream().filter(each -> each.sum() > floor).toList();
        double left = kept.stream().mapToDouble(each -> each.sum() - floor).sum();
        return kept.stream()
                .map(each -> each.times((each.sum() - floor) / left * (total / each.sum())))
                .toList();
    }

    private Train train(Weighted weighted, Vector3dc totals, long seed, double seconds) {
        WaveTrain train = weighted.train;
        double wavenumber = train.deepWavenumber();
        var variances = new Vector3d(weighted.variances);
        var moved = new Vector3d(variances);
        for (int i = 0; i < 3 && train.windy(); i++) {
            // A cascade whose longest waves are much shorter than the train's goes on as chop.
            double longest = Cascade.ALL.get(i).longest() * Cascade.ALL.get(i).step();
            moved.setComponent(
                    i, moved.get(i) * MOVED_OF_WIND * (1 - Numbers.smoothstep(1, 2.5, longest / wavenumber)));
        }
        var random = new SplittableRandom(
                seed + 1000L * train.periodStep() + 2L * train.directionStep() + (train.windy() ? 1 : 0));
        double period = train.period();
        double length = Math.TAU / wavenumber;
        Sines sets = (train.windy() ? WIND_SETS : SWELL_SETS).at(seconds, random, period, length, train.direction());
        double rate = Phases.repeating(1 / period);
        return new Train(
                sets,
                (train.windy() ? WIND_WANDER : SWELL_WANDER).at(seconds, random, period, length, train.direction()),
                variances.div(totals),
                Math.sqrt(2 * (moved.x + moved.y + moved.z)),
                moved.div(totals),
                1
                        / (WaveTrain.shoaling(wavenumber, openDepth)
                                * Math.sqrt(1 + sets.sizes().lengthSquared() / 2)),
                Numbers.fract(random.nextDouble() + Phases.turns(rate, seconds)),
                rate,
                wavenumber,
                train.windy() ? 1 : 0);
    }
}
