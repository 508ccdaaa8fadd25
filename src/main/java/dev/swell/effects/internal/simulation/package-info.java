/** What the built-in effects need to move in fixed steps, the same way on every run. */
@NullMarked
package dev.swell.effects.internal.simulation;

import org.jspecify.annotations.NullMarked;
