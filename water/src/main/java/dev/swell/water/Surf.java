package dev.swell.water;

import static dev.swell.water.Numbers.smoothstep;
import static org.joml.Math.lerp;

import java.util.Arrays;

/**
 * What a coast does to the surface at one place after another. It is {@code water_surf} of {@code surf.wgsl} without
 * the foam, and that file explains each step and constant. One thread uses it at a time.
 */
final class Surf {
    private static final double BORE_AMPLITUDE = 0.21;
    private static final double RIPENING = 0.45;
    private static final double SHARPEST_FRONT = 0.95;
    private static final double MOST_LEAN = 0.17;
    private static final double LUMP_HEIGHT = 0.2;
    private static final double LUMP_SHIFT = 2.5;
    private static final double HEAP_HEIGHT = 0.65;
    private static final double HEAPS_CARRIED = 0.8;
    private static final double LUMP_RUNUP = 0.13;
    private static final double HIGH_SET = 1.45;
    private static final double SET_UP = 0.12;
    private static final double GENTLE_DROP = 0.08;
    private static final double UPRUSH = 0.04;
    private static final double REFILLED_LONG = 0.015;
    private static final double REFILLED_SHORT = 0.12;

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
    private final double[] squared;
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
        for (int i = 0; i < readings.length; i++) {
            readings[i] = new TrainField.Reading();
        }
        squared = new double[readings.length];
        runups = new double[readings.length];
    }

    /** Finds the gains and the floor at a place, and all that {@link #findLevel} needs if {@code forLevel}. */
    void moveTo(double x, double z, boolean forLevel) {
        double past = map.past(x - map.x, z - map.z);
        squares = 0;
        if (past >= map.margin) {
            Arrays.fill(gains, 1);
            inside = 0;
            floor = Double.NEGATIVE_INFINITY;
            return;
        }
        map.read(x - map.x, z - map.z, ground);
        inside = past == 0 ? 1 : 1 - smoothstep(0, map.margin, past);
        open = Math.max(8 * ground.open - 7, 0);
        depth = Numbers.clamp(Math.max(ground.drop - GENTLE_DROP, 0) - ground.height, 0, coast.openDepth);
        floor = Math.min(ground.height, 0) - past;
        runupFourths = 0;
        Arrays.fill(gains, 0);
        for (int i = 0; i < readings.length; i++) {
            boolean runs = forLevel && i < coast.running;
            coast.fields[i].read(x - map.x, z - map.z, runs, readings[i]);
            arrive(i, coast.trains[i].sea(), readings[i], runs);
        }
        for (int i = 0; i < gains.length; i++) {
            double most = coast.chopInDepth.get(i) * depth;
            gains[i] = Math.sqrt(lerp(1, open * Numbers.clamp(gains[i], 0, most * most), inside));
        }
    }

    private void arrive(int i, Coast.Sea sea, TrainField.Reading at, boolean runs) {
        double overSill = sea.height() * at.overSill;
        double passed = at.gain * at.gain * limited(overSill * overSill);
        gains[0] += passed * (sea.shares().x() - sea.moved().x() * at.takeover);
        gains[1] += Math.max(passed, sea.windy() * REFILLED_LONG)
                * (sea.shares().y() - sea.moved().y() * at.takeover);
        gains[2] += Math.max(passed, sea.windy() * REFILLED_SHORT)
                * (sea.shares().z() - sea.moved().z() * at.takeover);
        if (runs) {
            double beach = at.runup * at.runup;
            squared[i] = sea.squared() * passed * at.takeover * WaveTrain.shoaling(sea.deepWavenumber(), depth);
            runups[i] = sea.running() * passed * at.takeover * beach * beach;
            squares += squared[i];
            runupFourths += runups[i];
        }
    }

    /** Returns the share of the long waves that the trains have taken over at the place that it was last moved to. */
    double takeover() {
        double taken = 0;
        double all = Double.MIN_NORMAL;
        for (int i = 0; i < readings.length; i++) {
            taken += coast.trains[i].sea().squared() * readings[i].takeover;
            all += coast.trains[i].sea().squared();
        }
        return inside * taken / all;
    }

    private static double limited(double times) {
        return 1 / Math.sqrt(1 + times * times);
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
        double ripening = 1 / (BORE_AMPLITUDE * depth + 1e-3);
        double lumpy = 10 * (squares * ripening * ripening - RIPENING * RIPENING);
        double lumps = lumpy > 0 ? coast.lumps.sum(x, z, ago) * Math.min(lumpy, 1) : 0;
        double surge = 0;
        for (int i = 0; i < coast.running; i++) {
            surge += squared[i] > 0 ? runups[i] * addTrain(i, x, z, ago, ripening, lumps) : 0;
        }
        double runup = Math.sqrt(Math.sqrt(runupFourths));
        double swash = runup * (1 + LUMP_RUNUP * lumps) * lerp(surge / (HIGH_SET * runupFourths + 1e-20), 1, SET_UP);
        double thickness = 0.2 + 0.4 * Math.min(ground.drop, 1);
        double sheet = swash - (1 - thickness) * Math.max(swash - Math.max(ground.height, 0), 0);
        double shown = open * Math.sqrt(inside);
        level = shown * (level + sheet * (1 - smoothstep(0, 0.8 * runup + 0.05, -ground.height)));
        flowX *= shown;
        flowZ *= shown;
    }

    /** Adds a train's wave, and returns how far up its swash is. */
    private double addTrain(int i, double x, double z, double ago, double ripening, double allLumps) {
        Coast.Train train = coast.trains[i];
        TrainField.Reading at = readings[i];
        double speed = 1 / Math.sqrt(at.slownessX * at.slownessX + at.slownessZ * at.slownessZ + 1e-6);
        double length = train.sea().period() * speed;
        double wavenumber = Math.TAU / length;

        double mean = Math.sqrt(squared[i]);
        double set = 1 + train.sets().sum(x, z, at.time + ago);
        double ripeness = mean * set * ripening;
        double lumps = allLumps * smoothstep(0.95, 1.25, ripeness);
        double crowding = squares * set * set * ripening * ripening;
        double amplitude = mean * set * Math.sqrt(Math.sqrt(limited(crowding * crowding))) * (1 + LUMP_HEIGHT * lumps);

        double skewing = amplitude / (amplitude + 0.67 * wavenumber * wavenumber * depth * depth * depth + 1e-9);
        double steepest = Numbers.clamp(1 - 0.75 * amplitude * wavenumber, 0.5, SHARPEST_FRONT);
        double sharpness = steepest * lerp(skewing, 1, smoothstep(0.5, 0.92, ripeness)) + 0.005;
        double lean = MOST_LEAN * (0.7 * smoothstep(0.45, 0.9, ripeness) + 0.3 * smoothstep(1, 1.5, ripeness));
        double age = Numbers.fract(train.sea().turn()
                - train.sea().rate() * (at.time + ago)
                + train.wander().sum(x, z, at.time + ago)
                + lean
                + LUMP_SHIFT * Math.min(amplitude + 0.2, 0.6) * lumps / length);
        double real = 1 - sharpness * Phases.sinOfTurns(age + 0.25);
        double imaginary = sharpness * Phases.sinOfTurns(age);
        double peak = -0.5 * Math.log(real * real + imaginary * imaginary);
        double saw = Math.atan(imaginary / real);
        double size = amplitude * (1 - 0.2 * sharpness * sharpness * sharpness);
        double wave = size / sharpness * (Phases.sinOfTurns(lean + 0.25) * peak + Phases.sinOfTurns(lean) * saw);
        level += wave;
        flowX += Numbers.GRAVITY * at.slownessX * wave;
        flowZ += Numbers.GRAVITY * at.slownessZ * wave;

        double behind = (age < 0.5 ? age : age - 1) * length;
        double heaped = smoothstep(1, 1.15, ripeness)
                * (1 - Math.abs(behind - amplitude) / Math.min(1 + 8 * amplitude, 0.3 * length));
        if (heaped > 0) {
            double carried = HEAPS_CARRIED * behind * speed;
            double heaps = coast.heaps.billows(x - carried * at.slownessX, z - carried * at.slownessZ, ago);
            level += HEAP_HEIGHT * amplitude * heaped * heaps;
        }
        return set * smoothstep(0, UPRUSH, age) * (1 - age * age);
    }
}
