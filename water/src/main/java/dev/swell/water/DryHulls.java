package dev.swell.water;

import dev.swell.water.ScenePipelines.Step;
import dev.swell.water.SceneRenderer.Size;
import dev.swell.webgpu.BufferUsage;
import dev.swell.webgpu.CommandEncoder;
import dev.swell.webgpu.DepthStencilAttachment;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.RenderPassDescriptor;
import dev.swell.webgpu.RenderPassEncoder;
import dev.swell.webgpu.Texture;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Records the passes of {@code dry.wgsl}. */
final class DryHulls implements AutoCloseable {
    /** A hull's mesh, and the matrix from its corners to the world. */
    record Placed(TriangleMesh mesh, Matrix4dc toWorld) {
        static Placed of(Hull hull, Matrix4dc transform) {
            if (!transform.isFinite() || !transform.isAffine() || transform.determinant() == 0) {
                throw new IllegalArgumentException(
                        "a hull's transform must be a finite, affine matrix that can be inverted");
            }
            return new Placed(
                    hull.surface.mesh, transform.translate(hull.origin.negate(new Vector3d()), new Matrix4d()));
        }

        boolean holds(Vector3dc point) {
            Vector3d local = toWorld.invertAffine(new Matrix4d()).transformPosition(point, new Vector3d());
            return mesh.bounds().holds(local) && mesh.encloses(local);
        }
    }

    private record Depths(Texture entries, Texture exits) {
        void close() {
            entries.close();
            exits.close();
        }
    }

    private static final int KEPT_MESHES = 256;

    private final Gpu gpu;
    private final LruCache<Size, Depths> depths;
    private final LruCache<TriangleMesh, GpuBuffer> corners = new LruCache<>(KEPT_MESHES, GpuBuffer::close);

    DryHulls(Gpu gpu, int keptSizes) {
        this.gpu = gpu;
        depths = new LruCache<>(keptSizes, Depths::close);
    }

    /** Returns the textures that {@code dry.wgsl} reads, by name. Those {@code aboard} are the hulls that hold the eye. */
    Map<String, Texture> record(
            CommandEncoder commands,
            Size size,
            List<Placed> all,
            List<Placed> aboard,
            Vector3dc eye,
            BiConsumer<RenderPassEncoder, Step> start) {
        Depths into = depths.get(size, _ -> new Depths(createDepth(size), createDepth(size)));
        commands.renderPass(onto(into.entries, 0), pass -> {
            start.accept(pass, Step.HULL_ENTRIES);
            all.stream().filter(hull -> !aboard.contains(hull)).forEach(hull -> draw(pass, hull, eye));
        });
        commands.renderPass(onto(into.exits, 1), pass -> {
            start.accept(pass, Step.HULL_EXITS);
            (aboard.isEmpty() ? all : aboard).forEach(hull -> draw(pass, hull, eye));
        });
        return Map.of("hull_entries", into.entries, "hull_exits", into.exits);
    }

    private void draw(RenderPassEncoder pass, Placed hull, Vector3dc eye) {
        Matrix4d toEye = hull.toWorld.translateLocal(-eye.x(), -eye.y(), -eye.z(), new Matrix4d());
        pass.bind("hull_to_eye", new Matrix4x3d().set(toEye))
                .setVertexBuffer(0, corners.get(hull.mesh, this::upload))
                .draw(hull.mesh.triangles.length);
    }

    private GpuBuffer upload(TriangleMesh mesh) {
        var places = new float[3 * mesh.triangles.length];
        for (int i = 0; i < places.length; i++) {
            places[i] = (float) mesh.corners[3 * mesh.triangles[i / 3] + i % 3];
        }
        return gpu.createBuffer(places, BufferUsage.VERTEX);
    }

    private Texture createDepth(Size size) {
        return gpu.createTexture(size.width(), size.height(), ScenePipelines.HIT_DEPTHS);
    }

    private static RenderPassDescriptor onto(Texture depth, float cleared) {
        return new RenderPassDescriptor()
                .depthStencil(new DepthStencilAttachment(depth).clearDepth(cleared))
                .label("water: hulls");
    }

    @Override
    public void close() {
        depths.clear();
        corners.clear();
    }
}
