/** Turns Java values into the bytes of a WGSL type, and back. Start at {@link dev.swell.webgpu.internal.data.Codec}. */
@NullMarked
package dev.swell.webgpu.internal.data;

import org.jspecify.annotations.NullMarked;
