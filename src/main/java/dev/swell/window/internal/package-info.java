/** How the window works. Not API. */
@NullMarked
package dev.swell.window.internal;

import org.jspecify.annotations.NullMarked;
