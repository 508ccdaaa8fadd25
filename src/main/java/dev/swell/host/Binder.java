package dev.swell.host;

import dev.swell.host.internal.Extent;
import dev.swell.host.internal.Pass;
import dev.swell.host.internal.Program;
import dev.swell.host.internal.Resource;
import dev.swell.host.settings.Settings;
import dev.swell.webgpu.BindingResource;
import dev.swell.webgpu.BufferUsage;
import dev.swell.webgpu.ComputePipeline;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.RenderPipeline;
import dev.swell.webgpu.Texture;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns the passes of one planned frame into jobs: fills their uniforms and binds what they use. */
final class Binder {
    /** The parts of a renderer that outlast a frame. */
    record Kit(Program program, Kernels kernels, Resources resources, ImageStore images, BindGroups groups) {}

    private final Kit kit;
    private final Playback playback;
    private final Frame frame;
    private final long index;
    private final boolean waitForImages;
    private final Settings settings;
    private final List<Double> constants;
    private final Map<String, BindingResource> bound = new HashMap<>();

    Binder(Kit kit, Playback playback, Frame frame, long index, boolean waitForImages) {
        this.kit = kit;
        this.playback = playback;
        this.frame = frame;
        this.index = index;
        this.waitForImages = waitForImages;
        settings = playback.plan().withChoices(playback.settingsAt(frame.time()));
        constants = Kernels.constants(settings);
    }

    /** Returns the jobs for all passes but the picture's. */
    List<Job> earlierPasses() {
        List<Job> jobs = new ArrayList<>();
        for (int pass = 0; pass < kit.program().passes().size() - 1; pass++) {
            if (playback.plan().runs(kit.program().passes().get(pass))) {
                jobs.add(job(pass, null));
            }
        }
        return jobs;
    }

    Job picture(Texture canvas) {
        return job(kit.program().passes().size() - 1, canvas);
    }

    private Job job(int number, @Nullable Texture canvas) {
        Pass pass = kit.program().passes().get(number);
        Kernels.Kernel kernel = kit.kernels().get(number, settings, constants);
        Map<Integer, BindingResource> entries = new HashMap<>();
        pass.bindings()
                .forEach((binding, resource) ->
                        entries.put(binding, bound.computeIfAbsent(resource.name(), _ -> bind(resource))));
        return switch (pass.work()) {
            case Pass.Dispatch(Extent threads, Extent workgroup) ->
                dispatch(kernel, entries, playback.plan().threads(pass, threads, frame), workgroup);
            case Pass.Draw draw -> {
                Texture output = draw.target() == null ? Objects.requireNonNull(canvas) : output(pass, draw.target());
                if (kernel.pipeline() instanceof RenderPipeline pipeline) {
                    yield new Job.Render(pipeline, kit.groups().get(kernel.layout(), entries), output.view());
                }
                entries.put(Pass.OUTPUT_BINDING, output);
                yield dispatch(
                        kernel,
                        entries,
                        Extent.of(output.width(), output.height(), 1),
                        Extent.of(Pass.TILE, Pass.TILE, 1));
            }
        };
    }

    private Job dispatch(
            Kernels.Kernel kernel, Map<Integer, BindingResource> entries, Extent threads, Extent workgroup) {
        Extent count = Extent.of(
                Math.ceilDiv(threads.x(), workgroup.x()),
                Math.ceilDiv(threads.y(), workgroup.y()),
                Math.ceilDiv(threads.z(), workgroup.z()));
        return new Job.Compute((ComputePipeline) kernel.pipeline(), kit.groups().get(kernel.layout(), entries), count);
    }

    /** A pass that reads its own target draws into a second texture, which later passes then read. */
    private Texture output(Pass pass, Resource.Target target) {
        bound.remove(target.name());
        return pass.bindings().containsValue(target)
                ? kit.resources().swap(target, playback.plan().size(target, target.size(), frame))
                : texture(target);
    }

    private Texture texture(Resource.Target target) {
        return kit.resources()
                .texture(target.name(), playback.plan().size(target, target.size(), frame), Resources.format(target));
    }

    private BindingResource bind(Resource resource) {
        Resources resources = kit.resources();
        return switch (resource) {
            case Resource.Given.CLAMPED, Resource.Given.REPEATING, Resource.Given.NEAREST ->
                resources.sampler((Resource.Given) resource);
            case Resource.Given.RIPPLES -> {
                GpuBuffer ring = resources.buffer(
                        resource, (double) playback.rippleUploads().reserve(), BufferUsage.STORAGE);
                playback.rippleUploads().upload(ring::write);
                yield ring;
            }
            case Resource.Given uniform ->
                resources.filled(uniform, GivenUniforms.write(uniform, frame, index, playback), BufferUsage.UNIFORM);
            case Resource.Image slot -> {
                Texture texture = kit.images().show(slot, playback.imageFor(slot, frame), waitForImages);
                if (!waitForImages) {
                    playback.neighboursOf(slot).forEach(next -> {
                        var _ = kit.images().request(slot, next);
                    });
                }
                yield texture;
            }
            case Resource.Target target -> texture(target);
            case Resource.Storage buffer -> {
                double length =
                        playback.plan().size(buffer, buffer.length(), frame).count();
                yield resources.buffer(
                        buffer.name(), length * (double) buffer.layout().size(), BufferUsage.STORAGE);
            }
            case Resource.Supplied data ->
                resources.filled(
                        data.name(),
                        playback.plan().bytes(data),
                        data.layout().isOpen() ? BufferUsage.STORAGE : BufferUsage.UNIFORM);
        };
    }
}
