/**
 * Mends or refuses the forms of GLSL that wgpu's reader would get wrong or abort on. It works on tokens, with no types
 * and without expanding macros, so a form that a macro pieces together can still get past it.
 */
@NullMarked
package dev.swell.webgpu.internal.glsl;

import org.jspecify.annotations.NullMarked;
