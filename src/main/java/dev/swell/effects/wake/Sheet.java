package dev.swell.effects.wake;

import dev.swell.host.Data;
import dev.swell.host.Frame;
import dev.swell.host.Stage;
import dev.swell.internal.RippleStore;

/** The Java side of {@code sheet.wgsl} and {@code sums.wgsl}: lays out the nodes, and sizes the passes over them. */
final class Sheet {
    /** Nodes from one ring to the next. The more ripples there are, the less each ring shows, and the fewer it gets. */
    private static final double MOST_NODES_PER_RING = 20;

    private static final double LEAST_NODES_PER_RING = 6;

    /** The count of ripples from which the nodes draw apart. */
    private static final double THINNING_FROM = 512;

    /** The noise squeezes the rings. This is the share of nodes that each unit of it adds. */
    private static final double NODES_PER_NOISE = 0.4;

    /** The rings' spacing across the picture, as a share of the focal length, where it is least. */
    private static final double RING_WIDTH = 0.064;

    /** Their spacing down the picture, as a share of the way from the horizon. */
    private static final double RING_HEIGHT = 0.032;

    /** Keeps a very wide picture's buffers within WebGPU's limits. */
    private static final int MOST_COLUMNS = 2048;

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
     */
    static void lay(Stage stage, double focalLength, double horizon, int trains) {
        Frame frame = stage.frame();
        double nodesPerRing = Math.clamp(
                        MOST_NODES_PER_RING * Math.pow(THINNING_FROM / trains, 0.25),
                        LEAST_NODES_PER_RING,
                        MOST_NODES_PER_RING)
                * (1 + NODES_PER_NOISE * stage.settings().number("noise"));
        double spacing =
                Math.max(Math.max(1, (double) frame.width() / MOST_COLUMNS), RING_WIDTH * focalLength / nodesPerRing);
        double closeRows = nodesPerRing / RING_HEIGHT;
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

        int words = Math.max(1, Math.ceilDiv(trains, Integer.SIZE));
        stage.resize("trains", RippleStore.roomFor(trains));
        stage.dispatch("age_ripples", Math.max(1, trains), 1, 1);
        stage.resize("band_bits", RippleStore.roomFor((bandsAcross + bandsDown) * words));
        stage.dispatch("sort_trains", bandsAcross + bandsDown, words, 1);
        if (words > stage.constant("SHARP_WORDS")) {
            stage.resize("crowd", RippleStore.roomFor(bandsAcross * bandColumns * bandsDown * bandRows));
            stage.dispatch("sum_crowd", bandsAcross * bandColumns, bandsDown, 1);
        } else {
            stage.skip("sum_crowd");
        }
    }
}
