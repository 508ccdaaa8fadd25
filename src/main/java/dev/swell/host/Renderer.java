package dev.swell.host;

import dev.swell.SwellException;
import dev.swell.host.input.InputEvent;
import dev.swell.host.internal.Extent;
import dev.swell.host.internal.Resource;
import dev.swell.host.settings.Settings;
import dev.swell.internal.Failures;
import dev.swell.internal.Images;
import dev.swell.webgpu.AdapterType;
import dev.swell.webgpu.Feature;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuOptions;
import dev.swell.webgpu.QuerySet;
import dev.swell.webgpu.Submission;
import dev.swell.webgpu.Texture;
import java.awt.image.BufferedImage;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/**
 * Draws one effect on one device. A frame's picture depends on the frame and the effect alone, never on what was drawn
 * before it, though frames in order of time are the cheapest. Use it from one thread at a time.
 *
 * {@snippet :
 * try (Gpu gpu = Renderer.openGpu(); Renderer renderer = new Renderer(gpu, Effects.load("ocean"))) {
 *     BufferedImage picture = renderer.image(Frame.of(1280, 720).at(3));
 * }
 * }
 */
public final class Renderer implements AutoCloseable {
    /** The most steps of a simulation that one frame may need: 4.6 hours. */
    private static final int MAX_STEPS = 1_000_000;

    private static final int MAX_LIVE_STEPS = 4;
    private static final int STEPS_IN_FLIGHT = 16;

