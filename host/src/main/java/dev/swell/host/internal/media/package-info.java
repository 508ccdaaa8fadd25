/** Decodes images, films and sound. */
@NullMarked
package dev.swell.host.internal.media;

import org.jspecify.annotations.NullMarked;
