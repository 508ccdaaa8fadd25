/** The built-in effects. Each has a package of its own, and uses only what any other effect can. */
@NullMarked
package dev.swell.effects;

import org.jspecify.annotations.NullMarked;