    private final Gpu gpu;
    private final Effect effect;
    private final boolean simulation;
    private final ExecutorService background = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().name("swell-loader").daemon().factory());
    private final Resampler resampler;
    private final Binder.Kit kit;

    private @Nullable Playback playback;
    private Frame last = Frame.of(1, 1);
    private Settings settings;
    private long nextStep;
    private long stepsRun;
    private boolean live;
    private @Nullable Stopwatch stopwatch;
    private @Nullable Submission submission;

    /** Prepares to draw an effect. Shaders compile as they are first needed, or in {@link #prepare()}. */
    public Renderer(Gpu gpu, Effect effect) {
        this.gpu = gpu;
        this.effect = effect;
        simulation = effect.isSimulation();
        settings = effect.settings();
        resampler = new Resampler(gpu);
        ImageStore images = new ImageStore(gpu, background);
        kit = new Binder.Kit(
                effect.program(), new Kernels(gpu, effect), new Resources(gpu), images, new BindGroups(gpu));
    }

    /**
     * Opens a device with the optional features that effects can use. Any other device will do, but cannot time frames
     * or filter 32-bit textures.
     */
    public static Gpu openGpu() {
        return openGpu("");
    }

    /** Does the same on the adapter with this in its name, or on the fastest if that is empty. */
    public static Gpu openGpu(String adapter) {
        return Gpu.open(new GpuOptions()
                .adapter(adapter)
                .optionalFeatures(Feature.TIMESTAMP_QUERY, Feature.FLOAT32_FILTERABLE)
                .label("swell"));
    }

    /** Returns the kind of pipeline that draws the picture, which is never {@code AUTO}. */
    public PipelineKind pipeline() {
        return kit.kernels().computes(effect.program().passes().getLast()) ? PipelineKind.COMPUTE : PipelineKind.RENDER;
    }

    /**
     * Compiles every pass and runs none, so it returns even if a shader would loop for ever.
     *
     * @throws SwellException if a shader is broken
     */
    public void check() {
        kit.kernels().compileAll(effect.settings());
    }

    /**
     * Compiles every pass and loads the first images, by drawing a tiny frame, since a GPU's driver may put off
     * compiling until then.
     *
     * @throws SwellException if a shader or an image is broken
     */
    public void prepare() {
        check();
        draw(Frame.of(2, 2));
        gpu.waitIdle();
        playback = null;
    }

    /** Readies in the background what an event will need: a changed choice's shaders, or an opened image. */
    public CompletableFuture<Void> prepare(InputEvent event) {
        if (event instanceof InputEvent.Change change) {
            Settings changed = settings.with(change.parameter(), change.value());
            if (!Kernels.constants(changed).equals(Kernels.constants(settings))) {
                return CompletableFuture.runAsync(() -> kit.kernels().compileAll(changed), background);
            }
        }
        if (event instanceof InputEvent.Open open) {
            for (Resource resource : effect.program().resources()) {
                if (resource instanceof Resource.Image slot) {
                    ImageSource source = new ImageSource.InFile(open.image());
                    kit.images().retry(slot, source);
                    return kit.images().request(slot, source).thenRun(() -> {});
                }
            }
            return CompletableFuture.failedFuture(new SwellException(effect.name() + " shows no image"));
        }
        return CompletableFuture.allOf();
    }

    /**
     * Puts keeping up before exactness, for a window. A slot keeps its last image while the next one loads, and a
     * simulation starts at the first frame's time and takes at most four steps for each frame.
     */
    public void setLive() {
        live = true;
    }

    /** Returns, once each, the failures that a live renderer has drawn past. */
    public Optional<SwellException> takeProblem() {
        return kit.images().takeProblem();
    }

    /** Submits a frame, and returns the RGBA8 texture that will hold it until the next. Do not close that. */
    public Texture draw(Frame frame) {
        return draw(frame, null, null);
    }

    /**
     * Submits a frame, stretched over a texture that can be rendered to. The picture's sRGB values are stored as they
     * are, whether or not the texture's format is an sRGB one.
     */
    public Submission draw(Frame frame, Texture target) {
        draw(frame, target, null);
        return Objects.requireNonNull(submission);
    }

    /** Returns a frame as RGBA bytes, row by row from the top. */
    public byte[] pixels(Frame frame) {
        return Failures.join(pixelsAsync(frame));
    }

    /** Submits a frame and returns at once. Keeping two or three in flight overlaps drawing with reading back. */
    public CompletableFuture<byte[]> pixelsAsync(Frame frame) {
        Texture picture = draw(frame);
        if (picture.region().byteSize() > Integer.MAX_VALUE - 8) {
            throw new SwellException("%sx%s is past the limit of 2 GiB for a frame in memory; use a smaller size"
                    .formatted(frame.width(), frame.height()));
        }
        byte[] rgba = new byte[(int) picture.region().byteSize()];
        return picture.readAsync(MemorySegment.ofArray(rgba)).thenApply(_ -> rgba);
    }

    /** Returns a frame as an image. */
    public BufferedImage image(Frame frame) {
        return Images.fromRgba(pixels(frame), frame.width(), frame.height());
    }

    /** Draws a frame, waits for the GPU to finish it, and returns the time that took. */
    public FrameCost measure(Frame frame) {
        if (stopwatch == null && gpu.features().contains(Feature.TIMESTAMP_QUERY)) {
            stopwatch = new Stopwatch(gpu);
        }
        long start = System.nanoTime();
        draw(frame, null, stopwatch == null ? null : stopwatch.timestamps);
        long submitted = System.nanoTime();
        Objects.requireNonNull(submission).await();
        long finished = System.nanoTime();
        OptionalDouble gpuMillis = stopwatch == null ? OptionalDouble.empty() : OptionalDouble.of(stopwatch.millis());
        return new FrameCost((finished - start) / 1e6, (submitted - start) / 1e6, gpuMillis);
    }

    private Texture draw(Frame requested, @Nullable Texture target, @Nullable QuerySet timer) {
        // A time a hair short of a simulation's step counts as that step's, so that time never runs backward.
        double stepTime = simulation ? (double) requested.step() / Frame.STEPS_PER_SECOND : 0;
        Frame frame = requested.sampled().at(Math.max(requested.time(), stepTime));
        Texture canvas = canvas(requested.supersampling() > 1 ? "the supersampled picture" : "the picture", frame);
        Playback now = playbackFor(frame);
        // A failure part of the way leaves state that no frame follows from.
        playback = null;
        boolean stepped = simulation && simulate(now, frame, timer);
        now.advance(frame);
        Binder binder = new Binder(kit, now, frame, simulation ? stepsRun - 1 : frame.step(), !live);
        List<Job> jobs = simulation ? new ArrayList<>() : binder.earlierPasses();
        jobs.add(binder.picture(canvas));
        Texture picture = canvas("the picture", requested);
        if (requested.supersampling() > 1) {
            jobs.add(resampler.copy(canvas.view(), picture.view(), requested.supersampling(), kit.groups()));
        }
        if (target != null) {
            jobs.add(resampler.copy(picture.view(), target.view(), 1, kit.groups()));
        }
        submission = gpu.submit(commands -> Job.record(commands, jobs, timer, !stepped, true));
        settings = now.settingsAt(frame.time());
        playback = now;
        return picture;
    }

    private Texture canvas(String name, Frame frame) {
        return kit.resources().texture(name, Extent.of(frame.width(), frame.height(), 1), Resources.PICTURE_FORMAT);
    }

    /** Goes on from the last frame if this one follows from it, and otherwise starts over. */
    private Playback playbackFor(Frame frame) {
        boolean resized = frame.width() != last.width() || frame.height() != last.height();
        last = frame;
        if (playback != null && playback.leadsTo(frame) && !(simulation && resized)) {
            return playback;
        }
        if (simulation) {
            effect.program().resources().forEach(resource -> kit.resources().forget(resource.name()));
        }
        nextStep = live ? frame.step() : 0;
        stepsRun = 0;
        return new Playback(effect, frame.input(), gpu.adapter().type() == AdapterType.CPU);
    }

    /** Runs the earlier passes for each step that is due, and tells whether the timer was started. */
    private boolean simulate(Playback now, Frame frame, @Nullable QuerySet timer) {
        if (live) {
            nextStep = Math.max(nextStep, frame.step() + 1 - MAX_LIVE_STEPS);
        }
        if (frame.step() - nextStep >= MAX_STEPS) {
            throw new SwellException("%s is a simulation, and this time is %s steps away, past the limit of %s"
                    .formatted(effect.name(), frame.step() - nextStep, MAX_STEPS));
        }
        boolean started = false;
        for (; nextStep <= frame.step(); nextStep++) {
            Frame step = frame.at((double) nextStep / Frame.STEPS_PER_SECOND);
            now.advance(step);
            List<Job> jobs = new Binder(kit, now, step, stepsRun++, !live).earlierPasses();
            boolean opens = !started;
            Submission sent = gpu.submit(commands -> Job.record(commands, jobs, timer, opens, false));
            started |= !jobs.isEmpty();
            if ((frame.step() - nextStep) % STEPS_IN_FLIGHT == STEPS_IN_FLIGHT - 1) {
                sent.await();
            }
        }
        return started;
    }

    /** Frees what this renderer made on the device, once any loading in the background has ended. */
    @Override
    public void close() {
        background.close();
        kit.groups().close();
        kit.images().close();
        kit.resources().close();
        kit.kernels().close();
        resampler.close();
        if (stopwatch != null) {
            stopwatch.close();
        }
    }
}
