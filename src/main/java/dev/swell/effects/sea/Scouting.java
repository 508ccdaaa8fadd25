package dev.swell.effects.sea;

import dev.swell.host.Data;
import dev.swell.host.Frame;
import dev.swell.host.Stage;
import java.util.List;

/** Sizes the textures that follow the picture, and leaves out the passes that a frame does not need. */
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

    private static final int WASH_PARTS = 3;

    /** The most texels by which a grid runs past the picture. */
    private static final int RIMS = 4;

    private Scouting() {}

    /** The eye is {@code clearance} metres above the water. */
    static void write(Stage stage, double clearance) {
        Frame frame = stage.frame();
        int most = stage.maxTextureSide() - RIMS;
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
                || across * columns > most
                || rowsOfImages * rows > most
                || pixels > MOST_PIXELS) {
            stage.choose("poster", "true");
            while (frame.width() / step > most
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
        int spacing = (frame.height() < SMALL_PICTURE ? SPACING / 2 : SPACING) * (coast && !whole ? 2 : 1);
        spacing = Math.max(spacing, coast ? 2 * step : step);
        for (String grid : List.of("clearances", "scouts", "sprays")) {
            stage.resize(grid, frame.width() / spacing + 2, frame.height() / spacing + 2);
        }
        if (coast) {
            sizeCoast(stage, spacing, Math.max(whole ? 1 : 2, step));
        } else {
            List.of("scout_closely", "find_wash", "scout_land").forEach(stage::skip);
        }
        boolean sure = Math.abs(clearance) >= CLEAR_OF_WATER;
        if (sure) {
            stage.skip("wet_lens");
        }
        Data data = stage.data("scouting");
        data.field("small_image").set(columns, rows);
        data.field("image_shrink").set(across, down);
        data.field("spacing").set(spacing);
        data.field("image_step").set(step);
        data.field("side").set(sure ? Math.signum(clearance) : 0);
    }

    private static void sizeCoast(Stage stage, int spacing, int closeSpacing) {
        int width = stage.frame().width();
        int height = stage.frame().height();
        stage.resize("close_scouts", width / closeSpacing + 2, height / closeSpacing + 2);
        stage.resize("land_scouts", 2 * (width / spacing + 2), height / spacing + 2);
        // The fronts of waves lie mostly along the rows, so a wash needs fewer columns.
        int columns = Math.ceilDiv(width, WASH_PARTS * closeSpacing);
        int rows = Math.ceilDiv(height, closeSpacing);
        stage.resize("washes", WASH_PARTS * columns, rows);
        stage.data("scouting").field("wash_size").set(columns, rows);
        stage.data("scouting").field("close_spacing").set(closeSpacing);
    }
}
