/** Shadertoy's tabs of GLSL. */
@NullMarked
package dev.swell.toys.shadertoy;

import org.jspecify.annotations.NullMarked;
