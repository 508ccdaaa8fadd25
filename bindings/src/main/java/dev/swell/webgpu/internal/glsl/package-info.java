/**
 * The one GLSL front end: {@code Lexer} and {@code Preprocessor} make tokens for the library and for the Shadertoy
 * translator. {@code GlslRepairs} mends or refuses the forms that wgpu's reader would get wrong or abort on.
 */
@NullMarked
package dev.swell.webgpu.internal.glsl;

import org.jspecify.annotations.NullMarked;
