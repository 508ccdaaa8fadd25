package dev.swell.host;

import dev.swell.host.internal.Extent;
import dev.swell.host.internal.Pass;
import dev.swell.webgpu.BufferDescriptor;
import dev.swell.webgpu.BufferUsage;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import java.util.Arrays;

/**
 * The uniform that tells a pass which piece of the picture it draws, as {@code ivec4}s: where its tile lies in the
 * picture; where its first cell lies in the target, and a cell's side; and that cell's place, with the stride, the total
 * and the columns of {@link Cells}, from which the shader finds the others. A whole pass is one cell at the corner.
 * A slab of a shader's own compute pass has the count of all workgroups and a 1 in the place of the tile, and its first
 * workgroup in the place of the first cell.
 */
final class PieceUniform implements AutoCloseable {
    private static final int INTS_EACH = 4;

    final GpuBuffer buffer;

    private int[] held = new int[Pass.PIECE_VECTORS * INTS_EACH];

    PieceUniform(Gpu gpu) {
        buffer = gpu.createBuffer(new BufferDescriptor((long) held.length * Integer.BYTES)
                .usage(BufferUsage.UNIFORM)
                .label("piece"));
    }

    void setWhole(Tile tile) {
        hold(new int[] {tile.x(), tile.y()});
    }

    void setCells(Tile tile, Cells cells) {
        hold(new int[] {tile.x(), tile.y()}, new int[] {cells.x(0), cells.y(0), Cells.SIDE}, new int[] {
            cells.place(0), cells.stride(), cells.total(), cells.columns()
        });
    }

    void setSlab(Extent allWorkgroups, int[] place) {
        hold(new int[] {allWorkgroups.x(), allWorkgroups.y(), allWorkgroups.z(), 1}, place);
    }

    /** What is not given is zero. */
    private void hold(int[]... vectors) {
        int[] places = new int[held.length];
        for (int i = 0; i < vectors.length; i++) {
            System.arraycopy(vectors[i], 0, places, i * INTS_EACH, vectors[i].length);
        }
        if (!Arrays.equals(places, held)) {
            buffer.write(0, places);
            held = places;
        }
    }

    @Override
    public void close() {
        buffer.close();
    }
}
