/**
 * WGSL's uniformity analysis, as far as barriers need it. wgpu lacks it, and runs a barrier that only some threads reach
 * with whatever result the driver gives. Start at {@link dev.swell.webgpu.internal.uniformity.Uniformity}.
 */
@NullMarked
package dev.swell.webgpu.internal.uniformity;

import org.jspecify.annotations.NullMarked;
