package dev.swell.host;

import dev.swell.SwellException;
import dev.swell.host.input.InputEvent;
import dev.swell.host.internal.Resource;
import dev.swell.host.internal.files.Failures;
import dev.swell.host.internal.media.Images;
import dev.swell.host.settings.Settings;
import dev.swell.webgpu.CommandEncoder;
import dev.swell.webgpu.DataLayout;
import dev.swell.webgpu.Feature;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.GpuOptions;
import dev.swell.webgpu.PassTimer;
import dev.swell.webgpu.Submission;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureView;
import dev.swell.webgpu.ValidationException;
import java.awt.image.BufferedImage;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Draws one effect on one device. A frame's picture depends on the frame and the effect alone, never on what was drawn
 * before it, though frames in order of time are the cheapest.
 *
 * <p>Threads that share a renderer take turns, and each gets its own result. A thread is refused while another has
 * recorded a frame and not yet submitted it.
 *
 * {@snippet :
 * try (Gpu gpu = Renderer.openGpu(); Renderer renderer = new Renderer(gpu, Effects.load("ocean"))) {
 *     BufferedImage picture = renderer.image(Frame.of(1280, 720).at(3));
 * }
 * }
 */
public final class Renderer implements AutoCloseable {
    private static final int STEPS_IN_FLIGHT = 16;
    private static final int PIXEL_BYTES = 4;

