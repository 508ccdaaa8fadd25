package dev.swell.host;

import dev.swell.host.internal.Extent;
import dev.swell.host.internal.FrameState;
import dev.swell.host.internal.Pass;
import dev.swell.host.internal.Resource;
import dev.swell.host.internal.text.LineErrors;
import dev.swell.host.settings.Settings;
import dev.swell.webgpu.BindingResource;
import dev.swell.webgpu.BufferUsage;
import dev.swell.webgpu.ComputePipeline;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.Limit;
import dev.swell.webgpu.Pipeline;
import dev.swell.webgpu.RenderPipeline;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.TextureView;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Turns the passes of one planned frame into jobs: fills their uniforms and binds what they use. */
final class Binder {
    /** About how many ripples cost as much as all the rest of a pixel. */
    private static final int RIPPLES_WORTH_A_PIXEL = 32;

    private final EffectObjects objects;
    private final Playback playback;
    private final Frame frame;
    private final FrameState state;
    private final boolean waitForImages;
    private final Settings settings;
    private final List<Double> constants;
    private final Map<String, BindingResource> bound = new HashMap<>();

    /** The passes among this frame's jobs that do not run in every frame. */
    private final List<Integer> ranOnce = new ArrayList<>();

    Binder(EffectObjects objects, Playback playback, Frame frame, long index, boolean waitForImages) {
        this.objects = objects;
        this.playback = playback;
        this.frame = frame;
        double lastStep = (frame.step() - 1.0) / Frame.STEPS_PER_SECOND;
        state = new FrameState(
                frame.width(),
                frame.height(),
                frame.time(),
                index,
                1.0 / Frame.STEPS_PER_SECOND,
                lastStep,
                frame.input().at(frame.time()),
                frame.input().at(lastStep),
                playback.plan().fitting(playback.settingsAt(frame.time())),
                this::playhead);
        this.waitForImages = waitForImages;
        settings = playback.plan().withChoices(state.settings());
        constants = PassPipelines.constants(settings);
    }

    /** Returns the jobs for all passes but the picture's. */
    List<Job> earlierPasses() {
        List<Job> jobs = new ArrayList<>();
        playback.oncePasses().refreshTables(settings, playback.plan(), frame, objects.resources());
        for (int number = 0; number < objects.program().passes().size() - 1; number++) {
            Pass pass = objects.program().passes().get(number);
            if (playback.plan().runs(pass) && playback.oncePasses().take(pass)) {
                addJobs(number, jobs);
                if (pass.schedule().once()) {
                    ranOnce.add(number);
                }
            }
        }
        return jobs;
    }

    Job picture(Texture canvas, boolean tiled) {
        return job(objects.program().passes().size() - 1, canvas, tiled, 0, 0);
    }

    /** Returns jobs of this frame as a batch. Batches of the same {@code part} of a frame are alike. */
    Batch batch(List<Job> jobs, Tile tile, Object part) {
        double pixels = Math.max((double) tile.width() * tile.height(), Cells.SIDE * Cells.SIDE);
        int ripples = playback.shaderSeesRipples() ? playback.ripples().live().size() : 0;
        double load = pixels * (RIPPLES_WORTH_A_PIXEL + ripples);
        Object kind =
                List.of(part, constants, List.copyOf(ranOnce), playback.plan().chosenSizes());
        return new Batch(jobs, tile, kind, settings, load);
    }

    private void addJobs(int number, List<Job> jobs) {
        Pass pass = objects.program().passes().get(number);
        if (pass.work() instanceof Pass.Launch launch) {
            addLaunches(number, launch, jobs);
            return;
        }
        List<Resource.Target> written = pass.written();
        int repeats = playback.plan().repeats(pass);
        for (int turn = 0; turn < repeats; turn++) {
            if (pass.work() instanceof Pass.Draw) {
                Texture output = output(pass, written.getFirst());
                for (int layer = 0; layer < output.depthOrArrayLayers(); layer++) {
                    jobs.add(job(number, output, false, layer, turn + layer));
                }
            } else {
                written.stream()
                        .filter(pass.bindings()::containsValue)
                        .forEach(target -> jobs.add(copyToSpare(target)));
                jobs.add(job(number, null, false, 0, turn));
            }
            for (Resource.Target target : written) {
                bound.remove(target.name());
                if (target.mipmapped()
                        && (turn == repeats - 1 || pass.bindings().containsValue(target))) {
                    Texture texture = texture(target);
                    jobs.add(new Job.Copy(commands -> commands.generateMipmaps(texture)));
                }
            }
        }
    }

