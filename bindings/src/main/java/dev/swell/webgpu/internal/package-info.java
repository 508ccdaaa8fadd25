/** Finds, unpacks and checks the native library. Nothing in or under this package knows the API's objects. */
@NullMarked
package dev.swell.webgpu.internal;

import org.jspecify.annotations.NullMarked;