    private final Gpu gpu;
    private final Effect effect;
    private final ExecutorService background = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().name("swell-loader").daemon().factory());
    private final EffectObjects objects;
    private final Sequencer sequencer;
    private final Pacer pacer;
    private final ThreadTurns turns;
    private @Nullable FrameTimer timer;
    private boolean timesPasses;

    /** Prepares to draw an effect. Shaders compile as they are first needed, or in {@link #prepare()}. */
    public Renderer(Gpu gpu, Effect effect) {
        this(gpu, effect, System::nanoTime);
    }

    Renderer(Gpu gpu, Effect effect, LongSupplier clock) {
        this.gpu = gpu;
        this.effect = effect;
        objects = EffectObjects.of(gpu, effect, background);
        sequencer = new Sequencer(effect, objects);
        pacer = new Pacer(gpu, objects.piece(), clock);
        turns = new ThreadTurns(objects.resources());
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
        return Gpu.open(gpuOptions().adapter(adapter));
    }

    /** Returns the options that {@link #openGpu()} uses, for a device that something else opens, such as a canvas. */
    public static GpuOptions gpuOptions() {
        return new GpuOptions()
                .optionalFeatures(
                        Feature.TIMESTAMP_QUERY, Feature.FLOAT32_FILTERABLE, Feature.SHADER_F16, Feature.SUBGROUP)
                .label("swell");
    }

    /** Returns the effect that it draws. */
    public Effect effect() {
        return effect;
    }

    Optional<Path> audibleFilm() {
        return turns.get(
                () -> objects.movingImages().audibleFilm(effect.program().resources()));
    }

    /** Returns the kind of pipeline that draws the picture, which is never {@code AUTO}. */
    public PipelineKind pipeline() {
        return objects.pipelines().compiler.computes(effect.program().passes().getLast())
                ? PipelineKind.COMPUTE
                : PipelineKind.RENDER;
    }

    /**
     * Compiles every pass and runs none, so it returns even if a shader would loop for ever.
     *
     * @throws SwellException if a shader is broken
     */
    public void check() {
        objects.pipelines().compileAll(effect.settings());
    }

    /**
     * Compiles the passes that a first frame runs and loads the first images, by drawing a tiny frame, since a GPU's
     * driver may put off compiling until then.
     *
     * @throws SwellException if a shader or an image is broken
     */
    public void prepare() {
        // So small a frame would print, and meet faults, that no real one does.
        gpu.debugger()
                .quietly(() -> turns.draw(() -> {
                    Texture picture = submit(Frame.of(2, 2), null);
                    sequencer.startOver();
                    return picture;
                }));
        gpu.waitIdle();
    }

    /** Readies in the background what an event will need: a changed choice's shaders, or an opened image. */
    public CompletableFuture<Void> prepare(InputEvent event) {
        if (event instanceof InputEvent.Change change) {
            Settings settings = turns.get(sequencer::settings);
            Settings changed = settings.with(change.parameter(), change.value());
            if (!PassPipelines.constants(changed).equals(PassPipelines.constants(settings))) {
                return CompletableFuture.runAsync(() -> objects.pipelines().compileAll(changed), background);
            }
        }
        if (event instanceof InputEvent.Open open) {
            for (Resource resource : effect.program().resources()) {
                if (resource instanceof Resource.Image slot && slot.isOpen()) {
                    ImageSource source = new ImageSource.InFile(open.image());
                    objects.images().retry(slot, source);
                    return objects.images().request(slot, source).thenRun(() -> {});
                }
            }
            return CompletableFuture.failedFuture(new SwellException(effect.name() + " shows no image"));
        }
        return CompletableFuture.allOf();
    }

    /**
     * Puts keeping up before exactness, for a window. A slot keeps its last image while the next one loads, and a
     * simulation starts at the first frame's time and takes at most four steps for each frame. Passes that the driver has
     * skipped so far are compiled in the background.
     */
    public void setLive() {
        turns.run(sequencer::setLive);
    }

    Optional<SwellException> takeProblem() {
        return objects.images().takeProblem();
    }

    /** Submits a frame, and returns the RGBA8 texture that will hold it until this thread's next. Do not close that. */
    public Texture draw(Frame frame) {
        return turns.draw(() -> turns.lend(send(frame, null)));
    }

    /**
     * Submits a frame, stretched over a texture that can be rendered to, and stored as by {@link #record}. A frame that
     * may be heavy goes in several submissions, which this waits for.
     */
    public Submission draw(Frame frame, Texture target) {
        return turns.draw(() -> {
            send(frame, target.view());
            return pacer.last();
        });
    }

    /** Records a frame onto the whole of a texture. See {@link #record(CommandEncoder, Frame, TextureView)}. */
    public void record(CommandEncoder commands, Frame frame, Texture target) {
        record(commands, frame, target.view());
    }

    /**
     * Records a frame among the caller's own commands, between two passes, stretched over a view that can be rendered to.
     * The picture's sRGB values are stored as they are, whether or not the format is an sRGB one. A float format keeps
     * their precision, and values outside 0 to 1. One submit may hold any number of frames.
     *
     * <p>A heavy frame is not split, as it is when the renderer submits it. A simulation that is many steps behind
     * submits all but its last few.
     */
    public void record(CommandEncoder commands, Frame frame, TextureView target) {
        turns.record(commands, () -> recordInTurn(commands, frame, target));
    }

    private void recordInTurn(CommandEncoder commands, Frame frame, TextureView target) {
        pacer.startFrame(timesPasses);
        sequencer.draw(frame, target, (batch, stepsToCome) -> {
            if (stepsToCome >= STEPS_IN_FLIGHT) {
                submit(batch, stepsToCome);
            } else {
                objects.piece().setWhole(batch.tile());
                Job.record(commands, batch.jobs(), timesPasses);
            }
        });
        commands.ifDropped(sequencer::startOver);
    }

    /**
     * Returns a {@code #texture}, or a Shadertoy buffer such as "Buffer A", as the last frame left it: to read back, or to
     * bind in the caller's own passes. Ask again after each frame, and do not close it.
     *
     * @throws SwellException if the effect has no such texture, if no frame has drawn it, or if another thread has
     *     drawn since this one did
     */
    public Texture texture(String name) {
        var _ = Plan.named(effect.program().resources(), Resource.Target.class, Resource::name, "#texture", name);
        return lastDrawn(name);
    }

    Texture unroundedPicture() {
        return lastDrawn(sequencer.unroundedName());
    }

    private Texture lastDrawn(String name) {
        return turns.get(() -> turns.lend(objects.resources()
                .drawn(name)
                .orElseThrow(() -> new SwellException("no frame has drawn " + name + " yet"))));
    }

    /**
     * Reads a {@code #buffer} or a {@code #scratch} buffer as the last frame left it, and waits for that. Ask for a struct
     * as a record with its names, and for an array as in {@code Particle[].class}; {@link DataLayout} lists what fits.
     *
     * @throws SwellException if the effect has no such buffer, if no frame has used it, if the type does not fit, or if
     *     another thread has drawn since this one did
     */
    public <T> T readBuffer(String name, Class<T> type) {
        return withBuffer(name, (buffer, layout) -> {
            try {
                return buffer.read(layout, type);
            } catch (ValidationException e) {
                throw new SwellException("cannot read " + name + ": " + e.getMessage(), e);
            }
        });
    }

    <T> T withBuffer(String name, BiFunction<GpuBuffer, DataLayout, T> reader) {
        DataLayout layout = Plan.named(
                        effect.program().resources(), Resource.Storage.class, Resource::name, "#buffer", name)
                .layout();
        return turns.get(() -> {
            turns.requireOwnFrame();
            GpuBuffer buffer = objects.resources()
                    .used(name)
                    .orElseThrow(() -> new SwellException("no frame has used " + name + " yet"));
            return reader.apply(buffer, layout);
        });
    }

    /** Returns a frame as RGBA bytes, row by row from the top. */
    public byte[] pixels(Frame frame) {
        return Failures.join(pixelsAsync(frame));
    }

    /**
     * Submits a frame and, unless it is heavy, returns at once. Keeping two or three in flight overlaps drawing with
     * reading back. A frame that is larger than the largest texture is drawn in tiles.
     */
    public CompletableFuture<byte[]> pixelsAsync(Frame frame) {
        if ((double) PIXEL_BYTES * frame.width() * frame.height() > Integer.MAX_VALUE - 8) {
            throw new SwellException("%sx%s is past the limit of 2 GiB for a frame in memory; use a smaller size"
                    .formatted(frame.width(), frame.height()));
        }
        byte[] rgba = new byte[PIXEL_BYTES * frame.width() * frame.height()];
        return turns.draw(() -> read(frame, rgba));
    }

    private CompletableFuture<byte[]> read(Frame frame, byte[] rgba) {
        if (sequencer.fitsOneTexture(frame)) {
            return send(frame, null).readAsync(MemorySegment.ofArray(rgba)).thenApply(_ -> rgba);
        }
        pacer.startFrame(timesPasses);
        sequencer.drawTiles(frame, this::submit, (place, tile) -> {
            byte[] rows = tile.readBytes();
            int length = PIXEL_BYTES * place.width();
            for (int y = 0; y < place.height(); y++) {
                int start = PIXEL_BYTES * ((place.y() + y) * frame.width() + place.x());
                System.arraycopy(rows, y * length, rgba, start, length);
            }
        });
        return CompletableFuture.completedFuture(rgba);
    }

    /** Returns a frame as an image, which has alpha if the effect keeps it. */
    public BufferedImage image(Frame frame) {
        return Images.fromRgba(pixels(frame), frame.width(), frame.height(), effect.keepsAlpha());
    }

    /** Draws a frame, waits for the GPU to finish it, and returns the time that took. */
    public FrameCost measure(Frame frame) {
        return turns.draw(() -> timer().measure(frame, () -> submit(frame, null)));
    }

    /**
     * Starts or stops timing each pass of each frame, for {@link #takeCosts()} and {@link #measure}. That costs some
     * microseconds a pass, and never waits for the GPU. A frame that {@link #record} records is not timed, but has its passes
     * apart for the caller's own {@link PassTimer}.
     */
    public void timePasses(boolean on) {
        turns.run(() -> timesPasses = on);
    }

    /**
     * Returns, once each and in order, the costs of the timed frames that the GPU has finished. It does not wait. Only the
     * last 64 are kept.
     */
    public List<FrameCost> takeCosts() {
        return turns.get(() -> timer == null ? List.of() : timer.takeFinished());
    }

    private FrameTimer timer() {
        if (timer == null) {
            timer = new FrameTimer(gpu, pacer);
        }
        return timer;
    }

    /** Submits a frame, and times it if frames are being timed. */
    private Texture send(Frame frame, @Nullable TextureView target) {
        return timed(frame, () -> submit(frame, target));
    }

    void drawUnrounded(Frame frame) {
        var _ = turns.draw(() -> timed(frame, () -> {
            pacer.startFrame(timesPasses);
            return sequencer.drawUnrounded(frame, this::submit);
        }));
    }

    private Texture timed(Frame frame, Supplier<Texture> submits) {
        if (!timesPasses) {
            return submits.get();
        }
        AtomicReference<Texture> picture = new AtomicReference<>();
        timer().time(frame, () -> picture.set(submits.get()));
        return Objects.requireNonNull(picture.get());
    }

    private Texture submit(Frame frame, @Nullable TextureView target) {
        pacer.startFrame(timesPasses);
        return sequencer.draw(frame, target, this::submit);
    }

    private void submit(Batch batch, long stepsToCome) {
        pacer.submit(batch);
        if (stepsToCome % STEPS_IN_FLIGHT == STEPS_IN_FLIGHT - 1
                && !batch.jobs().isEmpty()) {
            pacer.last().await();
        }
    }

    /** Frees what this renderer made on the device, once any loading in the background has ended. */
    @Override
    public void close() {
        turns.close(() -> {
            background.close();
            objects.close();
            if (timer != null) {
                timer.close();
            }
        });
    }
}
