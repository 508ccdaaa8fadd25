/** The picture that ripples. */
@NullMarked
package dev.swell.effects.ripple;

import org.jspecify.annotations.NullMarked;
