package dev.swell.effects.internal;

import dev.swell.host.input.Ripple;

/** A ripple on the water of a world, with an amplitude as a {@link Ripple} has. */
public record Drop(PickedPoint picked, double birth, double amplitude) {}
