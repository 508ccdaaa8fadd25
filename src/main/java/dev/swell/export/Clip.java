package dev.swell.export;

import dev.swell.SwellException;
import dev.swell.host.Frame;
import dev.swell.host.internal.text.Numbers;

/** A run of frames at a steady rate. Frame n shows the moment n / fps after the film's start. Immutable. */
public final class Clip {
    /** The most frames in a film: over 46 hours at 60 a second. */
    public static final int MAX_FRAMES = 10_000_000;

    private static final double MIN_FPS = 0.01;
    private static final double MAX_FPS = 1000;

    final double fps;
    final int first;
    final int last;

    private Clip(double fps, int first, int last) {
        this.fps = fps;
        this.first = first;
        this.last = last;
    }

    /**
     * Returns the frames that start within so many seconds, numbered from 0.
     *
     * @throws SwellException if that is none, or more than {@link #MAX_FRAMES}
     */
    public static Clip of(double seconds, double fps) {
        Numbers.within("the frame rate", fps, MIN_FPS, MAX_FPS);
        if (!(seconds > 0)) {
            throw new SwellException("the duration must be more than 0 seconds, not " + Numbers.format(seconds));
        }
        // 0.1 s at 30 a second is 3 frames, although the product is a hair over 3.
        double count = Math.max(1, Math.ceil(seconds * fps - 1e-6));
        return new Clip(fps, 0, (int) Numbers.within("the number of frames", count, 1, MAX_FRAMES) - 1);
    }

    /**
     * Returns a part of this clip, both ends included. Its frames keep their numbers and their moments.
     *
     * @throws SwellException if it runs backward, or beyond this clip
     */
    public Clip frames(int from, int to) {
        Numbers.within("the first frame", from, first, last);
        Numbers.within("the last frame", to, from, last);
        return new Clip(fps, from, to);
    }

    /** Returns the number of frames. */
    public int count() {
        return last - first + 1;
    }

    boolean has(int number) {
        return number >= first && number <= last;
    }

    Frame frame(Frame start, int number) {
        return start.at(start.time() + number / fps);
    }
}
