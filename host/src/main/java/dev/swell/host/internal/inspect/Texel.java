package dev.swell.host.internal.inspect;

/** A place in a texture, as a shader would give it to {@code textureLoad}. Its z is a layer, a face or a depth. */
public record Texel(int x, int y, int z) {}
