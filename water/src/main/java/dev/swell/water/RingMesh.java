package dev.swell.water;

import dev.swell.webgpu.BufferUsage;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.IndexFormat;
import dev.swell.webgpu.RenderPassEncoder;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3dc;
import org.joml.Vector4d;

/**
 * The mesh of the water: square rings around the eye, each with cells twice as large as the last. A ring moves only by
 * two of its cells at a time, so its vertices keep their places on the waves and nothing swims.
 */
final class RingMesh implements AutoCloseable {
    /** Metres from the eye to the edge of the innermost ring, for an eye at the surface. */
    private static final double INNERMOST = 2;

    /** The outermost ring reaches at least so many times the eye's height. */
    private static final double HORIZON = 4000;

    /** One ring at one moment. Its hole is that of {@code shape}, which is 0 for none. */
    record Ring(double x, double z, double cell, int shape) {
        Vector4d uniform() {
            return new Vector4d(x, z, cell, 0);
        }
    }

    /** A ring is so many blocks a side, and only those in the picture are drawn. */
    private static final int BLOCKS = 8;

    private static final int STRIP = 4;

    /** The full square, and the four places at which a hole can be. */
    private static final int SHAPES = 5;

    private final int half;
    private final int blockCells;
    private final GpuBuffer indices;

    /** Where the indices of each block of each shape start. */
    private final int[] starts = new int[SHAPES * BLOCKS * BLOCKS + 1];

    RingMesh(Gpu gpu, int half) {
        this.half = half;
        blockCells = 2 * half / BLOCKS;
        int row = 2 * half + 1;
        IntBuffer all = IntBuffer.allocate(6 * 16 * half * half);
        for (int block = 0; block < starts.length - 1; block++) {
            int shape = block / (BLOCKS * BLOCKS);
            for (int cell = 0; cell < blockCells * blockCells; cell++) {
                // In narrow strips, so that a GPU still has a vertex when the next row needs it.
                int x = block % BLOCKS * blockCells + cell / (STRIP * blockCells) * STRIP + cell % STRIP;
                int z = block / BLOCKS % BLOCKS * blockCells + cell / STRIP % blockCells;
                if (shape == 0 || !inHole(x - ((shape - 1) & 1)) || !inHole(z - ((shape - 1) >> 1))) {
                    int corner = z * row + x;
                    all.put(corner).put(corner + row).put(corner + row + 1);
                    all.put(corner).put(corner + row + 1).put(corner + 1);
                }
            }
            starts[block + 1] = all.position();
        }
        indices = gpu.createBuffer(all.array(), BufferUsage.INDEX);
    }

    private boolean inHole(int cell) {
        return cell >= half / 2 && cell < 3 * half / 2;
    }

    /**
     * Returns at most so many rings, from the innermost, with their middles measured from under the eye. They reach at
     * least so many metres.
     */
    List<Ring> rings(Vector3dc eye, double waveHeight, int most, double leastReach) {
        double clearance = Math.max(Math.abs(eye.y()) - 2 * waveHeight, INNERMOST);
        double cell = Math.scalb(1.0, Math.getExponent(clearance / half));
        double reach = Math.max(leastReach, HORIZON * Math.abs(eye.y()));
        List<Ring> rings = new ArrayList<>();
        for (; rings.size() < most && cell * half < 2 * reach; cell *= 2) {
            double x = Math.floor(eye.x() / cell);
            double z = Math.floor(eye.z() / cell);
            int oddX = Math.floorMod((long) x, 2);
            int oddZ = Math.floorMod((long) z, 2);
            int shape = rings.isEmpty() ? 0 : 1 + oddX + 2 * oddZ;
            rings.add(new Ring((x - oddX) * cell - eye.x(), (z - oddZ) * cell - eye.z(), cell, shape));
        }
        return rings;
    }

    /** Draws the blocks that the camera can see, if the waves move them by at most so many metres. */
    void draw(RenderPassEncoder pass, List<Ring> rings, SceneCamera camera, double shift) {
        pass.setIndexBuffer(indices, IndexFormat.UINT32);
        for (int i = 0; i < rings.size(); i++) {
            Ring ring = rings.get(i);
            double side = blockCells * ring.cell;
            int firstBlock = ring.shape * BLOCKS * BLOCKS;
            int from = starts[firstBlock];
            for (int block = 0; block <= BLOCKS * BLOCKS; block++) {
                int row = block / BLOCKS;
                double x = ring.x + side * (block % BLOCKS - (BLOCKS - 1) / 2.0);
                double z = ring.z + side * (row - (BLOCKS - 1) / 2.0);
                if (row == BLOCKS || !camera.sees(x, z, side / 2 + ring.cell + shift, shift)) {
                    if (starts[firstBlock + block] > from) {
                        pass.drawIndexed(starts[firstBlock + block] - from, 1, from, 0, i);
                    }
                    from = starts[Math.min(firstBlock + block + 1, starts.length - 1)];
                }
            }
        }
    }

    @Override
    public void close() {
        indices.close();
    }
}
