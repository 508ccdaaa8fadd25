package dev.swell.host;

/** The kind of GPU pipeline that runs an effect's pixel functions. Both give the same picture. */
public enum PipelineKind {
    /** Render passes on a CPU adapter and compute passes on a GPU, wherever the shader allows the choice. */
    AUTO,
    /** Fragment shaders in render passes. */
    RENDER,
    /** Compute shaders that write to storage textures. */
    COMPUTE
}
