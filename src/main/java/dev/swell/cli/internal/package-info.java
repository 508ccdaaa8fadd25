/** What the swell command shares with the benchmark suite's. Not an API. */
@NullMarked
package dev.swell.cli.internal;

import org.jspecify.annotations.NullMarked;
