package dev.swell.host;

import dev.swell.host.internal.Extent;
import dev.swell.host.internal.Pass;

/**
 * A job as a row of units that can be done in separate submissions: cells of pixels, or slabs of workgroups.
 *
 * @param most how many units one piece can have
 */
record Pieces(int total, int most, Cutter cutter) {
    interface Cutter {
        /** Returns the job for some of the units, and sets the uniform for it. */
        Job cut(int first, int count);
    }

    static Pieces of(Job job, Tile tile, PieceUniform uniform) {
        return switch (job) {
            case Job.PerPixel pixels -> ofCells(pixels, tile, uniform);
            case Job.Compute compute when compute.divisible() -> ofSlabs(compute, uniform);
            case Job.Compute _, Job.Copy _ -> new Pieces(1, Integer.MAX_VALUE, (_, _) -> job);
        };
    }

    private static Pieces ofCells(Job.PerPixel job, Tile tile, PieceUniform uniform) {
        Cells all = Cells.of(job.target().width(), job.target().height());
        return new Pieces(all.total(), Pass.MOST_CELLS, (first, count) -> {
            Cells cells = all.run(first, count);
            uniform.setCells(tile, cells);
            return switch (job) {
                case Job.Render whole -> new Job.Render(whole.pipeline(), whole.group(), whole.target(), cells);
                case Job.Paint whole -> new Job.Paint(whole.pipeline(), whole.group(), whole.target(), cells);
            };
        });
    }

    /** Cuts across the longest side. WebGPU promises no order among workgroups, so no correct shader can tell. */
    private static Pieces ofSlabs(Job.Compute job, PieceUniform uniform) {
        Extent all = job.workgroups();
        int longest = Math.max(all.x(), Math.max(all.y(), all.z()));
        int axis = all.x() == longest ? 0 : all.y() == longest ? 1 : 2;
        return new Pieces(longest, Integer.MAX_VALUE, (first, count) -> {
            int[] start = new int[3];
            int[] size = {all.x(), all.y(), all.z()};
            start[axis] = first;
            size[axis] = count;
            uniform.setSlab(all, start);
            return new Job.Compute(job.pipeline(), job.group(), Extent.of(size[0], size[1], size[2]), true);
        });
    }
}
