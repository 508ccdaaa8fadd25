/** Shadertoy's tabs of GLSL. */
@NullMarked
package dev.swell.host.internal.formats.shadertoy;

import org.jspecify.annotations.NullMarked;
