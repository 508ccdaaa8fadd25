/** The {@code device} part: what an adapter reaches in jobs that do one thing each, and check their results. */
@NullMarked
package dev.swell.benchmarks.device;

import org.jspecify.annotations.NullMarked;
