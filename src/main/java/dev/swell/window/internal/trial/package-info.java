/**
 * Tries a shader in a helper process, which an abort, a stalled compiler or an endless loop may take down in place of
 * this one.
 */
@NullMarked
package dev.swell.window.internal.trial;

import org.jspecify.annotations.NullMarked;
