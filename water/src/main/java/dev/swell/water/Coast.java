package dev.swell.water;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The trains of waves that run over a seabed at one time, for both {@link Surf} and {@code coast.wgsl}. Immutable. */
final class Coast {
    /** Of swells, and as many of the wind's. In a change of weather that has more, the weakest fade out. */
    static final int MOST_OF_A_KIND = 3;

    /** The struct {@code WaterTrain}, which says what each part is. */
    record Train(Sines sets, Sines wander, Sea sea) {
        static final Train NONE =
                new Train(Sines.NONE, Sines.NONE, new Sea(new Vector3d(), 0, new Vector3d(), 0, 0, 0, 0, 0, 0, 0));
    }

    /** The struct {@code WaterTrainSea}. */
    record Sea(
            Vector3dc shares,
            double height,
            Vector3dc moved,
            double squared,
            double running,
            double deepWavenumber,
            double windy,
            double period,
            double rate,
            double turn) {}

    /**
     * The swell's share of the variance at which it and the wind's sea both run as trains. By half of that to each side
     * the lesser one is left in the cascades, as chop on the other. That halves the work.
     */
    private static final double EVEN_SWELL = 0.2;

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

    /** The first so many take variance over. */
    final int running;

    final Sines lumps;
    final Sines heaps;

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
        List<Weighted> swells = strongest(all, false);
        List<Weighted> winds = strongest(all, true);
        double swell = sum(swells) / (sum(swells) + sum(winds) + Double.MIN_NORMAL) / EVEN_SWELL;
        double ofSwells = Numbers.smoothstep(0.5, 1, swell);
        double ofWinds = MOVED_OF_WIND * (1 - Numbers.smoothstep(1, 1.5, swell));
        List<Weighted> kept = (ofSwells > 0 ? List.of(swells, winds) : List.of(winds, swells))
                .stream().flatMap(List::stream).toList();
        running = (ofSwells > 0 ? swells.size() : 0) + (ofWinds > 0 ? winds.size() : 0);
        weather.after().spectrum().trains.reversed().keySet().forEach(train -> seabed.trains.foresee(train, openDepth));
        fields = kept.stream()
                .map(each -> seabed.trains.get(each.train, openDepth))
                .toArray(TrainField[]::new);

        var totals = new Vector3d(1e-30);
        kept.forEach(each -> totals.add(each.variances));
        trains = kept.stream()
                .map(each -> train(each, each.train.windy() ? ofWinds : ofSwells, totals, target.seed(), seconds))
                .toArray(Train[]::new);
        var random = new SplittableRandom(target.seed());
        lumps = Variation.LUMPS.at(seconds, random, 1, 1, 0);
        heaps = Variation.HEAPS.at(seconds, random, 1, 1, 0);
        var most = new Vector3d();
        for (int i = 0; i < 3; i++) {
            most.setComponent(i, Math.clamp(HIGHEST_CHOP.get(i) / (4 * Math.sqrt(totals.get(i))), 1 / openDepth, 1000));
        }
        chopInDepth = most;
        double swash =
                Arrays.stream(trains).mapToDouble(each -> each.sea.running).sum();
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
        double total = sum(kind);
        double floor =
                Math.max(kind.size() > MOST_OF_A_KIND ? kind.get(MOST_OF_A_KIND).sum() : 0, FAINTEST * total);
        List<Weighted> kept = kind.stream().filter(each -> each.sum() > floor).toList();
        double left = kept.stream().mapToDouble(each -> each.sum() - floor).sum();
        return kept.stream()
                .map(each -> each.times((each.sum() - floor) / left * (total / each.sum())))
                .toList();
    }

    private static double sum(List<Weighted> trains) {
        return trains.stream().mapToDouble(Weighted::sum).sum();
    }

    /** Returns a train that takes over a share of its sea's long waves. */
    private Train train(Weighted weighted, double share, Vector3dc totals, long seed, double seconds) {
        WaveTrain train = weighted.train;
        double wavenumber = train.deepWavenumber();
        Vector3d moved = weighted.variances.mul(share, new Vector3d());
        for (int i = 0; i < 3 && train.windy(); i++) {
            // A cascade whose longest waves are much shorter than the train's goes on as chop.
            double longest = Cascade.ALL.get(i).longest() * Cascade.ALL.get(i).step();
            moved.setComponent(i, moved.get(i) * (1 - Numbers.smoothstep(1, 2.5, longest / wavenumber)));
        }
        double variance = moved.x + moved.y + moved.z;
        double rate = Phases.repeating(1 / train.period());
        double length = Math.TAU / wavenumber;
        var random = new SplittableRandom(
                seed + 1000L * train.periodStep() + 2L * train.directionStep() + (train.windy() ? 1 : 0));
        Variation ofSets = train.windy() ? Variation.WIND_SETS : Variation.SWELL_SETS;
        Variation ofWander = train.windy() ? Variation.WIND_WANDER : Variation.SWELL_WANDER;
        double fromSets = 1 + Sines.MEAN_SQUARE * ofSets.sizes().lengthSquared();
        return new Train(
                ofSets.at(seconds, random, 1 / rate, length, train.direction()),
                ofWander.at(seconds, random, 1 / rate, length, train.direction()),
                new Sea(
                        weighted.variances.div(totals, new Vector3d()),
                        4 * Math.sqrt(weighted.sum()),
                        moved.div(totals),
                        2 * variance / (train.openShoaling(openDepth) * fromSets),
                        16 * variance * length * length,
                        wavenumber,
                        train.windy() ? 1 : 0,
                        1 / rate,
                        rate,
                        Numbers.fract(random.nextDouble() + Phases.turns(rate, seconds))));
    }
}
