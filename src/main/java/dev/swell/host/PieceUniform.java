package dev.swell.host;

import dev.swell.host.internal.Pass;
import dev.swell.webgpu.BufferDescriptor;
import dev.swell.webgpu.BufferUsage;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The uniform that tells a pass which piece of the picture it draws, as {@code ivec4}s: first where its tile lies in
 * the picture, and then where each of its cells lies in the target. A whole pass is one cell at the corner.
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

    void set(Tile tile, @Nullable Cells cells) {
        int count = cells == null ? 0 : cells.count();
        int[] places = new int[(1 + Math.max(count, 1)) * INTS_EACH];
        places[0] = tile.x();
        places[1] = tile.y();
        for (int i = 0; cells != null && i < count; i++) {
            places[(1 + i) * INTS_EACH] = cells.x(i);
            places[(1 + i) * INTS_EACH + 1] = cells.y(i);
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
