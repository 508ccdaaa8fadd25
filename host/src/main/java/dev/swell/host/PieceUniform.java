package dev.swell.host;

import dev.swell.host.internal.Extent;
import dev.swell.host.internal.Pass;
import dev.swell.webgpu.BufferDescriptor;
import dev.swell.webgpu.BufferUsage;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import java.util.Arrays;

/**
 * The uniform that tells a pass which piece of the picture it draws, as {@code ivec4}s: first where its tile lies in
 * the picture, and then where each of its cells lies in the target. A whole pass is one cell at the corner.
 * A slab of a shader's own compute pass has the count of all workgroups and a 1 in the place of the tile, and its first
 * workgroup in the place of the first cell.
 */
final class PieceUniform implements AutoCloseable {
    private static final int INTS_EACH = 4;

    final GpuBuffer buffer;

    private int[] held = new int[2 * INTS_EACH];

    PieceUniform(Gpu gpu) {
        buffer = gpu.createBuffer(new BufferDescriptor((Pass.MOST_CELLS + 1L) * INTS_EACH * Integer.BYTES)
                .usage(BufferUsage.UNIFORM)
                .label("piece"));
    }

    void setWhole(Tile tile) {
        hold(tile.x(), tile.y(), 0, 0, 0, 0, 0, 0);
    }

    void setCells(Tile tile, Cells cells) {
        int[] places = new int[(1 + cells.count()) * INTS_EACH];
        places[0] = tile.x();
        places[1] = tile.y();
        for (int i = 0; i < cells.count(); i++) {
            places[(1 + i) * INTS_EACH] = cells.x(i);
            places[(1 + i) * INTS_EACH + 1] = cells.y(i);
        }
        hold(places);
    }

    void setSlab(Extent allWorkgroups, int[] place) {
        hold(allWorkgroups.x(), allWorkgroups.y(), allWorkgroups.z(), 1, place[0], place[1], place[2], 0);
    }

    private void hold(int... places) {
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
