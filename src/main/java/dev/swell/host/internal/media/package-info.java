/** Finds and decodes the textures, films and music that shader sites supply, and makes stand-ins for them. */
@NullMarked
package dev.swell.host.internal.media;

import org.jspecify.annotations.NullMarked;
