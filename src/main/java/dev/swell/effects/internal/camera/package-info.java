/** Where the built-in effects look from, and what the pointer picks there. */
@NullMarked
package dev.swell.effects.internal.camera;

import org.jspecify.annotations.NullMarked;
