package dev.swell.water;

import dev.swell.webgpu.BindingResource;
import dev.swell.webgpu.ComputePassEncoder;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.TextureView;
import dev.swell.webgpu.kernels.Fft;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Fills the wakes' layers of the maps. The kernels of drops, of hulls and of the index are each made at first need. */
final class WakeKernels implements AutoCloseable {
    /** What they all work with. The transform is for maps of this side, and the view is of their first level. */
    record Tools(
            Gpu gpu,
            int side,
            Fft fft,
            GpuBuffer signals,
            TextureView map,
            BindingResource noise,
            BindingResource sampler) {}

    private final Tools tools;
    private @Nullable DropKernels drops;
    private @Nullable HullWakeKernels hulls;
    private @Nullable WakeIndex index;

    WakeKernels(Tools tools) {
        this.tools = tools;
    }

    /** Uploads what a frame needs, which comes before its pass, and returns the work for that pass. */
    Consumer<ComputePassEncoder> upload(WaterFrame frame, WakeFields fields) {
        Consumer<ComputePassEncoder> work = _ -> {};
        if (!fields.drops.isEmpty()) {
            drops = drops == null ? new DropKernels(tools) : drops;
            work = work.andThen(drops.upload(frame, fields));
        }
        if (!fields.hulls.isEmpty()) {
            hulls = hulls == null ? new HullWakeKernels(tools) : hulls;
            work = work.andThen(hulls.upload(frame, fields));
        }
        if (!fields.all.isEmpty()) {
            index = index == null ? new WakeIndex(tools) : index;
            work = work.andThen(index.upload(frame.wakes(), fields));
        }
        return work;
    }

    /** Makes the next frame count on nothing from the earlier ones. */
    void forget() {
        if (drops != null) {
            drops.forget();
        }
    }

    @Override
    public void close() {
        if (drops != null) {
            drops.close();
        }
        if (hulls != null) {
            hulls.close();
        }
        if (index != null) {
            index.close();
        }
    }
}
