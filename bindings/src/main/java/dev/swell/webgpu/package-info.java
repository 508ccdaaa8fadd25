/**
 * The safe API: a mistake in a call is an exception, and the device still works after it. Start at {@link
 * dev.swell.webgpu.Gpu}.
 *
 * <p><b>Errors.</b> A broken rule is a {@link dev.swell.webgpu.ValidationException} that names the object and the
 * rule. A null argument that is not {@code @Nullable} is a {@link java.lang.NullPointerException}.
 *
 * <p><b>Lifetimes.</b> A device owns what it creates and closes it when it closes. Close an object sooner to free it
 * sooner.
 *
 * <p><b>Threads.</b> A device and its objects may be used from any threads at once. An encoder or a pass belongs to
 * the thread that runs its lambda, until the lambda returns. Descriptors are plain mutable builders, read when they
 * are passed in: reuse them freely, but do not change one while another thread passes it.
 *
 * <p><b>Units.</b> Buffer offsets and sizes are bytes. Texture sizes are texels.
 */
@NullMarked
package dev.swell.webgpu;

import org.jspecify.annotations.NullMarked;
