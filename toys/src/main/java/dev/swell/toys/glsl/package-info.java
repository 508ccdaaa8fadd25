/**
 * Rewrites Shadertoy's GLSL ES 3.00 as the plain part of GLSL 450 that wgpu's front end compiles correctly.
 *
 * <p>That front end drops the left side of a comma, evaluates both sides of {@code &&}, ignores most initial values of
 * globals, refuses most constant expressions and aborts the process on some valid code. So it is given only code that
 * has been checked here, in which every statement is one assignment, call or jump, and no expression has a side
 * effect or a constant operand. The translation takes one pass and builds no syntax tree.
 */
@NullMarked
package dev.swell.toys.glsl;

import org.jspecify.annotations.NullMarked;
