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

    private final int half;
    private final GpuBuffer indices;

    /** Where each shape's indices start: the full square, then the four places at which a hole can be. */
    private final int[] starts = new int[6];

    RingMesh(Gpu gpu, int half) {
        this.half = half;
        int row = 2 * half + 1;
        IntBuffer all = IntBuffer.allocate(6 * 16 * half * half);
        for (int shape = 0; shape < 5; shape++) {
            for (int z = 0; z < 2 * half; z++) {
                for (int x = 0; x < 2 * half; x++) {
                    if (shape == 0 || !inHole(x - ((shape - 1) & 1)) || !inHole(z - ((shape - 1) >> 1))) {
                        int corner = z * row + x;
                        all.put(corner).put(corner + row).put(corner + row + 1);
                        all.put(corner).put(corner + row + 1).put(corner + 1);
                    }
                }
            }
            starts[shape + 1] = all.position();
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

    void draw(RenderPassEncoder pass, List<Ring> rings) {
        pass.setIndexBuffer(indices, IndexFormat.UINT32);
        for (int i = 0; i < rings.size(); i++) {
            int shape = rings.get(i).shape;
            pass.drawIndexed(starts[shape + 1] - starts[shape], 1, starts[shape], 0, i);
        }
    }

    @Override
    public void close() {
        indices.close();
    }
}
