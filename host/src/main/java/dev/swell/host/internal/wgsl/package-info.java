/** What the WGSL formats share: the files to include, parsed text, entry points and the wording of errors. */
@NullMarked
package dev.swell.host.internal.wgsl;

import org.jspecify.annotations.NullMarked;
