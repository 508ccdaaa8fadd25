/** The JMH suite and the command that runs it. Its classes are public for JMH's sake, and are no API. */
@NullMarked
package dev.swell.benchmarks;

import org.jspecify.annotations.NullMarked;
