/** The list of shader formats. Each has a package of its own below this one. */
@NullMarked
package dev.swell.host.internal.formats;

import org.jspecify.annotations.NullMarked;
