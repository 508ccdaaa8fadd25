package dev.swell.effects.ripple;

import dev.swell.effects.internal.camera.Framing;
import dev.swell.host.Data;
import dev.swell.host.Frame;
import dev.swell.host.Stage;
import java.util.List;

/** Sizes the two levels of {@code fft/convolve.wgsl} to the effect's parameters. */
final class Convolution implements Summation {
    static final List<String> PASSES = List.of(
            "tabulate_spectra",
            "clear_sums",
            "weigh_rings",
            "spread_rings",
            "transform_rows",
            "convolve_columns",
            "restore_rows",
            "join_levels");

    /** The near level's radius in far cells, and the core's in near cells. */
    private static final double NEAR_CELLS = 10;

    private static final double CORE_CELLS = 2;

    /** Over five nodes to a wave. A wide ring's spectrum is narrow, so four would put all of it at the spline's limit. */
    private static final double LEAST_ROWS_PER_RADIAN = 0.85;

    private static final double MOST_ROWS_PER_RADIAN = 1.3;

    /** Near cells in a far one. The wanted number sets the transforms' lengths, and the grid then fills them. */
    private static final double WANTED_REFINEMENT = 4.5;

    private static final double LEAST_REFINEMENT = 2.5;
    private static final double MOST_REFINEMENT = 10;

    /** The far layers' spacing, in standard deviations of a ring's envelope. At 0.75 a cluster is under 45 dB. */
    private static final double SPACING = 0.55;

    /** The radians by which the largest ring's spectrum turns from one sample to the next. */
    private static final double SAMPLE_TURN = 0.45;

    /** Enough workgroups on the far level's columns to fill a GPU. */
    private static final int WANTED_GROUPS = 128;

    private static final int MAX_CORE_TEXELS = 1 << 23;

    /** The most bytes that every adapter can bind. */
    private static final long MAX_BYTES = 128 << 20;

    private final Stage stage;
    private final RingShape shape;
    private final int rings;
    private final int block;
    private final int samplesPerGroup;
    private final double spacing;
    private final Level near;

    /** With the layers that this frame's rings reach. */
    private final Level far;

    /** With all the layers that rings can reach. It sizes the buffers, so that they keep from frame to frame. */
    private final Level farAtMost;

    /** Takes the number of rings, and the radius of the largest. */
    Convolution(Stage stage, RingShape shape, int rings, double largest) {
        this.stage = stage;
        this.shape = shape;
        this.rings = rings;
        block = (int) stage.constant("BLOCK");
        samplesPerGroup = (int) stage.constant("SPECTRA_THREADS");
        spacing = SPACING * shape.deviation();
        farAtMost = farLevel();
        far = farAtMost.withLayers(Math.min(layersUpTo(largest), farAtMost.layers()));
        near = nearLevel(far.cell());
    }

    private Level farLevel() {
        double aspect = Framing.aspect(stage.frame());
        double fade = stage.constant("FADE_CELLS");
        double extent = Math.min(shape.lastRadius() + shape.reach() + spacing, shape.diagonal());
        double needed = Math.max(shape.rows(), Math.ceil(LEAST_ROWS_PER_RADIAN * shape.frequency()));
        int width = period((aspect + extent) * needed + fade);
        int height = period((1 + extent) * needed + fade);
        // A finer grid that fits the same transforms is nearly free, as long as the near one stays finer still.
        double fitting = Math.floor(Math.min((width - fade) / (aspect + extent), (height - fade) / (1 + extent)));
        double finest = Math.min(
                MOST_ROWS_PER_RADIAN * shape.frequency(),
                (block / (LEAST_REFINEMENT + 1) - NEAR_CELLS) / Math.max(aspect, 1));
        double cell = 1 / Math.max(needed, Math.min(fitting, finest));
        double radius = extent + fade * cell;
        int layers = layersUpTo(shape.lastRadius());
        int batches = stage.onCpu() ? 1 : Math.clamp((long) WANTED_GROUPS * block / width / height, 1, layers / 2);
        return new Level(aspect, width, height, cell, radius, layers, batches, samples(radius / cell));
    }

    private Level nearLevel(double farCell) {
        double aspect = Framing.aspect(stage.frame());
        double radius = NEAR_CELLS * farCell;
        int width = Math.min(period(WANTED_REFINEMENT * (aspect + radius) / farCell), block);
        int height = Math.min(period(WANTED_REFINEMENT * (1 + radius) / farCell), block);
        double cell = Math.max(Math.max((aspect + radius) / width, (1 + radius) / height), farCell / MOST_REFINEMENT);
        // The more the envelope changes within the radius, the higher the degree of its polynomial.
        int layers = (int) Math.ceil(2 + radius / shape.deviation());
        return new Level(aspect, width, height, cell, radius, layers, 1, samples(radius / cell));
    }

