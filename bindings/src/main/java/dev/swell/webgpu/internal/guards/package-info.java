/** The checks that keep a mistake from reaching wgpu, which would end the process or say nothing. */
@NullMarked
package dev.swell.webgpu.internal.guards;

import org.jspecify.annotations.NullMarked;
