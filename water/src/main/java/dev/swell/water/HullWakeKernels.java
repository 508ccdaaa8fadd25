package dev.swell.water;

import dev.swell.webgpu.ComputePassEncoder;
import dev.swell.webgpu.ComputePipeline;
import dev.swell.webgpu.DataLayout;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.ShaderModule;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector2i;
import org.joml.Vector2ic;

/** Runs {@code hull_wakes.wgsl}, which works out each hull's field anew from its path. */
final class HullWakeKernels implements AutoCloseable {
    record Knot(
            Vector2dc place,
            Vector2dc forward,
            Vector2dc drift,
            double radius,
            double rim,
            double age,
            double pressure,
            double speed,
            double astern,
            double worn) {}

    record Wake(
            Vector2dc halfSize,
            Vector2ic corner,
            Vector2dc noise,
            double noiseDensity,
            double draught,
            double cell,
            double depth,
            double highest,
            int grid,
            int layer,
            int first,
            int count) {}

    /** The pattern of a wake's foam repeats after so many beams. */
    private static final double NOISE_BEAMS = 11;

    private final ObjectScope owned = new ObjectScope();
    private final WakeKernels.Tools tools;
    private final int grid;
    private final DataLayout wakeLayout;
    private final DataLayout knotLayout;
    private final GpuBuffer wakeBuffer;
    private final GpuBuffer knotBuffer;
    private final ComputePipeline wakeSpectra;
    private final ComputePipeline wakeMaps;

    HullWakeKernels(WakeKernels.Tools tools) {
        this.tools = tools;
        Gpu gpu = tools.gpu();
        grid = WakeFields.hullGrid(tools.side());
        try (ShaderModule module = gpu.createShaderModule(Shaders.load("hull_wakes"))) {
            wakeLayout = module.reflection().layoutOf("wakes");
            knotLayout = module.reflection().layoutOf("knots");
            wakeSpectra = owned.add(Shaders.kernel(gpu, module, "wake_spectra", tools.side()));
            wakeMaps = owned.add(Shaders.kernel(gpu, module, "wake_maps", tools.side()));
        }
        wakeBuffer = owned.add(gpu.createBuffer(wakeLayout.stride() * WakeFields.MOST_HULLS));
        knotBuffer = owned.add(gpu.createBuffer(knotLayout.stride() * WakeFields.MOST_HULLS * HullWake.MOST_KNOTS));
    }

    Consumer<ComputePassEncoder> upload(WaterFrame frame, WakeFields fields) {
        List<Wake> wakes = new ArrayList<>();
        List<Knot> knots = new ArrayList<>();
        for (HullWake wake : fields.hulls) {
            WakeFields.Field field = fields.all.get(fields.drops.size() + wakes.size());
            Track track = wake.track();
            double west = field.x() - field.halfSide();
            double south = field.z() - field.halfSide();
            double noiseDensity = 1 / (NOISE_BEAMS * track.beam);
            wakes.add(new Wake(
                    new Vector2d(track.beam / 2, track.length / 2),
                    new Vector2i((int) field.column() - grid / 2, (int) field.row() - grid / 2),
                    new Vector2d(Numbers.fract(west * noiseDensity), Numbers.fract(south * noiseDensity)),
                    noiseDensity,
                    track.draught,
                    field.cell(),
                    frame.waves().state().depth(),
                    wake.highest(),
                    grid,
                    field.layer(),
                    knots.size(),
                    wake.knots().size()));
            for (HullWake.Knot knot : wake.knots()) {
                Track.Pose pose = knot.pose();
                knots.add(new Knot(
                        new Vector2d(pose.x() - west, pose.z() - south),
                        new Vector2d(Math.sin(pose.heading()), Math.cos(pose.heading())),
                        knot.drift(),
                        knot.radius(),
                        knot.rim(),
                        frame.seconds() - pose.seconds(),
                        wake.pressure(knot),
                        knot.speed(),
                        knot.astern(),
                        knot.worn()));
            }
        }
        wakeBuffer.write(0, wakeLayout.pack(wakes));
        knotBuffer.write(0, knotLayout.pack(knots));
        return pass -> record(pass, wakes.size());
    }

    private void record(ComputePassEncoder pass, int wakes) {
        int atOnce = (int) (tools.signals().size() / (2L * tools.side() * tools.side() * Float.BYTES));
        for (int first = 0; first < wakes; first += atOnce) {
            int count = Math.min(atOnce, wakes - first);
            start(pass, wakeSpectra, first).dispatchThreads(grid, grid, count);
            tools.fft().inverse(pass, tools.signals(), count);
            start(pass, wakeMaps, first)
                    .bind("map", tools.map())
                    .bind("water_noise", tools.noise())
                    .bind("water_sampler", tools.sampler())
                    .dispatchThreads(grid, grid, count);
        }
    }

    private ComputePassEncoder start(ComputePassEncoder pass, ComputePipeline kernel, int first) {
        return pass.setPipeline(kernel)
                .bind("wakes", wakeBuffer)
                .bind("knots", knotBuffer)
                .bind("first_wake", first)
                .bind("signals", tools.signals());
    }

    @Override
    public void close() {
        owned.close();
    }
}
