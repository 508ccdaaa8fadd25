/** What stands behind {@code <ripples>} and {@code Stage.ripples}. An effect that uses neither pays nothing for it. */
@NullMarked
package dev.swell.host.internal.ripples;

import org.jspecify.annotations.NullMarked;
