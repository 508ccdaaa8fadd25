package dev.swell.host;

import dev.swell.SwellException;
import dev.swell.host.input.Input;
import dev.swell.host.input.InputEvent;
import dev.swell.host.internal.text.Numbers;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureView;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** One picture of an effect: its size, its moment and the input that led to it. Immutable. */
public final class Frame {
    /** Simulations advance in steps of this many to the second, whatever the frame rate. */
    public static final int STEPS_PER_SECOND = 60;

    /** The most samples along a pixel's side. */
    private static final int MAX_SUPERSAMPLING = 8;

    /** Beyond this an f32 no longer tells a sample from the next to a sixteenth. */
    private static final int MAX_SAMPLES_A_SIDE = 1 << 20;

    private static final Input NO_INPUT = new Input();

    private final int width;
    private final int height;
    private final double time;
    private final Input input;
    private final int supersampling;
    private final List<TextureView> images;

    private Frame(int width, int height, double time, Input input, int supersampling, List<TextureView> images) {
        if (width < 1 || height < 1) {
            throw new SwellException("a frame must be at least 1x1, not " + width + "x" + height);
        }
        this.width = width;
        this.height = height;
        this.time = Numbers.within("the time", time, 0, Input.MAX_TIME);
        this.input = input;
        this.images = images;
        this.supersampling = (int) Numbers.within("supersampling", supersampling, 1, MAX_SUPERSAMPLING);
    }

    /** Returns a frame of this many pixels, at time 0 and with no input. */
    public static Frame of(int width, int height) {
        return new Frame(width, height, 0, NO_INPUT, 1, List.of());
    }

    /** Returns this frame at another time, in seconds. */
    public Frame at(double seconds) {
        return new Frame(width, height, seconds, input, supersampling, images);
    }

    /** Returns this frame with input. A renderer that is handed the same timeline again goes on where it was. */
    public Frame withInput(Input timeline) {
        return new Frame(width, height, time, timeline, supersampling, images);
    }

    /** Returns this frame with each pixel the mean of {@code factor} by {@code factor} samples. */
    public Frame withSupersampling(int factor) {
        return new Frame(width, height, time, input, factor, images);
    }

    /** Returns this frame with the whole of a texture as one more image. See {@link #withImage(TextureView)}. */
    public Frame withImage(Texture texture) {
        return withImage(texture.view());
    }

    /**
     * Returns this frame with one more image, after those that the effect has. It is read on the GPU when the frame is
     * drawn, after the commands recorded so far, and may be the frame's target too. Its stored values are taken as sRGB
     * in any format, with colour already multiplied by alpha.
     *
     * @throws SwellException if the view is not one flat image of colours
     */
    public Frame withImage(TextureView view) {
        Resampler.requirePicture(view);
        List<TextureView> more = Stream.concat(images.stream(), Stream.of(view)).toList();
        return new Frame(width, height, time, input, supersampling, more);
    }

    /** Returns the width in pixels. */
    public int width() {
        return width;
    }

    /** Returns the height in pixels. */
    public int height() {
        return height;
    }

    /** Returns the time in seconds. */
    public double time() {
        return time;
    }

    /** Returns the number of the latest simulation step, from 0. */
    public long step() {
        // A time computed as n / 60 can round to just under step n.
        return (long) (time * STEPS_PER_SECOND + 1e-4);
    }

    Stream<Path> openedFiles() {
        return input.events(0, Input.MAX_TIME).stream()
                .flatMap(event -> event instanceof InputEvent.Open open ? Stream.of(open.image()) : Stream.empty());
    }

    Input input() {
        return input;
    }

    List<TextureView> images() {
        return images;
    }

    int supersampling() {
        return supersampling;
    }

    /** Returns the frame that the effect sees: one pixel for each sample. */
    Frame sampled() {
        if (Math.max(width, height) > MAX_SAMPLES_A_SIDE / supersampling) {
            throw new SwellException("%sx%s is past the limit of %s samples a side; use a smaller size"
                    .formatted(width, height, MAX_SAMPLES_A_SIDE));
        }
        return new Frame(width * supersampling, height * supersampling, time, input, 1, images);
    }
}
