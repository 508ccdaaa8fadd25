package dev.swell.effects.internal;

import dev.swell.effects.world.Camera;
import dev.swell.host.Data;
import dev.swell.host.Frame;
import dev.swell.host.Stage;
import dev.swell.internal.RippleStore;

/** The Java side of {@code scenery/discs.wgsl}, for one frame. */
public final class Discs {
    private static final int TILES = 24 * 24;

    /** Room for an effect's own discs, so that they do not double the room for a power of two of ripples. */
    private static final int SPARE = 512;

    /** Up to this many discs the sheet has all the rows that it is asked for. */
    private static final int CROWD = 1024;

    private static final int LEAST_ROWS = 360;

    private final Data array;
    private int next;

    /**
     * Makes room for discs, which must then all be added.
     *
     * @param camera sees the sheet
     * @param rows the sheet's height in texels; a crowd of discs, in which no single one stands out, gets fewer
     */
    public Discs(Stage stage, Camera camera, int rows, int count) {
        this(stage, camera, rows, count, 0);
    }

    /** Does the same for a shader whose {@code disc_at} gives {@code more} discs after those that are added. */
    public Discs(Stage stage, Camera camera, int rows, int added, int more) {
        int count = added + more;
        stage.resize("discs", roomFor(added));
        stage.resize("disc_bits", TILES * (roomFor(count) / Integer.SIZE));
        if (count == 0) {
            stage.skip("sort_discs");
        } else {
            stage.dispatch("sort_discs", TILES, Math.ceilDiv(count, Integer.SIZE), 1);
        }

        Frame frame = stage.frame();
        int height = count <= CROWD ? rows : Math.max(Math.min(rows, LEAST_ROWS), rows / 2);
        int most = stage.maxTextureSide();
        height = Math.clamp((long) most * frame.height() / frame.width(), 1, Math.min(height, most));
        int width = (int) Math.min(most, Math.ceilDiv((long) height * frame.width(), frame.height()));
        stage.resize("disc_sums", width, height);
        if (count > Integer.SIZE * stage.constant("SLICE_WORDS")) {
            stage.resize("crowd_sums", width * height);
            stage.dispatch("sum_crowd", width, height, 1);
        } else {
            stage.skip("sum_crowd");
        }
        Data sheet = stage.data("sheet");
        camera.write(sheet.field("camera"));
        sheet.field("size").set(width, height);
        sheet.field("count").set(count);
        array = stage.data("discs");
    }

    /** Returns a length for a buffer of so many discs, which seldom changes. */
    public static int roomFor(int count) {
        return RippleStore.roomFor(count - SPARE) + SPARE;
    }

    /** Adds a disc, with the four numbers of its shape. */
    public void add(double x, double z, double reach, double... shape) {
        Data disc = array.at(next++);
        disc.field("centre").set(x, z);
        disc.field("reach").set(reach);
        disc.field("shape").set(shape);
    }
}
