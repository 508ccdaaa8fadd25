/** What every part of Swell shares. */
@NullMarked
package dev.swell;

import org.jspecify.annotations.NullMarked;
