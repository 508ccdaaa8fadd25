package dev.swell.host;

import dev.swell.host.input.Controls;
import dev.swell.host.input.InputEvent;
import dev.swell.host.input.Ripple;
import dev.swell.host.internal.text.Numbers;
import dev.swell.host.settings.Settings;
import dev.swell.water.Water;
import java.util.List;

/** What a {@link Driver} knows of a frame, and how it sets the frame up. Valid during the update only. */
public final class Stage {
    private final Playback playback;
    private final Plan plan;
    private final Frame frame;
    private final List<InputEvent> events;

    Stage(Playback playback, Plan plan, Frame frame, List<InputEvent> events) {
        this.playback = playback;
        this.plan = plan;
        this.frame = frame;
        this.events = events;
    }

    /** Returns the frame, at the size that the shader sees. */
    public Frame frame() {
        return frame;
    }

    /** Returns the events since the last update, up to the frame's time. */
    public List<InputEvent> events() {
        return events;
    }

    /** Returns the parameters' values at the frame's time. */
    public Settings settings() {
        return settingsAt(frame.time());
    }

    /** Returns the parameters' values at an earlier time, such as an event's. */
    public Settings settingsAt(double time) {
        return playback.settingsAt(time);
    }

    /** Returns the pointer and keys at the frame's time. */
    public Controls controls() {
        return controlsAt(frame.time());
    }

    /** Returns the pointer and keys at an earlier time. */
    public Controls controlsAt(double time) {
        return frame.input().at(time);
    }

    /** Tells whether the adapter is a CPU that stands in for a GPU. */
    public boolean onCpu() {
        return playback.onCpu();
    }

    /** Returns the most texels that a texture can have along a side. A frame that is drawn in tiles has more pixels. */
    public int maxTextureSide() {
        return playback.maxTextureSide();
    }

    /** Retires the ripples older than so many seconds, and returns those that the shader will see, oldest first. */
    public List<Ripple> ripples(double lifetime) {
        return playback.ripples().select(lifetime);
    }

    /** Returns a constant of the shader, as {@link Effect#constant} does, so that Java need not repeat it. */
    public double constant(String expression) {
        return playback.effect.constant(expression);
    }

    /**
     * Returns the water of an effect that has {@code #include <water>}, to set its waves and sky and to disturb it. Swell
     * updates it before the frame's passes, closes it, and resets it for each new driver.
     */
    public Water water() {
        return playback.water.get(settings());
    }

    /** Sets the place on the sea from which the shader measures x and z, from now on. Keep it near the eye. */
    public void setWaterOrigin(double x, double z) {
        playback.water.setOrigin(x, z);
    }

    /** Returns a buffer declared with {@code #data}. */
    public Data data(String name) {
        return plan.data(name);
    }

    /** Sets the length of an array declared with none, from now on. A change empties it, so change seldom. */
    public void resize(String buffer, int length) {
        plan.resizeBuffer(buffer, length);
    }

    /** Sets the size of a texture from now on. A change empties it. */
    public void resize(String texture, int width, int height) {
        plan.resizeTexture(texture, width, height);
    }

    /** Runs a compute pass for at least so many threads in this frame, in place of the number declared. */
    public void dispatch(String pass, int x, int y, int z) {
        plan.dispatch(pass, x, y, z);
    }

    /** Leaves a pass out of this frame. */
    public void skip(String pass) {
        plan.skip(pass);
    }

    /**
     * Draws this frame with another value of a bool or a choice. Those are compiled into the shader, so the paths that
     * the frame does not take cost it nothing. Each value is compiled when it is first used.
     */
    public void choose(String parameter, String value) {
        plan.choose(parameter, value);
    }

    /** Returns how many images the effect has: those it was given and those opened since. */
    public int imageCount() {
        return playback.imageCount();
    }

    /** Puts one of those images, by its index, in an {@code #image} slot for this frame. */
    public void show(String slot, int image) {
        plan.show(slot, (int) Numbers.within("an image's index", image, 0, imageCount() - 1));
    }
}
