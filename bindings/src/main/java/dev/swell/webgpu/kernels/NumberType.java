package dev.swell.webgpu.kernels;

/** What the 32-bit elements of a buffer are. */
public enum NumberType {
    /** WGSL's {@code f32}, and Java's {@code float}. */
    F32,
    /** WGSL's {@code i32}, and Java's {@code int}. */
    I32,
    /** WGSL's {@code u32}: an {@code int} taken as unsigned. */
    U32
}
