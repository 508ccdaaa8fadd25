/** Text, sliders, switches, choices and colours over any canvas. Start at {@link dev.swell.panel.Panel}. */
@NullMarked
package dev.swell.panel;

import org.jspecify.annotations.NullMarked;
