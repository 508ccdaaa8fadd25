package dev.swell.host;

import java.util.OptionalDouble;

/** How long one frame took. */
public final class FrameCost {
    private final double wallMillis;
    private final double cpuMillis;
    private final OptionalDouble gpuMillis;

    FrameCost(double wallMillis, double cpuMillis, OptionalDouble gpuMillis) {
        this.wallMillis = wallMillis;
        this.cpuMillis = cpuMillis;
        this.gpuMillis = gpuMillis;
    }

    /** Returns the time to update, submit and wait for the GPU. */
    public double wallMillis() {
        return wallMillis;
    }

    /** Returns the part of that before the wait. */
    public double cpuMillis() {
        return cpuMillis;
    }

    /** Returns the time from the start of the first pass to the end of the last, if the device has timestamps and they are neither zero nor out of order. */
    public OptionalDouble gpuMillis() {
        return gpuMillis;
    }
}
