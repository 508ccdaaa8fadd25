package dev.swell.water;

import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** The variance of height, in square metres, that a sea state gives to each mode of each cascade. Immutable. */
final class Spectrum {
    /** Modes with fewer waves than this to a side are far apart for their spectrum, which is averaged around them. */
    private static final int COARSE = 10;

    private static final int SUBSAMPLES = 4;

    /** The most of a real sea's mean square slope that the cascades hold. The rest is finer than they are. */
    private static final double RESOLVED_SLOPES = 0.85;

    /** A swell's standard deviations: of its frequency as a share, and of its direction in radians. */
    private static final double SWELL_BANDWIDTH = 0.07;

    private static final double SWELL_SPREAD = 0.13;

    /** A swell breaks where its significant height passes about this share of the depth. */
    private static final double HIGHEST_SWELL = 0.5;

    /**
     * And a whole sea at this share (Thornton and Guza, 1982). The bed is then 6.7 standard deviations down, where one
     * trough in several thousand million would reach.
     */
    private static final double HIGHEST_SEA = 0.6;

    /** Square metres of variance. */
    private static final double NO_WAVES = 1e-12;

    final float[] variances;

    /** For each cascade, the variance of height. */
    final double[] heights = new double[Cascade.ALL.size()];

    /** For each cascade, the mean square slope. */
    final double[] slopes = new double[Cascade.ALL.size()];

    /** The part of the last cascade's mean square slope that lies past the common reach. */
    final double finestSlopes;

    /** The radians a metre of the waves, weighted by their variance. */
    final double meanWavenumber;

    /** For each train that stands for a part of this over a seabed, that part's variance in each cascade. */
    final SortedMap<WaveTrain, double[]> trains = new TreeMap<>(WaveTrain.ORDER);
    /** The metres along x and z that a group of waves goes in a period, half a wavelength, weighted in the same way. */
    final Vector2dc groupTravel;

    private Spectrum(float[] variances) {
        this.variances = variances;
        var wavenumbers = new double[1];
        var finest = new double[1];
        var travel = new Vector2d();
        for (int i = 0; i < heights.length; i++) {
            int at = i;
            Cascade cascade = Cascade.ALL.get(i);
            cascade.forEachMode((mode, n, m) -> {
                double slope = variances[mode] * cascade.step() * cascade.step() * (n * n + m * m);
                heights[at] += variances[mode];
                slopes[at] += slope;
                wavenumbers[0] += variances[mode] * cascade.step() * Math.sqrt(n * n + m * m);
                double halfWaves = variances[mode] * cascade.size() / (2 * (n * n + m * m));
                travel.add(halfWaves * cascade.x(n, m), halfWaves * cascade.z(n, m));
                finest[0] += n * n + m * m > Cascade.COMMON_REACH * Cascade.COMMON_REACH ? slope : 0;
            });
        }
        finestSlopes = finest[0];
        meanWavenumber = variance() > 0 ? wavenumbers[0] / variance() : 0;
        groupTravel = variance() > 0 ? travel.div(variance()) : travel;
    }

    /** Makes the sum of some spectra, each times its share. */
    Spectrum(List<Spectrum> parts, double[] shares) {
        variances = new float[Cascade.MODES];
        double finest = 0;
        double wavenumbers = 0;
        var travel = new Vector2d();
        for (int i = 0; i < shares.length; i++) {
            Spectrum part = parts.get(i);
            float share = (float) shares[i];
            for (int mode = 0; mode < variances.length; mode++) {
                variances[mode] += share * part.variances[mode];
            }
            for (int cascade = 0; cascade < heights.length; cascade++) {
                heights[cascade] += share * part.heights[cascade];
                slopes[cascade] += share * part.slopes[cascade];
            }
            part.trains.forEach((train, own) -> addTrain(train, own, share));
            finest += share * part.finestSlopes;
            wavenumbers += share * part.variance() * part.meanWavenumber;
            travel.fma(share * part.variance(), part.groupTravel);
        }
        finestSlopes = finest;
        meanWavenumber = variance() > 0 ? wavenumbers / variance() : 0;
        groupTravel = variance() > 0 ? travel.div(variance()) : travel;
    }

    static Spectrum of(SeaState state) {
        var variances = new float[Cascade.MODES];
        WindSea sea = WindSea.of(state);
        double smoothing = smoothing(sea, RESOLVED_SLOPES * meanSquareSlope(state.windSpeed()));
        for (Cascade cascade : Cascade.ALL) {
            addWind(variances, cascade, sea, smoothing, state.direction());
        }
        var whole = new Spectrum(variances);
        double[] ofWind = whole.heights;
        if (state.swell.height() > 0) {
            addSwell(variances, state.swell, state.depth());
            whole = new Spectrum(variances);
            double[] ofSwell = whole.heights.clone();
            Arrays.setAll(ofSwell, i -> Math.max(ofSwell[i] - ofWind[i], 0));
            whole.addTrain(WaveTrain.ofSwell(state), ofSwell, 1);
        }
        whole.addTrain(WaveTrain.ofWind(state), ofWind, 1);
        double most = Math.pow(HIGHEST_SEA * state.depth() / 4, 2);
        return whole.variance() <= most ? whole : new Spectrum(List.of(whole), new double[] {most / whole.variance()});
    }

    private void addTrain(WaveTrain train, double[] own, double share) {
        if (share * Arrays.stream(own).sum() > NO_WAVES) {
            double[] sums = trains.computeIfAbsent(train, _ -> new double[own.length]);
            Arrays.setAll(sums, i -> sums[i] + share * own[i]);
        }
    }

