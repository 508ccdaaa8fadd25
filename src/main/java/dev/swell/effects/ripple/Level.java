package dev.swell.effects.ripple;

import dev.swell.host.Data;

/**
 * A {@code Level} of {@code fft/layers.wgsl}, and how many elements it has in each of the convolution's buffers.
 *
 * @param aspect the picture's width over its height
 * @param width the length of the transforms along a row, as {@code height} is along a column
 */
record Level(double aspect, int width, int height, double cell, double radius, int layers, int batches, int samples) {
    /** A ripple on the far edge needs one node before it and two after, even if f32 rounds its place up. */
    private static int nodes(double cells) {
        return (int) Math.ceil(cells + 1e-3) + 3;
    }

    int columns() {
        return nodes(aspect / cell);
    }

    int rows() {
        return nodes(1 / cell);
    }

    long sources() {
        return 2L * layers * rows() * columns();
    }

    long spectra() {
        return (long) layers * samples;
    }

    long rowPoints() {
        return (long) layers * rows() * width;
    }

    long columnPoints() {
        return 3L * batches * rows() * width;
    }

    long results() {
        return 3L * rows() * columns();
    }

    /** Counts the points of all its transforms. */
    double work() {
        return (layers + 3.0 * batches) * width * height + (layers + 3.0) * rows() * width;
    }

    Level withLayers(int fewer) {
        return new Level(aspect, width, height, cell, radius, fewer, Math.min(batches, fewer), samples);
    }

    void write(Data level) {
        level.field("nodes").set(columns(), rows());
        level.field("period").set(width, height);
        level.field("cell").set(cell);
        level.field("radius").set(radius);
        level.field("layers").set(layers);
        level.field("batches").set(batches);
        level.field("samples").set(samples);
    }

    /** Puts another level after this one in the buffers. */
    void precede(Data next) {
        next.field("first_source").set((double) sources());
        next.field("first_sample").set((double) spectra());
        next.field("first_row").set((double) rowPoints());
        next.field("first_column").set((double) columnPoints());
        next.field("first_result").set((double) results());
    }
}
