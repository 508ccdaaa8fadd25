package dev.swell.host;

import dev.swell.webgpu.PassTimes;
import java.util.Optional;
import java.util.OptionalDouble;

/** How long one frame took. */
public final class FrameCost {
    private final Frame frame;
    private final double wallMillis;
    private final double cpuMillis;
    private final Optional<PassTimes> passes;

    FrameCost(Frame frame, double wallMillis, double cpuMillis, Optional<PassTimes> passes) {
        this.frame = frame;
        this.wallMillis = wallMillis;
        this.cpuMillis = cpuMillis;
        this.passes = passes;
    }

    /** Returns the frame that was drawn. */
    public Frame frame() {
        return frame;
    }

    /**
     * Returns the time to update, submit and wait for the GPU. For a frame that was not waited for, it runs until {@link
     * Renderer#takeCosts()} found the frame finished.
     */
    public double wallMillis() {
        return wallMillis;
    }

    /** Returns the part of that before the wait. */
    public double cpuMillis() {
        return cpuMillis;
    }

    /** Returns the time from the start of the first pass to the end of the last, if the device has timestamps and they are neither zero nor out of order. */
    public OptionalDouble gpuMillis() {
        return passes.stream().mapToDouble(PassTimes::spanMillis).findAny();
    }

    /**
     * Returns each pass's time, where {@link #gpuMillis()} has one. Compute passes that follow one another count as one,
     * unless the renderer was told to {@link Renderer#timePasses}.
     */
    public Optional<PassTimes> passes() {
        return passes;
    }
}
