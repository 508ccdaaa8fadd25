/**
 * Rewrites valid WGSL that wgpu 27's shader compiler would get wrong, refuse or abort on. Start at {@link
 * dev.swell.webgpu.internal.repair.Repairs}.
 *
 * <p>Each repair names its report in gfx-rs/wgpu, where one is known. {@code RepairTest} shows each fault in wgpu
 * itself, so after an upgrade its failures are the list of repairs to delete.
 *
 * <p>{@link dev.swell.webgpu.internal.repair.Instrumentation} makes a shader print and check itself, by the same edits.
 */
@NullMarked
package dev.swell.webgpu.internal.repair;

import org.jspecify.annotations.NullMarked;
