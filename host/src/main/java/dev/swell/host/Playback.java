package dev.swell.host;

import static dev.swell.host.internal.access.SettingsAccess.PARAMETERS;

import dev.swell.host.input.Input;
import dev.swell.host.input.InputEvent;
import dev.swell.host.internal.Media;
import dev.swell.host.internal.Pass;
import dev.swell.host.internal.Resource;
import dev.swell.host.internal.ripples.LiveRipples;
import dev.swell.host.internal.ripples.RippleUploads;
import dev.swell.host.settings.Settings;
import dev.swell.webgpu.AdapterType;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.Limit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An effect's CPU state as it moves forward through one timeline: its driver, its ripples and its images. */
final class Playback {
    final Effect effect;
    private final Input input;
    private final Gpu gpu;
    final EffectWater water;
    private final Driver driver;
    private final Plan plan;
    private final OncePasses oncePasses;
    private final LoopLimit loopLimit;
    private final boolean loopsOverRipples;
    private final LiveRipples ripples;
    private final RippleUploads rippleUploads;
    private final List<ImageSource> images;
    private final Map<Resource.Image, ImageSource> siteMedia = new HashMap<>();
    private final int imagesGiven;
    private long eventsSeen;
    private double time = Double.NEGATIVE_INFINITY;
    private Map<String, String> changes = Map.of();
    private Settings settings;

    Playback(Effect effect, Frame first, Gpu gpu, EffectWater water) {
        this.water = water;
        water.startOver();
        this.effect = effect;
        input = first.input();
        this.gpu = gpu;
        loopLimit = new LoopLimit(gpu);
        // A driver may have its own way to sum them, and a compute pass may give each a thread.
        loopsOverRipples = !effect.hasDriver()
                && effect.program().passes().stream()
                        .anyMatch(pass -> pass.work() instanceof Pass.Draw
                                && pass.bindings().containsValue(Resource.BuiltIn.RIPPLES));
        driver = effect.newDriver();
        plan = new Plan(effect.program(), effect.settings());
        oncePasses = new OncePasses(effect.program());
        images = new ArrayList<>(effect.images());
        for (int index = 0; index < first.images().size(); index++) {
            images.add(new ImageSource.Live(index));
        }
        imagesGiven = images.size();
        settings = effect.settings();
        ripples = new LiveRipples(input, this::settingsAt);
        rippleUploads = new RippleUploads(ripples);
    }

    @SuppressWarnings("ReferenceEquality") // another timeline may have had other events, whatever it holds now
    boolean leadsTo(Frame frame) {
        return frame.input() == input
                && frame.time() >= time
                && effect.images().size() + frame.images().size() == imagesGiven;
    }

    /** Tells whether events have been added to the part of the timeline that has been played. */
    boolean hasMissedEvents() {
        return input.countUntil(time) != eventsSeen;
    }

    /** Takes the events up to a frame, and has the driver plan it. */
    void advance(Frame frame) {
        time = frame.time();
        List<InputEvent> events = input.events(eventsSeen, time);
        eventsSeen = input.countUntil(time);
        for (InputEvent event : events) {
            if (event instanceof InputEvent.Open open) {
                images.add(new ImageSource.InFile(open.image()));
            }
        }
        ripples.advance(time);
        if (loopsOverRipples) {
            loopLimit.requireRoomFor(ripples.live().size());
        }
        plan.startFrame();
        driver.update(new Stage(this, plan, frame, events));
    }

    /** A change that no longer suits its parameter is passed over: the shader may have been edited since. */
    Settings settingsAt(double moment) {
        Map<String, String> wanted = input.at(moment).changes();
        // Their order counts, since a preset undoes some earlier changes.
        if (!Arrays.equals(wanted.entrySet().toArray(), changes.entrySet().toArray())) {
            changes = wanted;
            settings = PARAMETERS.withSuitable(effect.settings(), wanted);
        }
        return settings;
    }

    /** Returns the image for a slot. Unless the driver has said otherwise, one opened later takes the first slot. */
    ImageSource imageFor(Resource.Image slot, Frame frame) {
        Integer chosen = plan.shown(slot);
        if (chosen != null) {
            return images.get(chosen);
        }
        Media media = slot.media();
        if (media != null && !slot.isOpen()) {
            return ofSite(slot, media);
        }
        long position = effect.program().resources().stream()
                .filter(other -> other instanceof Resource.Image image && image.isOpen())
                .takeWhile(other -> !other.equals(slot))
                .count();
        if (position == 0 && images.size() > imagesGiven) {
            return images.getLast();
        }
        if (position < imagesGiven) {
            return images.get((int) position);
        }
        if (media != null) {
            return ofSite(slot, media);
        }
        if (slot.file() != null) {
            return new ImageSource.InFile(slot.file());
        }
        return slot.optional() ? new ImageSource.None() : generatedFor(frame);
    }

    private ImageSource ofSite(Resource.Image slot, Media media) {
        return siteMedia.computeIfAbsent(
                slot,
                _ -> new ImageSource.OfSite(media, effect.fileOf(slot, media).orElse(null)));
    }

    /** Goes by the window's size if there is one, so that a change of render scale keeps the picture. */
    private ImageSource generatedFor(Frame frame) {
        InputEvent.Resize window = input.at(frame.time()).window().orElse(new InputEvent.Resize(0, 1, 1));
        return ImageSource.Generated.toCover(
                Math.max(frame.width(), window.width()), Math.max(frame.height(), window.height()));
    }

    /** Returns the images on either side of the one that the driver chose for a slot, which it may want next. */
    List<ImageSource> neighboursOf(Resource.Image slot) {
        Integer chosen = plan.shown(slot);
        return chosen == null
                ? List.of()
                : List.of(
                        images.get((chosen + 1) % images.size()), images.get(Math.floorMod(chosen - 1, images.size())));
    }

    int imageCount() {
        return images.size();
    }

    boolean onCpu() {
        return gpu.adapter().type() == AdapterType.CPU;
    }

    int maxTextureSide() {
        return (int) gpu.limit(Limit.MAX_TEXTURE_DIMENSION_2D);
    }

    Plan plan() {
        return plan;
    }

    OncePasses oncePasses() {
        return oncePasses;
    }

    LiveRipples ripples() {
        return ripples;
    }

    RippleUploads rippleUploads() {
        return rippleUploads;
    }

    boolean shaderSeesRipples() {
        return effect.program().resources().contains(Resource.BuiltIn.RIPPLES);
    }
}
