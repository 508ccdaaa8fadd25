package dev.swell.effects.ripple;

import dev.swell.SwellException;
import dev.swell.host.Data;
import dev.swell.host.Frame;
import dev.swell.host.Stage;
import dev.swell.host.settings.Settings;
import java.util.List;

/** Sizes the grids of {@code grid.wgsl} to the effect's parameters, and decides whether they pay. */
final class Grid {
    // As in grid.wgsl and bins.wgsl.
    static final int REFINEMENT = 6;
    static final int TAPS = 8;
    private static final int BIN_HEIGHT = 3;
    private static final int STRIP_NODES = 64;

    private static final List<String> PASSES = List.of("sort_rings", "sum_far", "refine_rows", "refine");

    /** A ring's spectrum is a Gaussian about its frequency; the grid resolves this many deviations above that. */
    private static final double DEVIATIONS = 3;

    /** The share of a ring's height below which it is left out. */
    private static final double NEGLIGIBLE = 3e-4;

    private static final int MIN_ROWS = 32;
    private static final int MAX_FINE_SIDE = 8192;
    private static final int MAX_SLICES = 64;
    private static final int MAX_FAR_SUMS = 1 << 20;
    private static final int RIPPLES_PER_SLICE = 16;

    private final double cell;
    private final int columns;
    private final int rows;

    private Grid(Settings settings, Frame frame) {
        double highest = settings.number("frequency") + DEVIATIONS * Math.sqrt(2 * settings.number("sharpness"));
        double wavelength = 2 * Math.PI / highest;
        rows = Math.max(MIN_ROWS, (int) Math.ceil(4 / wavelength));
        cell = 1.0 / rows;
        columns = Math.ceilDiv(rows * frame.width(), frame.height());
    }

    static void update(Stage stage, int alive) {
        Grid grid = new Grid(stage.settings(), stage.frame());
        String method = stage.settings().text("method");
        boolean fits = grid.fineColumns() <= MAX_FINE_SIDE;
        if (method.equals("grid") && !fits) {
            throw new SwellException("this picture is too wide for method=grid, which would need " + grid.fineColumns()
                    + " columns where " + MAX_FINE_SIDE + " is the limit; use method=auto");
        }
        if (alive > 0 && (method.equals("grid") || (method.equals("auto") && fits && grid.pays(stage, alive)))) {
            grid.plan(stage, alive);
        } else {
            // Left in the shader, the grid's path would take registers from the plain loop.
            stage.choose("method", "direct");
            PASSES.forEach(stage::skip);
        }
    }

    /** Compares costs, counted in evaluations of one ripple at one pixel. The factors are fitted to benchmarks. */
    private boolean pays(Stage stage, int alive) {
        double pixels = (double) stage.frame().width() * stage.frame().height();
        double launching = stage.onCpu() ? 4e5 : 4e7;
        double fixed = launching + pixels + 32.0 * fineColumns() * fineRows();
        double perRipple = 0.002 * pixels + 3.0 * coarseColumns() * coarseRows();
        return fixed + alive * perRipple < alive * pixels;
    }

    private void plan(Stage stage, int alive) {
        int nodes = coarseColumns() * coarseRows();
        int maxSlices = Math.clamp(MAX_FAR_SUMS / nodes, 1, MAX_SLICES);
        // A CPU is full with one slice, but lavapipe's loops must stay short.
        int slices = Math.clamp(Math.ceilDiv(alive, stage.onCpu() ? 1 << 15 : RIPPLES_PER_SLICE), 1, maxSlices);
        int binRows = Math.ceilDiv(rows, BIN_HEIGHT);

        Data grid = stage.data("grid");
        grid.field("coarse").set(coarseColumns(), coarseRows());
        grid.field("fine").set(fineColumns(), fineRows());
        grid.field("bins").set(columns, binRows);
        grid.field("cell").set(cell);
        grid.field("reach")
                .set(Math.sqrt(-Math.log(NEGLIGIBLE) / stage.settings().number("sharpness")));
        grid.field("slices").set(slices);
        Interpolation.write(grid.field("weights"));

        stage.resize("far_sums", nodes * maxSlices);
        stage.resize("far_rows", fineColumns() * coarseRows());
        stage.resize("bin_starts", (columns + 1) * binRows);
        stage.resize("fine_field", fineColumns(), fineRows());

        stage.dispatch("sort_rings", 1, binRows, 1);
        stage.dispatch("sum_far", coarseColumns(), coarseRows(), slices);
        stage.dispatch("refine_rows", Math.ceilDiv(columns + 1, STRIP_NODES - TAPS) * STRIP_NODES, coarseRows(), 1);
    }

    private int coarseColumns() {
        return columns + TAPS;
    }

    private int coarseRows() {
        return rows + TAPS;
    }

    private int fineColumns() {
        return columns * REFINEMENT + 1;
    }

    private int fineRows() {
        return rows * REFINEMENT + 1;
    }
}
