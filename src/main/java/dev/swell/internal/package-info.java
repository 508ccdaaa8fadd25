/** Helpers that Swell's own packages share. Not API: any release may change them. */
@NullMarked
package dev.swell.internal;

import org.jspecify.annotations.NullMarked;
