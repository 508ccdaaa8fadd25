package dev.swell.effects.sea;

import dev.swell.host.Data;
import dev.swell.host.Frame;
import dev.swell.host.Stage;
import java.util.List;

/** Sizes the textures of {@code scouts.wgsl} and {@code images.wgsl} for a frame. */
final class Scouting {
    /** An eye this many metres from the queried surface is surely on that side of the drawn one, wakes and all. */
    private static final double CLEAR_OF_WATER = 0.95;

    /** Pixels between scouts, and the rows below which a picture has them twice as close. */
    private static final int SPACING = 4;

    private static final int SMALL_PICTURE = 300;

    /** The solids' images then take 425 MB. A larger picture shares each texel among several pixels. */
    private static final long MOST_PIXELS = 8192 * 4320;

    private Scouting() {}

    /** The eye is {@code clearance} metres above the water. */
    static void write(Stage stage, double clearance) {
        Frame frame = stage.frame();
        int step = 1;
        while (Math.max(columns(frame, step), rows(frame, step)) > stage.maxTextureSide() / 3
                || (long) frame.width() * frame.height() > MOST_PIXELS * step * step) {
            step++;
        }
        stage.resize("images", 3 * columns(frame, step), 3 * rows(frame, step));
        int spacing = step * (frame.height() < SMALL_PICTURE ? SPACING / 2 : SPACING);
        for (String grid : List.of("clearances", "scouts", "sprays")) {
            stage.resize(grid, frame.width() / spacing + 2, frame.height() / spacing + 2);
        }
        boolean sure = Math.abs(clearance) >= CLEAR_OF_WATER;
        if (sure) {
            stage.skip("wet_lens");
        }
        Data data = stage.data("scouting");
        data.field("small_image").set(columns(frame, step), rows(frame, step));
        data.field("spacing").set(spacing);
        data.field("image_step").set(step);
        data.field("side").set(sure ? Math.signum(clearance) : 0);
    }

    /** Returns the width of an image in the water. */
    private static int columns(Frame frame, int step) {
        return Math.ceilDiv(frame.width(), 3 * step);
    }

    private static int rows(Frame frame, int step) {
        return Math.ceilDiv(frame.height(), 2 * step);
    }
}
