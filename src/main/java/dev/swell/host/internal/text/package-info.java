/** Shader text in either language, and where its author would find it. */
@NullMarked
package dev.swell.host.internal.text;

import org.jspecify.annotations.NullMarked;
