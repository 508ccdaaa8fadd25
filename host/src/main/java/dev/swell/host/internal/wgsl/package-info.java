/** What the WGSL formats share: includes, parsed text, entry points and the wording of errors. */
@NullMarked
package dev.swell.host.internal.wgsl;

import org.jspecify.annotations.NullMarked;
