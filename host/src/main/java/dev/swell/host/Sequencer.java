package dev.swell.host;

import dev.swell.SwellException;
import dev.swell.host.internal.Extent;
import dev.swell.host.settings.Settings;
import dev.swell.webgpu.Limit;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.TextureRegion;
import dev.swell.webgpu.TextureView;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Turns a frame into batches of jobs, in order: the steps of a simulation, the earlier passes, then the picture. */
final class Sequencer {
    /** Where batches go. */
    interface Outlet {
        /** Takes a batch. A simulation's step is followed by {@code stepsToCome} more. */
        void accept(Batch batch, long stepsToCome);
    }

    private static final String PICTURE = "the picture";

    /** The most steps of a simulation that one frame may need: 4.6 hours. */
    private static final int MAX_STEPS = 1_000_000;

    private static final int MAX_LIVE_STEPS = 4;

    private final Effect effect;
    private final EffectObjects objects;
    private final boolean simulation;
    private final int largestSide;
    private @Nullable Playback playback;
    private Frame last = Frame.of(1, 1);
    private Settings settings;
    private long nextStep;
    private long stepsRun;
    private boolean live;
    private boolean started;

    /** The bools and choices for which the passes that have yet to run are compiled, or soon will be. */
    private @Nullable List<Double> compiledFor;

    Sequencer(Effect effect, EffectObjects objects) {
        this.effect = effect;
        this.objects = objects;
        simulation = effect.isSimulation();
        settings = effect.settings();
        largestSide = (int) objects.gpu().limit(Limit.MAX_TEXTURE_DIMENSION_2D);
    }

    void setLive() {
        live = true;
    }

    /** Makes the next frame start from nothing. */
    void startOver() {
        playback = null;
    }

    /** Returns the settings of the last frame, with the driver's choices. */
    Settings settings() {
        return settings;
    }

    boolean fitsOneTexture(Frame frame) {
        return Math.max(frame.width(), frame.height()) <= largestSide;
    }

    /** Draws a frame into a texture, which it returns, and from there onto {@code target}. */
    Texture draw(Frame requested, @Nullable TextureView target, Outlet outlet) {
        TextureFormat format = target == null ? Resources.PICTURE_FORMAT : Resources.pictureFormatFor(target.format());
        return draw(requested, format, target, outlet);
    }

    /** Returns the name of the texture that {@link #drawUnrounded} fills. */
    String unroundedName() {
        return canvasName(PICTURE, objects.resources().floatTargets.finest());
    }

    /** Draws a frame's samples into a texture of floats, which keeps all that its shader returns. */
    Texture drawUnrounded(Frame requested, Outlet outlet) {
        return draw(requested.sampled(), objects.resources().floatTargets.finest(), null, outlet);
    }

    private Texture draw(Frame requested, TextureFormat format, @Nullable TextureView target, Outlet outlet) {
        Texture picture = canvas(PICTURE, requested.width(), requested.height(), format);
        List<Job> finish = new ArrayList<>();
        if (target != null) {
            Resampler.requirePicture(target);
            finish.add(objects.resampler().copy(picture.view(), target, 1, false));
        }
        boolean tiled = !fitsOneTexture(requested.sampled());
        play(requested, format, tiled, outlet, (binder, jobs) -> {
            Tile whole = Tile.whole(requested.sampled());
            if (!tiled) {
                jobs.addAll(pictureJobs(binder, requested.supersampling(), picture, false));
                jobs.addAll(finish);
                outlet.accept(binder.batch(jobs, whole, "frame"), 0);
                return;
            }
            outlet.accept(binder.batch(jobs, whole, "earlier passes"), 0);
            eachTile(requested, format, binder, outlet, (place, tile) -> {
                TextureRegion part = picture.region().rectangle(place.x(), place.y(), place.width(), place.height());
                Job copy = new Job.Copy(commands -> commands.copyTextureToTexture(tile.region(), part));
                outlet.accept(binder.batch(List.of(copy), whole, "copy"), 0);
            });
            outlet.accept(binder.batch(finish, whole, "copy"), 0);
        });
        return picture;
    }

    /** Draws a frame of any size, and passes each tile's place in pixels, and its texture, to {@code drawn}. */
    void drawTiles(Frame requested, Outlet outlet, BiConsumer<Tile, Texture> drawn) {
        play(requested, Resources.PICTURE_FORMAT, true, outlet, (binder, jobs) -> {
            outlet.accept(binder.batch(jobs, Tile.whole(requested.sampled()), "earlier passes"), 0);
            eachTile(requested, Resources.PICTURE_FORMAT, binder, outlet, drawn);
        });
    }

    private void eachTile(
            Frame requested, TextureFormat format, Binder binder, Outlet outlet, BiConsumer<Tile, Texture> drawn) {
        int supersampling = requested.supersampling();
        for (Tile tile : Tile.cover(requested.sampled(), supersampling, largestSide)) {
            Tile place = tile.dividedBy(supersampling);
            Texture texture = canvas("a tile", place.width(), place.height(), format);
            // One tile's time says nothing of another's, so each is a kind of its own.
            outlet.accept(binder.batch(pictureJobs(binder, supersampling, texture, true), tile, tile), 0);
            drawn.accept(place, texture);
        }
    }

