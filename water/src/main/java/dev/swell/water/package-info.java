/**
 * An ocean. Lengths are metres, times are seconds and y is up, with the mean water level at y = 0. A direction on the
 * water is in radians from +z toward +x, as JOML's {@code rotateY} turns.
 *
 * <p>{@link dev.swell.water.SeaState}, {@link dev.swell.water.Waves} and {@link dev.swell.water.Hull} need no GPU.
 */
@NullMarked
package dev.swell.water;

import org.jspecify.annotations.NullMarked;
