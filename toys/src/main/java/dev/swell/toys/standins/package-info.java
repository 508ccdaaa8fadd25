/** Generates what takes the place of a site's textures and music. */
@NullMarked
package dev.swell.toys.standins;

import org.jspecify.annotations.NullMarked;
