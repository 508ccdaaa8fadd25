package dev.swell.water;

import static dev.swell.water.Numbers.smoothstep;

import java.util.Arrays;
import org.joml.Vector3dc;

/**
 * What a coast does to the surface at one place after another. It is {@code water_surf} of {@code surf.wgsl} without
 * the foam, and that file explains each step and constant. One thread uses it at a time.
 */
final class Surf {
    private static final double BORE_AMPLITUDE = 0.21;
    private static final double SHARPEST_FRONT = 0.95;
    private static final double MOST_LEAN = 0.17;
    private static final double LUMP_HEIGHT = 0.2;
    private static final double LUMP_SHIFT = 2.5;
    private static final double HIGH_SET = 1.6;
    private static final double SET_UP = 0.12;
    private static final double UPRUSH = 0.04;
    private static final double[] REFILLED = {0, 0.015, 0.12};

    /** What is left of the height of each of the first three cascades. The fourth goes with the third. */
    final double[] gains = new double[3];

    /** Metres that the trains and the swash add, and the least height that the surface may have. */
    double level;

    double floor;

    /** The velocity that they give the water along x and z. */
    double flowX;

    double flowZ;

    private final Coast coast;
    private final HeightMap map;
    private final HeightMap.Ground ground = new HeightMap.Ground();
    private final TrainField.Reading[] readings;
    private final double[] amplitudes;
    private final double[] runups;
    private double inside;
    private double open;
    private double depth;
    private double squares;
    private double runupFourths;

    Surf(Coast coast) {
        this.coast = coast;
        map = coast.seabed.map;
        readings = new TrainField.Reading[coast.trains.length];
        Arrays.setAll(readings, _ -> new TrainField.Reading());
        amplitudes = new double[readings.length];
        runups = new double[readings.length];
    }

    /** Finds the gains and the floor at a place, and all that {@link #findLevel} needs if {@code forLevel}. */
    void moveTo(double x, double z, boolean forLevel) {
        double past = map.past(x - map.x, z - map.z);
        squares = 0;
        if (past >= map.margin) {
            Arrays.fill(gains, 1);
            floor = Double.NEGATIVE_INFINITY;
            return;
        }
        map.read(x - map.x, z - map.z, ground);
        inside = 1 - smoothstep(0, map.margin, past);
        open = Math.max(8 * ground.open - 7, 0);
        depth = Math.clamp(ground.drop - ground.height, 0, coast.openDepth);
        floor = Math.min(ground.height, 0) - past;
        runupFourths = 0;
        Arrays.fill(gains, 0);
        for (int i = 0; i < readings.length; i++) {
            coast.fields[i].read(x - map.x, z - map.z, forLevel, readings[i]);
            arrive(i, coast.trains[i], readings[i]);
        }
        for (int i = 0; i < gains.length; i++) {
            double most = coast.chopInDepth.get(i) * depth;
            gains[i] = Math.sqrt(Numbers.mix(1, open * Math.clamp(gains[i], 0, most * most), inside));
        }
    }

    private void arrive(int i, Coast.Train train, TrainField.Reading at) {
        double height = Math.sqrt(8) * train.amplitude();
        double gain = at.gain * limited(height * at.overSill);
        Vector3dc shares = train.shares();
        for (int k = 0; k < gains.length; k++) {
            double left = shares.get(k) - train.moved().get(k) * at.takeover;
            gains[k] += Math.max(gain * gain, train.refill() * REFILLED[k]) * left;
        }
        double own = gain * Math.sqrt(at.takeover);
        amplitudes[i] = train.amplitude() * own * train.shoaling() * WaveTrain.shoaling(train.deepWavenumber(), depth);
        double runup = at.runup * at.runup * height * own * Math.TAU / train.deepWavenumber();
        runups[i] = runup * runup;
        squares += amplitudes[i] * amplitudes[i];
        runupFourths += runups[i];
    }

