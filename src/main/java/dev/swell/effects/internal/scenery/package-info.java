/** The waves and rings that several built-in effects draw. */
@NullMarked
package dev.swell.effects.internal.scenery;

import org.jspecify.annotations.NullMarked;
