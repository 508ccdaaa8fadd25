package dev.swell.benchmarks.device;

import dev.swell.webgpu.QuerySet;
import org.jspecify.annotations.Nullable;

/** A job for a device, whose result shows whether it was done. */
interface Workload {
    /** What one run of a job comes to, in a unit that result files store, such as "FLOP" or "B". */
    record Work(double amount, String unit) {}

    Work work();

    /** Returns how many runs may be timed together, which spares each the cost of a submit. */
    int mostRepeats();

    /** Tells whether the GPU's timestamps cover the job. Otherwise only wall time does. */
    default boolean isOnGpu() {
        return true;
    }

    /** Wipes out the result. */
    void reset();

    /** Does the job, between two timestamps if there is a timer, and waits for it. */
    void run(int repeats, @Nullable QuerySet timer);

    /** Throws a {@code SwellException} unless the result is that of one run since the reset. */
    void check();
}