    private List<Job> pictureJobs(Binder binder, int supersampling, Texture picture, boolean tiled) {
        if (supersampling == 1) {
            return List.of(binder.picture(picture, tiled));
        }
        Texture samples = canvas(
                "the supersampled picture",
                picture.width() * supersampling,
                picture.height() * supersampling,
                picture.format());
        return List.of(
                binder.picture(samples, tiled),
                objects.resampler().copy(samples.view(), picture.view(), supersampling, false));
    }

    private Texture canvas(String name, int width, int height, TextureFormat format) {
        return objects.resources().texture(canvasName(name, format), Extent.of(width, height, 1), format);
    }

    /** A program may draw to targets of two depths in turn. */
    private static String canvasName(String name, TextureFormat format) {
        return format == Resources.PICTURE_FORMAT ? name : name + " in " + format;
    }

    /** Plays up to a frame, and gives {@code picture} its binder and the jobs that must run before its last pass. */
    private void play(
            Frame requested,
            TextureFormat format,
            boolean tiled,
            Outlet outlet,
            BiConsumer<Binder, List<Job>> picture) {
        // A time a hair short of a simulation's step counts as that step's, so that time never runs backward.
        double stepTime = simulation ? (double) requested.step() / Frame.STEPS_PER_SECOND : 0;
        Frame frame = requested.sampled().at(Math.max(requested.time(), stepTime));
        PassPipelines.Picture output =
                new PassPipelines.Picture(format, tiled, Extent.of(frame.width(), frame.height(), 1));
        Playback now = playbackFor(frame);
        if (!started && objects.water().isIncluded()) {
            // The water compiles pipelines of its own before a driver can say which passes run.
            objects.pipelines().startAll(now.settingsAt(frame.time()), output);
        }
        started = true;
        // A failure part of the way leaves state that no frame follows from.
        playback = null;
        List<Job> jobs = objects.liveImages().refresh(frame, objects.resampler());
        if (simulation) {
            simulate(now, frame, output, jobs, outlet);
        }
        advance(now, frame, output);
        if (!simulation) {
            var _ = now.plan().resize(settings);
        }
        jobs.addAll(objects.water().jobs(now.settingsAt(frame.time()), frame.time()));
        Binder binder = new Binder(objects, now, frame, simulation ? stepsRun - 1 : frame.step(), !live);
        if (!simulation) {
            jobs.addAll(binder.earlierPasses());
        }
        picture.accept(binder, jobs);
        playback = now;
    }

    /** Has the driver plan a frame, and compiles the passes that it runs. */
    private void advance(Playback now, Frame frame, PassPipelines.Picture output) {
        now.advance(frame);
        settings = now.plan().withChoices(now.settingsAt(frame.time()));
        objects.pipelines().compile(now.plan()::runs, settings, output);
        List<Double> constants = PassPipelines.constants(settings);
        if (live && !constants.equals(compiledFor)) {
            // A window would otherwise stop for a moment when the driver first runs another pass, or chooses anew.
            objects.pipelines().compileInBackground(now.plan().alternatives(settings), output);
            compiledFor = constants;
        }
    }

    /** Goes on from the last frame if this one follows from it, and otherwise starts over. */
    private Playback playbackFor(Frame frame) {
        boolean resized = frame.width() != last.width() || frame.height() != last.height();
        // Where input from no window fell on the water depends on the picture's shape, and the water remembers it.
        boolean replaced = objects.water().isIncluded()
                && (long) frame.width() * last.height() != (long) frame.height() * last.width()
                && frame.input().at(frame.time()).window().isEmpty();
        last = frame;
        if (playback != null
                && playback.leadsTo(frame)
                && (live || !playback.hasMissedEvents())
                && !replaced
                && !(simulation && resized)) {
            return playback;
        }
        if (simulation) {
            empty();
        }
        nextStep = live ? frame.step() : 0;
        return new Playback(effect, frame, objects.gpu(), objects.water());
    }

    /** Takes a simulation back to zeros. */
    private void empty() {
        effect.program().resources().forEach(resource -> objects.resources().forget(resource.name()));
        stepsRun = 0;
    }

    /** Runs the earlier passes for each step that is due. The first step takes the {@code waiting} jobs with it. */
    private void simulate(Playback now, Frame frame, PassPipelines.Picture output, List<Job> waiting, Outlet outlet) {
        if (live) {
            nextStep = Math.max(nextStep, frame.step() + 1 - MAX_LIVE_STEPS);
        }
        if (frame.step() - nextStep >= MAX_STEPS) {
            throw new SwellException("%s is a simulation, and this time is %s steps away, past the limit of %s"
                    .formatted(effect.name(), frame.step() - nextStep, MAX_STEPS));
        }
        for (; nextStep <= frame.step(); nextStep++) {
            Frame step = frame.at((double) nextStep / Frame.STEPS_PER_SECOND);
            advance(now, step, output);
            if (now.plan().resize(settings)) {
                empty();
                now.oncePasses().startOver();
            }
            Binder binder = new Binder(objects, now, step, stepsRun++, !live);
            List<Job> jobs = new ArrayList<>(waiting);
            waiting.clear();
            jobs.addAll(objects.water().jobs(now.settingsAt(step.time()), step.time()));
            jobs.addAll(binder.earlierPasses());
            outlet.accept(binder.batch(jobs, Tile.whole(frame), "step"), frame.step() - nextStep);
        }
    }
}
