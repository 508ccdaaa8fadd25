/** A window, its frame loop and its input. Start at {@link dev.swell.canvas.Canvas}. */
@NullMarked
package dev.swell.canvas;

import org.jspecify.annotations.NullMarked;
