/** Writes and reads the files of {@code run --record}. Their format is stable, and these classes are not. */
@NullMarked
package dev.swell.window.internal.recording;

import org.jspecify.annotations.NullMarked;
