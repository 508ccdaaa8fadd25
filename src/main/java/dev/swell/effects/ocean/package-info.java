/** The ray-marched ocean with its floating box. */
@NullMarked
package dev.swell.effects.ocean;

import org.jspecify.annotations.NullMarked;
