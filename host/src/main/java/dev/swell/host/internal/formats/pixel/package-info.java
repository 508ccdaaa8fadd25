/** Swell's own format: WGSL with a function {@code pixel}. */
@NullMarked
package dev.swell.host.internal.formats.pixel;

import org.jspecify.annotations.NullMarked;
