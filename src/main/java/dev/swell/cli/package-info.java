/** The {@code swell} command: parse, call, report. Its flags are API; its classes are not. */
@NullMarked
package dev.swell.cli;

import org.jspecify.annotations.NullMarked;