    private void addLaunches(int number, Pass.Launch launch, List<Job> jobs) {
        for (int turn = 0; turn < Math.max(launch.runs(), state.index() == 0 ? 1 : 0); turn++) {
            jobs.add(job(number, null, false, 0, turn));
            launch.copies().forEach((from, to) -> {
                Texture source = texture(from);
                Texture copy = texture(to);
                jobs.add(new Job.Copy(commands -> commands.copyTextureToTexture(source, copy)));
            });
        }
    }

    /** A compute pass that reads what it stores to reads a copy, so that the texels it leaves alone keep their values. */
    private Job copyToSpare(Resource.Target target) {
        Texture source = texture(target);
        Texture copy = spare(target);
        return new Job.Copy(commands -> Resources.copy(commands, source, copy));
    }

    private Job job(int number, @Nullable Texture canvas, boolean tiled, int layer, int turn) {
        Pass pass = objects.program().passes().get(number);
        TextureFormat format = canvas == null ? Resources.PICTURE_FORMAT : canvas.format();
        Pipeline pipeline = objects.pipelines().get(number, settings, new PassPipelines.Picture(format, tiled, size()));
        Map<Integer, BindingResource> entries = new TreeMap<>();
        pass.bindings().forEach((binding, resource) -> entries.put(binding, boundIn(pass, resource, turn)));
        return switch (pass.work()) {
            case Pass.Dispatch dispatch -> dispatch(pass, dispatch, pipeline, entries);
            case Pass.Launch launch ->
                compute(pass, pipeline, entries, launch.workgroups().apply(size()), launch.divisible());
            case Pass.Draw _ -> {
                TextureView output = objects.resources().layer(Objects.requireNonNull(canvas), layer);
                if (pipeline instanceof RenderPipeline render) {
                    if (tiled) {
                        entries.put(Pass.PIECE_BINDING, objects.piece().buffer);
                    }
                    yield new Job.Render(render, List.copyOf(entries.values()), output, null);
                }
                entries.put(Pass.PIECE_BINDING, objects.piece().buffer);
                entries.put(Pass.OUTPUT_BINDING, output);
                yield new Job.Paint((ComputePipeline) pipeline, List.copyOf(entries.values()), output, null);
            }
        };
    }

    /** No pass may bind for reading the texture that it writes, even to take its size. */
    private BindingResource boundIn(Pass pass, Resource resource, int turn) {
        Resources resources = objects.resources();
        return switch (resource) {
            case Resource.BuiltIn.TURN -> turn(turn);
            case Resource.Measured(Resource.Target target)
            when pass.written().contains(target) -> resources.whole(spare(target), target.shape());
            case Resource.Target target
            when pass.work() instanceof Pass.Dispatch && pass.written().contains(target) ->
                resources.whole(spare(target), target.shape());
            case Resource.Writable _ -> bind(resource);
            default -> bound(resource);
        };
    }

    private Job dispatch(Pass pass, Pass.Dispatch work, Pipeline pipeline, Map<Integer, BindingResource> entries) {
        Extent threads = playback.plan().threads(pass, work.threads(), frame);
        Extent workgroup = work.workgroup();
        Extent count = Extent.of(
                Math.ceilDiv(threads.x(), workgroup.x()),
                Math.ceilDiv(threads.y(), workgroup.y()),
                Math.ceilDiv(threads.z(), workgroup.z()));
        return compute(pass, pipeline, entries, count, work.divisible());
    }

    private Job compute(
            Pass pass, Pipeline pipeline, Map<Integer, BindingResource> entries, Extent count, boolean divisible) {
        long most = objects.gpu().limit(Limit.MAX_COMPUTE_WORKGROUPS_PER_DIMENSION);
        int longest = Math.max(count.x(), Math.max(count.y(), count.z()));
        if (longest > most) {
            throw LineErrors.at(
                    pass.line(),
                    ("%s would need %s workgroups in a row, but this adapter's limit is %s; give it a larger"
                                    + " @workgroup_size, or spread its threads over two sides, as in 'over 65536, 1024'")
                            .formatted(pass.name(), longest, most));
        }
        if (divisible) {
            entries.put(Pass.PIECE_BINDING, objects.piece().buffer);
        }
        return new Job.Compute((ComputePipeline) pipeline, List.copyOf(entries.values()), count, divisible);
    }

