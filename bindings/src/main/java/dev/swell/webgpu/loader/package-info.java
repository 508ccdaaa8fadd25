/** Finds, unpacks and checks the native library. Not exported. */
@NullMarked
package dev.swell.webgpu.loader;

import org.jspecify.annotations.NullMarked;
