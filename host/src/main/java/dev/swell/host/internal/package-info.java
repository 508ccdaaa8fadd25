/** Turns shader files into a {@link dev.swell.host.internal.Program}, with no GPU. Not API: any release may change it. */
@NullMarked
package dev.swell.host.internal;

import org.jspecify.annotations.NullMarked;
