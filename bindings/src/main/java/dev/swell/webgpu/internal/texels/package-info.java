/** The size, layout and values of each texture format's texels. */
@NullMarked
package dev.swell.webgpu.internal.texels;

import org.jspecify.annotations.NullMarked;
