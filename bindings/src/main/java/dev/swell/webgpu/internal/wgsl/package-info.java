/**
 * The one reader of WGSL, for reflection, layouts, repairs and Swell's host. Start at {@link
 * dev.swell.webgpu.internal.wgsl.Wgsl}.
 *
 * <p>It refuses only bad syntax. Other mistakes are wgpu's to report, so a name or a type that makes no sense here is
 * {@link dev.swell.webgpu.internal.wgsl.Type.Unknown}. It also takes what wgpu takes beyond the specification: mixed
 * operators with no brackets, 64-bit numbers and binding arrays.
 */
@NullMarked
package dev.swell.webgpu.internal.wgsl;

import org.jspecify.annotations.NullMarked;
