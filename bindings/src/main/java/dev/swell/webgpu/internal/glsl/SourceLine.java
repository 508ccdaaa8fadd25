package dev.swell.webgpu.internal.glsl;

/** A line of GLSL, which knows how its reader reports a fault. */
public interface SourceLine {
    String text();

    /** Returns its number in its file, from 1. */
    int number();

    /** Reports a fault at a column, which counts from 1. */
    RuntimeException error(int column, String reason);
}
