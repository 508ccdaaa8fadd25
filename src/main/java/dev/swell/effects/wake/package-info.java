/** Ripples that follow a character. */
@NullMarked
package dev.swell.effects.wake;

import org.jspecify.annotations.NullMarked;
