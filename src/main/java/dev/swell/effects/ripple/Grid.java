package dev.swell.effects.ripple;

import dev.swell.effects.internal.simulation.Capacity;
import dev.swell.host.Data;
import dev.swell.host.Stage;
import java.util.List;

/** Sizes the grids of {@code grid.wgsl} to the effect's parameters. */
final class Grid implements Summation {
    static final List<String> PASSES = List.of("sort_rings", "sum_far", "refine_rows", "refine");

    private static final int MAX_FINE_SIDE = 8192;
    private static final int MAX_SLICES = 64;
    private static final int MAX_FAR_SUMS = 1 << 20;
    private static final int RIPPLES_PER_SLICE = 16;

    private final Stage stage;
    private final RingShape shape;
    private final int alive;
    private final int columns;
    private final int rows;
    private final int taps;
    private final int refinement;

    Grid(Stage stage, RingShape shape, int alive) {
        this.stage = stage;
        this.shape = shape;
        this.alive = alive;
        taps = (int) stage.constant("TAPS");
        refinement = (int) stage.constant("REFINEMENT");
        rows = shape.rows();
        columns = Math.ceilDiv(rows * stage.frame().width(), stage.frame().height());
    }

    @Override
    public boolean fits() {
        return Math.max(fineColumns(), fineRows()) <= Math.min(MAX_FINE_SIDE, stage.maxTextureSide());
    }

    @Override
    public double cost() {
        double pixels = (double) stage.frame().width() * stage.frame().height();
        double launching = stage.onCpu() ? 4e5 : 4e7;
        double fixed = launching + pixels + 32.0 * fineColumns() * fineRows();
        // Only the nodes within reach of a front cost much.
        return fixed + alive * (0.002 * pixels + 6 * Math.min(shape.reach(), 0.6) * coarseColumns() * coarseRows());
    }

    @Override
    public void plan() {
        int nodes = coarseColumns() * coarseRows();
        int maxSlices = Math.clamp(MAX_FAR_SUMS / nodes, 1, MAX_SLICES);
        // A CPU is full with one slice, but lavapipe's loops must stay short.
        int slices = Math.clamp(Math.ceilDiv(alive, stage.onCpu() ? 1 << 15 : RIPPLES_PER_SLICE), 1, maxSlices);
        int binRows = Math.ceilDiv(rows, (int) stage.constant("BIN_SIZE.y"));

        Data grid = stage.data("grid");
        grid.field("coarse").set(coarseColumns(), coarseRows());
        grid.field("fine").set(fineColumns(), fineRows());
        grid.field("bins").set(columns, binRows);
        grid.field("cell").set(1.0 / rows);
        grid.field("reach").set(shape.reach());
        grid.field("slices").set(slices);

        stage.resize("rings", Capacity.roomFor(alive));
        stage.resize("binned", Capacity.roomFor(alive));
        stage.resize("far_sums", nodes * maxSlices);
        stage.resize("far_rows", fineColumns() * coarseRows());
        stage.resize("bin_starts", (columns + 1) * binRows);
        stage.resize("fine_field", fineColumns(), fineRows());

        int strip = (int) stage.constant("STRIP_NODES");
        stage.dispatch("sort_rings", 1, binRows, 1);
        stage.dispatch("sum_far", coarseColumns(), coarseRows(), slices);
        stage.dispatch("refine_rows", Math.ceilDiv(columns + 1, strip - taps) * strip, coarseRows(), 1);
    }

    private int coarseColumns() {
        return columns + taps;
    }

    private int coarseRows() {
        return rows + taps;
    }

    private int fineColumns() {
        return columns * refinement + 1;
    }

    private int fineRows() {
        return rows * refinement + 1;
    }
}
