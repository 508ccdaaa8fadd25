/** Mistakes in lines, and names and numbers as people type them. */
@NullMarked
package dev.swell.host.internal.text;

import org.jspecify.annotations.NullMarked;
