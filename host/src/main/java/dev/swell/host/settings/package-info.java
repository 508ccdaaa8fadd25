/** An effect's parameters and their values. */
@NullMarked
package dev.swell.host.settings;

import org.jspecify.annotations.NullMarked;
