package dev.swell.effects.ripple;

/** A fast way to add up one frame's rings. */
interface Summation {
    /** Tells whether its grids stay within their limits. */
    boolean fits();

    /** Estimates its time, in evaluations of one ring at one pixel. The factors are fitted to benchmarks. */
    double cost();

    /** Sizes its buffers and its passes. */
    void plan();
}
