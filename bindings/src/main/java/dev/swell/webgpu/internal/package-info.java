/** Finds, unpacks and checks the native library. Not exported. */
@NullMarked
package dev.swell.webgpu.internal;

import org.jspecify.annotations.NullMarked;