    /** A pass that reads its own target draws into a second texture, which later passes then read. */
    private Texture output(Pass pass, Resource.Target target) {
        if (!pass.bindings().containsValue(target)) {
            return texture(target);
        }
        var _ = bound(target);
        return objects.resources().swap(target, playback.plan().size(target, target.size(), frame));
    }

    private Texture texture(Resource.Target target) {
        return objects.resources().texture(target.name(), playback.plan().size(target, target.size(), frame), target);
    }

    private Texture spare(Resource.Target target) {
        return objects.resources().spare(target, playback.plan().size(target, target.size(), frame));
    }

    private Extent size() {
        return Extent.of(frame.width(), frame.height(), 1);
    }

    private GpuBuffer turn(int turn) {
        return objects.resources()
                .filled(List.of(Resource.BuiltIn.TURN, turn), Plan.allocate(4).putInt(0, turn), BufferUsage.UNIFORM);
    }

    /** With nothing in a slot but the host's own picture, the shader's film or music is taken to have started with it. */
    private double playhead(Resource.Image slot) {
        ImageSource source = playback.imageFor(slot, frame);
        if (MovingImages.moves(source)) {
            return objects.movingImages().playhead(slot, source, frame.time());
        }
        return source instanceof ImageSource.Generated ? frame.time() : 0;
    }

    private Texture image(Resource.Image slot) {
        ImageSource source = playback.imageFor(slot, frame);
        if (MovingImages.moves(source)) {
            return objects.movingImages().show(slot, source, state);
        }
        objects.movingImages().stop(slot);
        return source instanceof ImageSource.Live live
                ? objects.liveImages().texture(live, slot)
                : objects.images().show(slot, source, waitForImages);
    }

    private BindingResource bound(Resource resource) {
        return bound.computeIfAbsent(resource.name(), _ -> bind(resource));
    }

    private BindingResource bind(Resource resource) {
        Resources resources = objects.resources();
        return switch (resource) {
            case Resource.Sampler sampler -> resources.sampler(sampler);
            case Resource.BuiltIn.TURN -> turn(0);
            case Resource.Table table -> resources.filled(table.name(), table.bytes(), BufferUsage.STORAGE);
            case Resource.BuiltIn.RIPPLES -> {
                GpuBuffer ring = resources.buffer(
                        resource, (double) playback.rippleUploads().reserve(), BufferUsage.STORAGE);
                playback.rippleUploads().upload(ring::write);
                yield ring;
            }
            case Resource.BuiltIn.FRAME ->
                resources.filled(resource, BuiltInUniforms.frame(state, playback), BufferUsage.UNIFORM);
            case Resource.BuiltIn.PARAMS ->
                resources.filled(resource, BuiltInUniforms.parameters(state.settings()), BufferUsage.UNIFORM);
            case Resource.OfWater part -> objects.water().binding(part, state.settings());
            case Resource.Uniform uniform -> {
                ByteBuffer bytes = Plan.allocate(uniform.size());
                uniform.writer().accept(state, bytes);
                yield resources.filled(uniform.name(), bytes.clear(), BufferUsage.UNIFORM);
            }
            case Resource.Image slot -> {
                Texture texture = image(slot);
                if (!waitForImages) {
                    for (ImageSource next : playback.neighboursOf(slot)) {
                        if (!(next instanceof ImageSource.Live)) {
                            var _ = objects.images().request(slot, next);
                        }
                    }
                }
                yield resources.whole(texture, slot.shape());
            }
            case Resource.Target target -> resources.whole(texture(target), target.shape());
            case Resource.Measured measured -> bind(measured.target());
            case Resource.Writable writable -> resources.firstLevel(texture(writable.target()));
            case Resource.Storage buffer -> {
                double length =
                        playback.plan().size(buffer, buffer.length(), frame).count();
                yield resources.buffer(
                        buffer.name(), length * (double) buffer.layout().size(), BufferUsage.STORAGE);
            }
            case Resource.DriverData data ->
                resources.filled(
                        data.name(),
                        playback.plan().bytes(data).takeSpan(),
                        Resource.isOpen(data.layout()) ? BufferUsage.STORAGE : BufferUsage.UNIFORM);
        };
    }
}
