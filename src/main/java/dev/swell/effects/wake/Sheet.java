package dev.swell.effects.wake;

import dev.swell.effects.internal.simulation.Capacity;
import dev.swell.host.Data;
import dev.swell.host.Frame;
import dev.swell.host.Stage;

/** The Java side of {@code sheet.wgsl} and {@code sums.wgsl}: lays out the nodes, and sizes the passes over them. */
final class Sheet {
    /** Nodes from one ring to the next, for up to {@link #FEW} ripples. */
    private static final double NODES_FOR_FEW = 11;

    private static final double FEW = 2048;
    private static final double LEAST_NODES = 6.5;

    /** Nodes from one ring to the next where ripples fall in step, and their amplitudes add up to 1. */
    private static final double NODES_IN_STEP = 1.3;

    /** The slope that each unit of the parameter {@code noise} gives the rings, which squeezes them. */
    private static final double SLOPE_PER_NOISE = 0.75;

    /** About the rings' spacing across the picture, as a share of the focal length, where it is least. */
    private static final double RING_WIDTH = 0.07;

    /** Their spacing down the picture, as a share of the way from the horizon. */
    private static final double RING_HEIGHT = 0.028;

    /** These keep a very large picture's buffers within WebGPU's limits. */
    private static final int MOST_COLUMNS = 2048;

    private static final int MOST_CLOSE_ROWS = 1000;

    /** Interpolation reads one node before a pixel and two after it; one more on each side allows for rounding. */
    private static final int NODES_BEFORE = 2;

    private static final int NODES_AFTER = 4;

    private Sheet() {}

    /**
     * Sets a frame up.
     *
     * @param focalLength the camera's, in pixels
     * @param horizon pixels from the top of the picture
     * @param trains how many ripples are alive
     * @param totalAmplitude the sum of theirs
     */
    static void lay(Stage stage, double focalLength, double horizon, int trains, double totalAmplitude) {
        Frame frame = stage.frame();
        double nodesPerRing =
                nodesPerRing(trains, totalAmplitude, stage.settings().number("noise"));
        double spacing =
                Math.max(Math.max(1, (double) frame.width() / MOST_COLUMNS), RING_WIDTH * focalLength / nodesPerRing);
        double closeRows = Math.min(nodesPerRing / RING_HEIGHT, MOST_CLOSE_ROWS);
        double top = Math.floor(horizon) - 0.5 - NODES_BEFORE;
        double down = frame.height() - top;
        double rows = Math.min(down, closeRows) + closeRows * Math.log(Math.max(down / closeRows, 1));
        int bandColumns = (int) stage.constant("BAND.x");
        int bandRows = (int) stage.constant("BAND.y");
        int bandsAcross = Math.ceilDiv((int) (frame.width() / spacing) + NODES_BEFORE + NODES_AFTER, bandColumns);
        int bandsDown = Math.ceilDiv((int) rows + NODES_AFTER, bandRows);

        Data sheet = stage.data("sheet");
        sheet.field("first").set(0.5 - NODES_BEFORE * spacing, top);
        sheet.field("spacing").set(spacing);
        sheet.field("close_rows").set(closeRows);
        sheet.field("bands").set(bandsAcross, bandsDown);

        int sharpWords = (int) stage.constant("SHARP_WORDS");
        int slices = (int) stage.constant("SLICES");
        int crowd = trains - Integer.SIZE * sharpWords;
        int words = crowd > 0
                ? sharpWords + slices * Math.ceilDiv(crowd, Integer.SIZE * slices)
                : Math.max(1, Math.ceilDiv(trains, Integer.SIZE));
        sheet.field("words").set(words);
        stage.resize("trains", Capacity.roomFor(trains));
        stage.dispatch("age_ripples", Math.max(1, trains), 1, 1);
        stage.resize("band_bits", Capacity.roomFor((bandsAcross + bandsDown) * words));
        stage.dispatch("sort_trains", bandsAcross + bandsDown, words, 1);
        if (crowd > 0) {
            stage.resize("crowd", Capacity.roomFor(bandsAcross * bandColumns * bandsDown * bandRows));
            stage.dispatch("sum_crowd", bandsAcross * bandColumns, bandsDown, 1);
        } else {
            stage.skip("sum_crowd");
        }
    }

    /**
     * The more ripples there are, the less each ring shows, and the fewer nodes it needs. But ripples that fall in step
     * cover all but thin lines of water. A ring's profile is a fourth power, so the lines narrow with the fourth root
     * of the amplitude. The result changes smoothly, so that the picture does too.
     */
    private static double nodesPerRing(int trains, double totalAmplitude, double noise) {
        double scattered = NODES_FOR_FEW * Math.pow(Math.min(FEW / trains, 1), 0.25);
        double inStep = NODES_IN_STEP * Math.pow(totalAmplitude, 0.25);
        double squeeze = Math.hypot(1, SLOPE_PER_NOISE * noise);
        return squeeze * Math.max(Math.max(scattered, inStep), LEAST_NODES);
    }
}
