/** Carries values, memory and errors between Java and wgpu-native, and starts its one instance. */
@NullMarked
package dev.swell.webgpu.internal.interop;

import org.jspecify.annotations.NullMarked;
