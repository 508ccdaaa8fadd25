/** Puts wgpu's messages in the library's terms, and finds the place in a shader that each is about. */
@NullMarked
package dev.swell.webgpu.internal.errors;

import org.jspecify.annotations.NullMarked;
