package dev.swell.effects.sea;

import dev.swell.host.Data;
import dev.swell.host.Frame;
import dev.swell.host.Stage;
import java.util.List;

/** Sizes the textures of {@code scouts.wgsl}, {@code images.wgsl} and {@code island.wgsl} for a frame. */
final class Scouting {
    /** An eye this many metres from the queried surface is surely on that side of the drawn one, wakes and all. */
    private static final double CLEAR_OF_WATER = 0.95;

    /** Pixels between scouts, and the rows below which a picture has them twice as close. */
    private static final int SPACING = 4;

    private static final int SMALL_PICTURE = 300;

    /** The solids have so many images in the water, which are shrunk in a picture of more rows than this. */
    private static final int IN_WATER = 3;

    private static final int WHOLE_IMAGES = 540;

    /** The solids' images then take 425 MB. A larger picture is a poster, which has no direct image. */
    private static final long MOST_PIXELS = 8192 * 4320;

    private Scouting() {}

    /** The eye is {@code clearance} metres above the water. */
    static void write(Stage stage, double clearance) {
        Frame frame = stage.frame();
        int most = stage.maxTextureSide();
        boolean whole = frame.height() <= WHOLE_IMAGES;
        int across = whole ? 1 : IN_WATER;
        // Images are faint in a coast's bright shallows.
        boolean coast = Island.isIn(stage.settings());
        int down = whole ? 1 : coast ? 3 : 2;
        int columns = Math.ceilDiv(frame.width(), across);
        int rows = Math.ceilDiv(frame.height(), down);
        int rowsOfImages = down + IN_WATER / across;
        long pixels = (long) frame.width() * frame.height();
        int step = 1;
        if (stage.settings().number("poster") > 0
                || across * columns + 2 > most
                || rowsOfImages * rows > most
                || pixels > MOST_PIXELS) {
            stage.choose("poster", "true");
            while (frame.width() / step + 2 > most
                    || IN_WATER * Math.ceilDiv(frame.height(), step) > most
                    || IN_WATER * pixels > MOST_PIXELS * step * step) {
                step++;
            }
            across = 1;
            down = 1;
            columns = Math.ceilDiv(frame.width(), step);
            rows = Math.ceilDiv(frame.height(), step);
            rowsOfImages = IN_WATER;
        }
        stage.resize("images", across * columns, rowsOfImages * rows);
        int closeSpacing = Math.max(whole ? 1 : 2, step);
        int spacing = Math.max(frame.height() < SMALL_PICTURE ? SPACING / 2 : SPACING, step) * (coast && !whole ? 2 : 1);
        for (String grid : List.of("clearances", "scouts", "sprays")) {
            stage.resize(grid, frame.width() / spacing + 2, frame.height() / spacing + 2);
        }
        if (coast) {
            stage.resize("close_scouts", frame.width() / closeSpacing + 2, frame.height() / closeSpacing + 2);
            stage.resize("land_scouts", frame.width() / spacing + 1, frame.height() / spacing + 1);
            stage.resize("land_image", frame.width() / spacing + 2, frame.height() / spacing + 2);
        } else {
            stage.skip("scout_closely");
            stage.skip("scout_land");
            stage.skip("mirror_land");
        }
        boolean sure = Math.abs(clearance) >= CLEAR_OF_WATER;
        if (sure) {
            stage.skip("wet_lens");
        }
        Data data = stage.data("scouting");
        data.field("small_image").set(columns, rows);
        data.field("image_shrink").set(across, down);
        data.field("spacing").set(spacing);
        data.field("close_spacing").set(closeSpacing);
        data.field("image_step").set(step);
        data.field("side").set(sure ? Math.signum(clearance) : 0);
    }
}
