package dev.swell.benchmarks.report;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * One benchmark's result.
 *
 * @param scene what was drawn, "water/" and its scenery, "device/" and a job, or "library/" and the benchmark's method
 * @param count the live ripples, or a job's size
 * @param variant the kind of pipeline, the water's quality, or for the library "safe" or "raw"
 * @param rate how fast a device's job went, by timestamps where there are any
 * @param passes what the water's passes took, where there are timestamps
 */
record Measurement(
        String scene,
        int count,
        int width,
        int height,
        String variant,
        Time wall,
        Optional<Time> gpu,
        Optional<Time> cpu,
        Optional<Rate> rate,
        Optional<Passes> passes) {
    static final String DEVICE = "device/";
    static final String WATER = "water/";
    static final String HULLS = WATER + "a step of 50 hulls";
    static final Comparator<Measurement> FASTEST =
            Comparator.comparingDouble(each -> each.wall().millis());

    /** A mean, and half the width of its 99.9% confidence interval. */
    record Time(double millis, double error) {
        /** Tells whether a conclusion may rest on it: its error is less than half its size. */
        boolean isSound() {
            return error < millis / 2;
        }
    }

    /** The GPU time of a frame's render passes and of its compute passes, and the bytes of texture that it moves. */
    record Passes(Time render, Time compute, double bytes) {}

    String size() {
        return width + "x" + height;
    }

    double pixels() {
        return (double) width * height;
    }

    /** Returns the time by timestamps where the adapter has them. */
    Time deviceTime() {
        return gpu.orElse(wall);
    }

    double deviceMillis() {
        return deviceTime().millis();
    }

    boolean isOfWater() {
        return scene.startsWith(WATER);
    }

    boolean isOfLibrary() {
        return scene.startsWith("library/");
    }

    boolean isOfFrame() {
        return !isOfLibrary() && !scene.startsWith(DEVICE);
    }

    /** Returns the device's job that this times. Release 1.0.0 timed three of them as frames. */
    String job() {
        return switch (scene) {
            case "limit/copy" -> "memory/copy";
            case "limit/fma" -> "arithmetic/f32 multiply-add";
            case "limit/sine" -> "arithmetic/f32 sine";
            default -> scene.startsWith(DEVICE) ? scene.substring(DEVICE.length()) : "";
        };
    }

    boolean hasRipples() {
        return scene.matches("(ripple|wake|sea)( .*)?");
    }

    /** Returns what the same case in another run has in common with this. */
    List<Object> key() {
        return List.of(scene, count, width, height, variant);
    }

    String label() {
        return isOfLibrary() || scene.equals(HULLS) ? scene + ", " + variant : scene + ", " + size() + ", " + variant;
    }
}
