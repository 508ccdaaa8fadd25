package dev.swell.water;

import dev.swell.webgpu.ComputePassEncoder;
import dev.swell.webgpu.ComputePipeline;
import dev.swell.webgpu.ComputePipelineDescriptor;
import dev.swell.webgpu.DataLayout;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.ShaderModule;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** Runs {@code wake_index.wgsl}, which marks where each field of wakes has waves. */
final class WakeIndex implements AutoCloseable {
    record Ring(Vector2dc middle, double outer, double inner, int field) {}

    private static final int CELLS = (int) Shaders.MAPS.constant("WATER_INDEX_CELLS");

    /** A hull's circles are joined while their middles span less than this share of the radius. */
    private static final double JOINED = 0.6;

    private final WakeKernels.Tools tools;
    private final DataLayout layout;
    private final ComputePipeline kernel;
    private final GpuBuffer buffer;

    WakeIndex(WakeKernels.Tools tools) {
        this.tools = tools;
        try (ShaderModule module = tools.gpu()
                .createShaderModule(Shaders.load("wake_index").append(Shaders.declarations(0, false, false)))) {
            layout = module.reflection().layoutOf("rings");
            kernel = tools.gpu()
                    .createComputePipeline(
                            new ComputePipelineDescriptor(module, "index_wakes").label("water: index_wakes"));
        }
        buffer = tools.gpu().createBuffer(layout.stride() * WakeFields.MOST_FIELDS * HullWake.MOST_KNOTS);
    }

    Consumer<ComputePassEncoder> upload(Wakes wakes, WakeFields fields) {
        List<Ring> rings = new ArrayList<>();
        int index = 0;
        for (DropField field : fields.drops) {
            rings.add(new Ring(new Vector2d(), DropField.REACH * field.size(), field.hole(), index++));
        }
        for (HullWake wake : fields.hulls) {
            cover(wake, wakes, index++, rings);
        }
        buffer.write(0, layout.pack(rings));
        return pass -> pass.setPipeline(kernel)
                .bind("rings", buffer)
                .bind("ring_count", rings.size())
                .bind("map", tools.map())
                .dispatchThreads(CELLS, CELLS, 1);
    }

    /** Adds discs that together hold the circles of all the knots, and those between. */
    private static void cover(HullWake wake, Wakes wakes, int field, List<Ring> rings) {
        List<HullWake.Knot> knots = wake.knots();
        for (int first = 0, last = 1; last < knots.size(); last++) {
            Vector2d from = knots.get(first).circle();
            Vector2d to = knots.get(last).circle();
            if (last == knots.size() - 1
                    || from.distance(to) > JOINED * knots.get(first).radius()) {
                Vector2d middle = from.lerp(to, 0.5);
                double outer = 0;
                for (HullWake.Knot knot : knots.subList(first, last + 1)) {
                    outer = Math.max(outer, knot.circle().distance(middle) + knot.radius());
                }
                rings.add(new Ring(middle.sub(wakes.focusX(), wakes.focusZ()), outer, 0, field));
                first = last;
            }
        }
    }

    @Override
    public void close() {
        kernel.close();
        buffer.close();
    }
}
