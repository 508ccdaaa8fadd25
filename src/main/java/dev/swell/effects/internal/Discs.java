package dev.swell.effects.internal;

import dev.swell.effects.world.Camera;
import dev.swell.host.Data;
import dev.swell.host.Frame;
import dev.swell.host.Stage;
import dev.swell.host.input.Ripple;

/** The Java side of {@code scenery/discs.wgsl}, for one frame. */
public final class Discs {
    private static final int TILES = 24 * 24;
    private static final int LEAST_CAPACITY = 512;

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
        int capacity = Math.max(LEAST_CAPACITY, 2 * Integer.highestOneBit(count));
        if (count > Ripple.MAX_ALIVE / 2) {
            capacity = Ripple.MAX_ALIVE + LEAST_CAPACITY;
        }
        stage.resize("discs", capacity);
        stage.resize("disc_bits", TILES * capacity / Integer.SIZE);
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
        Data sheet = stage.data("sheet");
        camera.write(sheet.field("camera"));
        sheet.field("size").set(width, height);
        sheet.field("count").set(count);
        array = stage.data("discs");
    }

    /** Adds a disc, with the four numbers of its shape. */
    public void add(double x, double z, double reach, double... shape) {
        Data disc = array.at(next++);
        disc.field("centre").set(x, z);
        disc.field("reach").set(reach);
        disc.field("shape").set(shape);
    }
}
