/** What the safe API costs beside the same calls through raw {@code ffi}. */
@NullMarked
package dev.swell.benchmarks.library;

import org.jspecify.annotations.NullMarked;
