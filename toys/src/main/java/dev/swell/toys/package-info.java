/** What the two sites' formats share. */
@NullMarked
package dev.swell.toys;

import org.jspecify.annotations.NullMarked;
