/** Reads JMH's JSON, and writes it as CSV and as a page. */
@NullMarked
package dev.swell.benchmarks.report;

import org.jspecify.annotations.NullMarked;
