package dev.swell.effects.internal;

import dev.swell.host.input.Ripple;

/** A ripple on the water of a world, with an amplitude as a {@link Ripple} has. */
public record Drop(Pin pin, double birth, double amplitude) {}
