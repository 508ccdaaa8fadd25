/** Shader text, the files that it comes from, and the place of each line in them. */
@NullMarked
package dev.swell.webgpu.internal.source;

import org.jspecify.annotations.NullMarked;
