/** Reads and writes files without losing any, and words what goes wrong. */
@NullMarked
package dev.swell.host.internal.files;

import org.jspecify.annotations.NullMarked;
