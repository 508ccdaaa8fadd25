/** The Java sides of the WGSL library's camera and waves, for drivers. */
@NullMarked
package dev.swell.effects.world;

import org.jspecify.annotations.NullMarked;
