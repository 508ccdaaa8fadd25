package dev.swell.toys.glsl;

/** The shapes of texture that a channel can have. */
public enum SamplerKind {
    FLAT("2D"),
    CUBE("Cube"),
    VOLUME("3D");

    private final String suffix;

    SamplerKind(String suffix) {
        this.suffix = suffix;
    }

    /** Returns what follows "sampler" or "texture" in the name of its GLSL type. */
    public String suffix() {
        return suffix;
    }
}
