/** What Swell's other modules may do with the API, and users may not. */
@NullMarked
package dev.swell.webgpu.internal.access;

import org.jspecify.annotations.NullMarked;
