/** Makes up for the faults of wgpu's OpenGL backend, or refuses what it would get wrong. */
@NullMarked
package dev.swell.webgpu.internal.opengl;

import org.jspecify.annotations.NullMarked;