    /** Returns the share of the long waves that the trains have taken over at the place that it was last moved to. */
    double takeover() {
        double taken = 0;
        double all = Double.MIN_NORMAL;
        for (int i = 0; i < readings.length; i++) {
            double variance = coast.trains[i].amplitude() * coast.trains[i].amplitude();
            taken += variance * readings[i].takeover;
            all += variance;
        }
        return inside * taken / all;
    }

    private static double limited(double share) {
        return 1 / Math.sqrt(Math.sqrt(1 + share * share * share * share));
    }

    /** Finds the level and the flow at the place that it was last moved to, as they were so many seconds ago. */
    void findLevel(double worldX, double worldZ, double ago) {
        level = 0;
        flowX = 0;
        flowZ = 0;
        if (squares * open < 1e-10) {
            return;
        }
        double x = worldX - map.x;
        double z = worldZ - map.z;
        double highest = BORE_AMPLITUDE * depth + 1e-3;
        double lumps = coast.lumps.sum(x, z, ago);
        double surge = 0;
        for (int i = 0; i < readings.length; i++) {
            if (amplitudes[i] > 0) {
                surge += runups[i] * addTrain(coast.trains[i], readings[i], amplitudes[i], x, z, ago, highest, lumps);
            }
        }
        double runup = Math.sqrt(Math.sqrt(runupFourths));
        double swash = runup * Numbers.mix(surge / (HIGH_SET * runupFourths + 1e-20), 1, SET_UP);
        double thickness = 0.2 + 0.4 * Math.min(ground.drop, 1);
        double sheet = swash - (1 - thickness) * Math.max(swash - Math.max(ground.height, 0), 0);
        double shown = open * Math.sqrt(inside);
        level = shown * (level + sheet * (1 - smoothstep(0, 0.8 * runup + 0.05, -ground.height)));
        flowX *= shown;
        flowZ *= shown;
    }

    /** Adds a train's wave, and returns how far up its swash is. */
    private double addTrain(
            Coast.Train train,
            TrainField.Reading at,
            double mean,
            double x,
            double z,
            double ago,
            double highest,
            double lumps) {
        double set = 1 + train.sets().sum(x, z, at.time + ago);
        double ripeness = mean * set / highest;
        double broken = smoothstep(0.95, 1.25, ripeness);
        double amplitude =
                mean * set * limited(Math.sqrt(squares) * set / highest) * (1 + LUMP_HEIGHT * broken * lumps);
        double density = train.rate() * Math.sqrt(at.slownessX * at.slownessX + at.slownessZ * at.slownessZ) + 1e-4;
        double wavenumber = Math.TAU * density;

        double skewing = 0.75 * amplitude / (wavenumber * wavenumber * depth * depth * depth + 1e-6);
        double steepest = Math.clamp(1 - 0.75 * amplitude * wavenumber, 0.5, SHARPEST_FRONT);
        double sharpness =
                steepest * Numbers.mix(skewing / (skewing + 0.5), 1, smoothstep(0.55, 1.05, ripeness)) + 0.005;
        double lean = MOST_LEAN * smoothstep(0.45, 1.15, ripeness);
        double turn = train.turn()
                - train.rate() * (at.time + ago)
                + train.wander().sum(x, z, at.time + ago)
                + lean
                + LUMP_SHIFT * Math.min(amplitude + 0.2, 0.6) * broken * lumps * density;
        double real = 1 - sharpness * Phases.sinOfTurns(turn + 0.25);
        double imaginary = sharpness * Phases.sinOfTurns(turn);
        double peak = -0.5 * Math.log(real * real + imaginary * imaginary);
        double saw = Math.atan(imaginary / real);
        double wave = amplitude
                / (sharpness * (1 + 0.25 * sharpness * sharpness * sharpness))
                * (Phases.sinOfTurns(lean + 0.25) * peak + Phases.sinOfTurns(lean) * saw);
        level += wave;
        flowX += Numbers.GRAVITY * at.slownessX * wave;
        flowZ += Numbers.GRAVITY * at.slownessZ * wave;

        double age = Numbers.fract(turn);
        return set * smoothstep(0, UPRUSH, age) * (1 - age * age);
    }
}