    /** A ring takes four layers, and one more allows for the shader's rounding. */
    private int layersUpTo(double radius) {
        return (int) (radius / spacing) + 5;
    }

    private int samples(double radiusInCells) {
        return Math.ceilDiv((int) (Math.PI * radiusInCells / SAMPLE_TURN) + 5, samplesPerGroup) * samplesPerGroup;
    }

    /** Returns a power of two. The least is one whose square fills a block. */
    private static int period(double nodes) {
        return Integer.highestOneBit(Math.clamp((long) Math.ceil(nodes), 64, 1 << 20) - 1) << 1;
    }

    @Override
    public boolean fits() {
        return Math.max(far.width(), far.height()) <= block
                && far.cell() >= LEAST_REFINEMENT * near.cell()
                && Math.max(near.columns(), near.rows()) <= stage.maxTextureSide()
                && Integer.BYTES * (farAtMost.sources() + near.sources()) <= MAX_BYTES
                && Integer.BYTES * (farAtMost.rowPoints() + near.rowPoints()) <= MAX_BYTES
                && 2 * Float.BYTES * (farAtMost.columnPoints() + near.columnPoints()) <= MAX_BYTES;
    }

    @Override
    public double cost() {
        double pixels = (double) stage.frame().width() * stage.frame().height();
        double launching = stage.onCpu() ? 6e5 : 5e7;
        return launching + 3 * pixels + 10 * (far.work() + near.work()) + 500.0 * rings;
    }

    @Override
    public void plan() {
        Frame frame = stage.frame();
        int coreStep = (int) Math.ceil(Math.sqrt((double) frame.width() * frame.height() / MAX_CORE_TEXELS));
        int coreColumns = Math.ceilDiv(frame.width(), coreStep);
        int coreRows = Math.ceilDiv(frame.height(), coreStep);
        int[] farGroups = groups(far);
        int[] nearGroups = groups(near);

        Data fft = stage.data("fft");
        far.write(fft.field("levels").at(0));
        Data second = fft.field("levels").at(1);
        near.write(second);
        far.precede(second);
        second.field("first_group").put(farGroups);
        fft.field("spacing").set(spacing);
        fft.field("reach").set(shape.reach());
        fft.field("core_radius").set(CORE_CELLS * near.cell());
        fft.field("core_step").set(coreStep);
        fft.field("core_size").set(coreColumns, coreRows);

        int cores = 2 * coreColumns * coreRows;
        stage.resize("cores", cores);
        stage.resize("sources", (int) (farAtMost.sources() + near.sources()));
        stage.resize("spectra", (int) (farAtMost.spectra() + near.spectra()));
        stage.resize("rows", (int) (farAtMost.rowPoints() + near.rowPoints()));
        stage.resize("columns", (int) (farAtMost.columnPoints() + near.columnPoints()));
        stage.resize("results", (int) (far.results() + near.results()));
        stage.resize("fft_field", near.columns(), near.rows());

        int sums = (int) Math.max(cores, far.sources() + near.sources());
        int threads = (int) stage.constant("BLOCK_THREADS");
        stage.dispatch("clear_sums", Math.ceilDiv(sums, (int) stage.constant("CLEARED_BY_THREAD")), 1, 1);
        stage.dispatch("weigh_rings", rings, 1, 1);
        stage.dispatch("spread_rings", rings * (int) stage.constant("LANES"), 1, 1);
        stage.dispatch("tabulate_spectra", (farGroups[0] + nearGroups[0]) * samplesPerGroup, 1, 1);
        stage.dispatch("transform_rows", (farGroups[1] + nearGroups[1]) * threads, 1, 1);
        stage.dispatch("convolve_columns", (farGroups[2] + nearGroups[2]) * threads, 1, 1);
        stage.dispatch("restore_rows", (farGroups[3] + nearGroups[3]) * threads, 1, 1);
    }

    /** Returns a level's workgroups in the passes over samples, rows, columns and results. */
    private int[] groups(Level level) {
        return new int[] {
            (int) (level.spectra() / samplesPerGroup),
            (int) Math.ceilDiv(level.rowPoints(), block),
            level.batches() * level.width() * level.height() / block,
            Math.ceilDiv(3 * level.rows() * level.width(), block)
        };
    }
}