    /** Returns the mean square slope of a real sea, with waves of every size (Cox and Munk, 1954). */
    static double meanSquareSlope(double wind) {
        return 0.003 + 0.00512 * wind;
    }

    double variance() {
        return Arrays.stream(heights).sum();
    }

    /**
     * JONSWAP's tail is too steep for a light wind. Returns the length, in metres, of a blur that brings the mean square
     * slope down to a limit.
     */
    private static double smoothing(WindSea sea, double limit) {
        Cascade last = Cascade.ALL.getLast();
        double ratio = 1.05;
        double first = Cascade.ALL.getFirst().step();
        var slopes = new double[(int) (Math.log(last.step() * last.reach() / first) / Math.log(ratio))];
        var wavenumbers = new double[slopes.length];
        for (int i = 0; i < slopes.length; i++) {
            double k = first * Math.pow(ratio, i + 0.5);
            wavenumbers[i] = k;
            slopes[i] = k * k * density(sea, k) * k * Math.log(ratio);
        }
        double least = 0;
        double most = 1;
        for (int halving = 0; halving < 24; halving++) {
            double length = (least + most) / 2;
            double sum = 0;
            for (int i = 0; i < slopes.length; i++) {
                sum += slopes[i] * blurred(wavenumbers[i], length);
            }
            least = sum > limit ? length : least;
            most = sum > limit ? most : length;
        }
        return least;
    }

    private static double blurred(double k, double length) {
        return 1 / (1 + k * k * length * length);
    }

    /** Returns the variance for each radian a metre. */
    private static double density(WindSea sea, double k) {
        double frequency = Phases.frequency(k, sea.depth());
        double groupSpeed = (Phases.frequency(1.001 * k, sea.depth()) - frequency) / (0.001 * k);
        return sea.density(frequency) * groupSpeed;
    }

    /** The waves of one length: the variance of a mode that runs with the wind, and how fast it falls to each side. */
    private record Ring(double downwind, double concentration) {
        static Ring of(WindSea sea, double smoothing, double k, double step) {
            double concentration = sea.concentration(Phases.frequency(k, sea.depth()));
            double around = Math.TAU * bessel(concentration) * Math.exp(-concentration);
            return new Ring(density(sea, k) * blurred(k, smoothing) * step * step / (k * around), concentration);
        }

        double at(double cosine) {
            return downwind * Math.exp(concentration * (cosine - 1));
        }

        /** The modified Bessel function of order 0, by its series. */
        private static double bessel(double x) {
            double sum = 1;
            double term = 1;
            for (int i = 1; i < 16; i++) {
                term *= x * x / (4.0 * i * i);
                sum += term;
            }
            return sum;
        }
    }

    private static void addWind(float[] variances, Cascade cascade, WindSea sea, double smoothing, double direction) {
        double windU = cascade.size() * cascade.u(Math.sin(direction), Math.cos(direction));
        double windV = cascade.size() * cascade.v(Math.sin(direction), Math.cos(direction));
        double step = cascade.step();
        var rings = new Ring[cascade.reach() * cascade.reach() + 1];
        cascade.forEachMode((mode, n, m) -> {
            int squared = n * n + m * m;
            if (cascade.first() == 0 && squared < COARSE * COARSE) {
                for (int row = 0; row < SUBSAMPLES; row++) {
                    for (int column = 0; column < SUBSAMPLES; column++) {
                        double u = n + (column + 0.5) / SUBSAMPLES - 0.5;
                        double v = m + (row + 0.5) / SUBSAMPLES - 0.5;
                        double waves = Math.sqrt(u * u + v * v);
                        Ring ring = Ring.of(sea, smoothing, step * waves, step / SUBSAMPLES);
                        variances[mode] += (float) ring.at((u * windU + v * windV) / waves);
                    }
                }
                return;
            }
            double waves = Math.sqrt(squared);
            if (rings[squared] == null) {
                rings[squared] = Ring.of(sea, smoothing, step * waves, step);
            }
            variances[mode] = (float) rings[squared].at((n * windU + m * windV) / waves);
        });
    }

    private static void addSwell(float[] variances, SeaState.Swell swell, double depth) {
        var shares = new double[variances.length];
        double x = Math.sin(swell.direction());
        double z = Math.cos(swell.direction());
        // No swell is short enough for the last cascade.
        for (Cascade cascade : Cascade.ALL.subList(0, Cascade.ALL.size() - 1)) {
            cascade.forEachMode((mode, n, m) -> {
                double waves = Math.sqrt(n * n + m * m);
                double cosine = (cascade.x(n, m) * x + cascade.z(n, m) * z) / waves;
                if (cosine > 0.5) {
                    double frequency = Phases.frequency(cascade.step() * waves, depth);
                    double offPeak = (frequency * swell.period() / Math.TAU - 1) / SWELL_BANDWIDTH;
                    double astray = (1 - cosine) / (SWELL_SPREAD * SWELL_SPREAD);
                    shares[mode] = cascade.step() * cascade.step() * Math.exp(-offPeak * offPeak / 2 - astray);
                }
            });
        }
        double height = Math.min(swell.height(), HIGHEST_SWELL * depth);
        double scale = height * height / 16 / Arrays.stream(shares).sum();
        for (int mode = 0; mode < shares.length; mode++) {
            variances[mode] += (float) (scale * shares[mode]);
        }
    }
}
