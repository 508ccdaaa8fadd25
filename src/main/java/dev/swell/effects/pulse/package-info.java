/** A ring of light that spreads through a scene. */
@NullMarked
package dev.swell.effects.pulse;

import org.jspecify.annotations.NullMarked;
