/**
 * Compute kernels over storage buffers: {@link dev.swell.webgpu.kernels.Reduction}, {@link
 * dev.swell.webgpu.kernels.PrefixSum}, {@link dev.swell.webgpu.kernels.RadixSort} and {@link
 * dev.swell.webgpu.kernels.Fft}.
 *
 * {@snippet :
 * try (var sort = new RadixSort(gpu, NumberType.F32)) {
 *     gpu.submit(commands -> commands.computePass(pass -> sort.sort(pass, depths, indices, count)));
 * }
 * }
 *
 * <p>A kernel compiles its shaders when it is made, so keep it. It records into a compute pass of yours, any number of
 * times and from any thread, and leaves its own pipeline and group 0 set there. What you have bound by name stays. A count or a size that it cannot take
 * is an {@link java.lang.IllegalArgumentException}.
 */
@NullMarked
package dev.swell.webgpu.kernels;

import org.jspecify.annotations.NullMarked;
