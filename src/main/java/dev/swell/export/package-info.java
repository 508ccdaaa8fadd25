/** Writes frames to files. */
@NullMarked
package dev.swell.export;

import org.jspecify.annotations.NullMarked;
