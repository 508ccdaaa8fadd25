/** Counts how much of a public set of shaders runs. */
@NullMarked
package dev.swell.benchmarks.sets;

import org.jspecify.annotations.NullMarked;
