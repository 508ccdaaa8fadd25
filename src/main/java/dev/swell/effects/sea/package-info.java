/** A boat on the open sea. */
@NullMarked
package dev.swell.effects.sea;

import org.jspecify.annotations.NullMarked;
