/** What a user does to an effect, as events on a timeline. */
@NullMarked
package dev.swell.host.input;

import org.jspecify.annotations.NullMarked;
