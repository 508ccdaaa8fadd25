/** Times the water library as a game would use it. */
@NullMarked
package dev.swell.benchmarks.water;

import org.jspecify.annotations.NullMarked;
