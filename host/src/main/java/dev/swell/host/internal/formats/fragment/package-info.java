/** A complete WGSL fragment shader, as the original ocean is. */
@NullMarked
package dev.swell.host.internal.formats.fragment;

import org.jspecify.annotations.NullMarked;
