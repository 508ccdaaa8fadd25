package dev.swell.benchmarks.report;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * One benchmark's result.
 *
 * @param scene what was drawn, "device/" and a job, or "library/" and the benchmark's method
 * @param count the live ripples, or a job's size
 * @param variant the kind of pipeline, or for the library "safe" or "raw"
 * @param rate how fast a device's job went, by timestamps where there are any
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
        Optional<Rate> rate) {
    static final String DEVICE = "device/";
    static final Comparator<Measurement> FASTEST =
            Comparator.comparingDouble(each -> each.wall().millis());

    /** A mean, and half the width of its 99.9% confidence interval. */
    record Time(double millis, double error) {}

    String size() {
        return width + "x" + height;
    }

    double pixels() {
        return (double) width * height;
    }

    /** Returns the time by timestamps where the adapter has them. */
    double deviceMillis() {
        return gpu.orElse(wall).millis();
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
        return isOfLibrary() ? scene + ", " + variant : scene + ", " + size() + ", " + variant;
    }
}
