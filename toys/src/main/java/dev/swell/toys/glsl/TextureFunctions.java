package dev.swell.toys.glsl;

import java.util.ArrayList;
import java.util.List;

/**
 * GLSL's functions that read a texture, as rows of {@link Builtins}. All come down to five that the host writes for a
 * tab's channels, which take three coordinates whatever the texture's shape.
 */
final class TextureFunctions {
    /** A way to choose the level: its part of the name, its parameters, and the call that it becomes. */
    private record Level(String name, String parameters, String call) {}

    private TextureFunctions() {}

    static List<String> rows() {
        List<String> rows = new ArrayList<>();
        for (SamplerKind kind : SamplerKind.values()) {
            String sampler = "sampler" + kind.suffix();
            String vector = kind == SamplerKind.FLAT ? "vec2" : "vec3";
            rows.add(
                    kind == SamplerKind.VOLUME
                            ? "textureSize | ivec3 sampler3D int | swell_size($0, $1)"
                            : "textureSize | ivec2 " + sampler + " int | swell_size($0, $1).xy");
            if (kind != SamplerKind.CUBE) {
                String fetch = " | vec4 %s i%s int".formatted(sampler, vector);
                rows.add("texelFetch" + fetch + " | swell_fetch($0, i" + wide(kind, "$1") + ", $2)");
                rows.add("texelFetchOffset" + fetch + " i" + vector + " | swell_fetch($0, i" + wide(kind, "$1 + $3")
                        + ", $2)");
            }
            String slopes = wide(kind, "$2") + ", " + wide(kind, "$3");
            for (Level level : List.of(
                    new Level("", "", "swell_sample($0, %s, 0.0)"),
                    new Level("Lod", " float", "swell_level($0, %s, $2)"),
                    new Level("Grad", " " + vector + " " + vector, "swell_gradient($0, %s, " + slopes + ")"))) {
                sampling(rows, kind, level, "", vector, "$1");
                if (kind == SamplerKind.FLAT) {
                    sampling(rows, kind, level, "Proj", "vec3", "$1.xy / $1.z");
                    sampling(rows, kind, level, "Proj", "vec4", "$1.xy / $1.w");
                } else if (kind == SamplerKind.VOLUME) {
                    sampling(rows, kind, level, "Proj", "vec4", "$1.xyz / $1.w");
                }
            }
        }
        return rows;
    }

    private static void sampling(
            List<String> rows, SamplerKind kind, Level level, String projects, String coordinate, String place) {
        String name = "texture" + projects + level.name();
        String parameters = "sampler" + kind.suffix() + " " + coordinate + level.parameters();
        // Files from the time of WebGL 1 have the shape in the name.
        String old = name.equals("texture") && kind != SamplerKind.VOLUME ? " texture" + kind.suffix() : "";
        withBias(rows, name + old, parameters, level.call().formatted(wide(kind, place)));
        if (kind != SamplerKind.CUBE) {
            String offset = "vec3(i%s) / vec3(swell_size($0, %s))"
                    .formatted(wide(kind, "$" + count(parameters)), level.name().equals("Lod") ? "int($2)" : "0");
            withBias(
                    rows,
                    name + "Offset",
                    parameters + (kind == SamplerKind.FLAT ? " ivec2" : " ivec3"),
                    level.call().formatted(wide(kind, place) + " + " + offset));
        }
    }

    private static void withBias(List<String> rows, String name, String parameters, String call) {
        rows.add(name + " | vec4 " + parameters + " | " + call);
        if (call.startsWith("swell_sample")) {
            rows.add(
                    name + " | vec4 " + parameters + " float | " + call.replace("0.0)", "$" + count(parameters) + ")"));
        }
    }

    private static int count(String parameters) {
        return parameters.split(" ", -1).length;
    }

    private static String wide(SamplerKind kind, String coordinates) {
        return "vec3(" + coordinates + (kind == SamplerKind.FLAT ? ", 0)" : ")");
    }
}
