package dev.swell.host.internal.wgsl;

import dev.swell.host.internal.Extent;
import dev.swell.host.internal.Pass;
import dev.swell.host.internal.ShaderFile;
import dev.swell.host.internal.text.Line;
import dev.swell.webgpu.internal.wgsl.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The generated entry points through which a function of the pixel runs in either kind of pipeline. */
public final class EntryPoints {
    public static final String NAME = "swell_main";

    private static final String PIECE = "@group(0) @binding(%s) var<uniform> swell_piece: array<vec4u, %s>;\n"
            .formatted(Pass.PIECE_BINDING, Pass.MOST_CELLS + 1);

    /** What only a fragment shader can do. */
    private static final List<String> FRAGMENT_ONLY = List.of(
            "textureSample",
            "textureSampleBias",
            "textureSampleCompare",
            "discard",
            "dpdx",
            "dpdy",
            "fwidth",
            "dpdxFine",
            "dpdyFine",
            "fwidthFine",
            "dpdxCoarse",
            "dpdyCoarse",
            "fwidthCoarse");

    private EntryPoints() {}

    /** Returns the first of these names that rules out a compute pipeline. */
    public static @Nullable String fragmentOnly(Set<String> reached) {
        return FRAGMENT_ONLY.stream().filter(reached::contains).findFirst().orElse(null);
    }

    /** Returns one of the host's own vertex shaders. */
    public static Pass.Code vertex(String file) {
        ShaderFile shader = ShaderFile.InJar.own("host/" + file);
        return new Pass.Code(false, Line.split(shader.name(), shader.read()), "vertex");
    }

    /** Writes a fragment entry point for an expression of {@code swell_p}, the pixel's centre. */
    public static String fragment(String color, Pass.Output output) {
        return (output.tiled() ? PIECE : "")
                + """
                @fragment fn %s(@builtin(position) swell_position: vec4f) -> @location(0) vec4f {
                    let swell_p = swell_position.xy%s;
                    return %s;
                }""".formatted(NAME, output.tiled() ? " + vec2f(swell_piece[0].xy)" : "", color);
    }

    /**
     * Writes a compute entry point that calls a shader's own, with its workgroups counted from the start of the piece.
     * There is none for a function that takes a struct or asks how many workgroups there are.
     */
    public static Optional<String> divisible(Node function, Extent workgroup) {
        String size = "%s, %s, %s".formatted(workgroup.x(), workgroup.y(), workgroup.z());
        List<String> inputs = new ArrayList<>();
        List<String> arguments = new ArrayList<>();
        for (Node parameter : function.parameters()) {
            String builtIn = parameter.builtIn();
            if (builtIn.isEmpty() || builtIn.startsWith("num_")) {
                return Optional.empty();
            }
            boolean vector = builtIn.endsWith("_id") && !builtIn.startsWith("subgroup");
            inputs.add("@builtin(%1$s) swell_%1$s: %2$s".formatted(builtIn, vector ? "vec3u" : "u32"));
            arguments.add("swell_" + builtIn
                    + switch (builtIn) {
                        case "workgroup_id" -> " + swell_piece[1].xyz";
                        case "global_invocation_id" -> " + swell_piece[1].xyz * vec3u(" + size + ")";
                        default -> "";
                    });
        }
        return Optional.of(PIECE
                + "@compute @workgroup_size(%s) fn %s(%s) { %s(%s); }"
                        .formatted(size, NAME, String.join(", ", inputs), function.text, String.join(", ", arguments)));
    }

    /** Writes a compute entry point for an expression of {@code swell_p}. Each layer of workgroups draws one cell. */
    public static String compute(String color, Pass.Output output) {
        return PIECE
                + """
                @group(0) @binding(%1$s) var swell_output: texture_storage_2d<%2$s, write>;
                @compute @workgroup_size(%3$s, %3$s) fn %4$s(@builtin(global_invocation_id) swell_id: vec3u) {
                    let swell_texel = swell_id.xy + swell_piece[1 + swell_id.z].xy;
                    if all(swell_texel < textureDimensions(swell_output)) {
                        let swell_p = vec2f(swell_texel%6$s) + 0.5;
                        textureStore(swell_output, swell_texel, %5$s);
                    }
                }""".formatted(
                                Pass.OUTPUT_BINDING,
                                output.format(),
                                Pass.WORKGROUP_SIDE,
                                NAME,
                                color,
                                output.tiled() ? " + swell_piece[0].xy" : "");
    }
}
