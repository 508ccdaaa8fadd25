package dev.swell.benchmarks;

import java.util.List;

/** One run of {@link FrameBenchmark}. */
record Case(String scene, int count, String size, String pipeline) {
    /** Returns what the cases on one curve of cost against count have in common. */
    List<String> curve() {
        return List.of(scene, size, pipeline);
    }

    @Override
    public String toString() {
        return String.join(", ", curve()) + (count == 0 ? "" : ", " + count + (count == 1 ? " ripple" : " ripples"));
    }
}
