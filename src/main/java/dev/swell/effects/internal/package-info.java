/** What the built-in effects share among themselves. Not API. */
@NullMarked
package dev.swell.effects.internal;

import org.jspecify.annotations.NullMarked;
