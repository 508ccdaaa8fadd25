package dev.swell.host.internal.inspect;

import java.util.Optional;

/**
 * What is among the texels of a sheet.
 *
 * @param least of the finite texels, or NaN if there are none; so too {@code greatest}
 * @param nans how many texels hold a NaN
 * @param infinities how many others hold an infinity
 */
public record Summary(float least, float greatest, int nans, int infinities, Optional<Texel> firstNan) {}
