/** Shows what an effect's textures and buffers hold, for the window and for files. */
@NullMarked
package dev.swell.host.internal.inspect;

import org.jspecify.annotations.NullMarked;
