/**
 * Runs effects. An {@link dev.swell.host.Effect} says what to draw, a {@link dev.swell.host.Frame} when and how
 * large, and a {@link dev.swell.host.Renderer} draws it.
 */
@NullMarked
package dev.swell.host;

import org.jspecify.annotations.NullMarked;
