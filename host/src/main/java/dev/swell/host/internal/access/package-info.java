/**
 * What Swell's other packages need of the host's public classes, and users do not. The classes that implement it lie
 * beside those, and are package-private.
 */
@NullMarked
package dev.swell.host.internal.access;

import org.jspecify.annotations.NullMarked;
