package dev.swell.benchmarks.library;

/** Two frames of a {@link Scene}, which each API encodes with the same native calls. */
interface Frames {
    /**
     * Writes the uniforms, runs a compute pass, then draws {@link Scene#MESHES} meshes, each with its own bind group,
     * vertex buffer and index buffer, in a pass with depth.
     */
    void typicalFrame();

    /** Draws one mesh {@link Scene#DRAWS} times in one pass, each at its own dynamic offset. */
    void manyDraws();
}
