/** What the window draws over the picture: the panel and the messages, laid out by Nuklear. Not API. */
@NullMarked
package dev.swell.window.internal.panel;

import org.jspecify.annotations.NullMarked;
