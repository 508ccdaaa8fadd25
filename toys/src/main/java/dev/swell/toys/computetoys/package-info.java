/** The WGSL of compute.toys, with the JSON that holds a shader's sliders and textures. */
@NullMarked
package dev.swell.toys.computetoys;

import org.jspecify.annotations.NullMarked;
