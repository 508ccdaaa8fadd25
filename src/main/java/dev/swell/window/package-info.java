/** Shows effects in an SDL3 window. */
@NullMarked
package dev.swell.window;

import org.jspecify.annotations.NullMarked;
