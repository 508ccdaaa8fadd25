package dev.swell.water;

import java.util.Set;

/** What only some scenes use. The others' shaders get a few lines in its place, and so pay nothing for it. */
enum SceneFeature {
    /** Lamps, stars and the moon. */
    NIGHT,
    /** Lamps under the water, seen from above it. */
    SUNKEN_LAMPS,
    SHADOW,
    /** The shadow map is an array. OpenGL cannot view a single layer as one. */
    LAYERED_SHADOW,
    DRY_HULLS,
    COAST;

    /** Returns the WGSL that {@code scene.wgsl} and its companions need for a set of these. */
    static String wgsl(Set<SceneFeature> used) {
        return (used.contains(NIGHT) ? "#include \"halos.wgsl\"\nconst NIGHT = true;\n" : "const NIGHT = false;\n")
                + "const SUNKEN_LAMPS = %s;\n".formatted(used.contains(SUNKEN_LAMPS))
                + shadow(used)
                + dryHulls(used)
                + wash(used);
    }

    private static String shadow(Set<SceneFeature> used) {
        if (!used.contains(SHADOW)) {
            return """
                    fn sunlit_at(point: vec3f) -> f32 { return 1; }
                    fn sunlit_water(surface: WaterSurface, ray: vec3f, pixel: vec2f) -> vec2f { return vec2f(1); }
                    """;
        }
        boolean layered = used.contains(LAYERED_SHADOW);
        return """
                #include "shadow.wgsl"
                const LAYERED_SHADOW = %s;
                @group(1) @binding(13) var shadow_map: texture_depth_2d%s;
                fn shadow_sample(uv: vec2f, layer: u32, depth: f32) -> f32 {
                    return textureSampleCompareLevel(shadow_map, shadow_sampler, uv, %sdepth);
                }
                """.formatted(layered, layered ? "_array" : "", layered ? "layer, " : "");
    }

    private static String wash(Set<SceneFeature> used) {
        return used.contains(COAST)
                ? Shaders.load("wash").text()
                : "fn wash_at(pixel: vec2f) -> WaterWash { return water_wash(vec2f(0), 0, 0); }\n";
    }

    private static String dryHulls(Set<SceneFeature> used) {
        return used.contains(DRY_HULLS) ? "#include \"dry.wgsl\"\n" : """
                fn leave_hulls_dry(position: vec4f) {}
                fn stays_dry(pixel: vec2f, level: f32) -> bool { return false; }
                """;
    }
}
