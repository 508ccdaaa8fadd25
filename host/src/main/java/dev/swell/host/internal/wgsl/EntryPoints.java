package dev.swell.host.internal.wgsl;

import dev.swell.host.internal.EffectFiles;
import dev.swell.host.internal.Pass;
import dev.swell.webgpu.internal.source.Line;
import dev.swell.webgpu.internal.source.ShaderFile;
import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Type;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The generated entry points through which a function of the pixel runs in either kind of pipeline. Each
 * states its {@code debugPixel} or {@code debugThread}, which would otherwise be counted from the start of a piece.
 */
public final class EntryPoints {
    public static final String NAME = "swell_main";

    private static final String PIECE = "@group(0) @binding(%s) var<uniform> swell_piece: array<vec4u, %s>;\n"
            .formatted(Pass.PIECE_BINDING, Pass.PIECE_VECTORS);

    private static final String THREAD = "global_invocation_id";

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
        ShaderFile shader = EffectFiles.own("host/" + file);
        return new Pass.Code(false, Line.split(shader.name(), shader.read()), "vertex");
    }

    /** Writes a fragment entry point for an expression of {@code swell_p}, the pixel's centre. */
    public static String fragment(String color, Pass.Output output) {
        return (output.tiled() ? PIECE : "")
                + """
                @fragment fn %s(@builtin(position) swell_position: vec4f) -> @location(0) vec4f {
                    let swell_p = swell_position.xy%s;
                    let debugPixel = swell_p;
                    return %s;
                }""".formatted(NAME, output.tiled() ? " + vec2f(swell_piece[0].xy)" : "", color);
    }

    /** Tells whether a compute entry point can run a few workgroups at a time, as any can that is well formed. */
    public static boolean isDivisible(Node function) {
        Node size = function.attribute("workgroup_size");
        return size != null
                && !size.children.isEmpty()
                && size.children.size() <= 3
                && function.parameters().stream()
                        .flatMap(EntryPoints::inputs)
                        .noneMatch(input -> input.builtIn().isEmpty());
    }

    /** Returns a parameter, or the members of its struct. */
    private static Stream<Node> inputs(Node parameter) {
        return parameter.type() instanceof Type.Struct struct
                ? struct.members().stream().flatMap(member -> Stream.ofNullable(member.declaration()))
                : Stream.of(parameter);
    }

    /**
     * Returns a shader in which such an entry point is a plain function. {@link #NAME} calls it, with its workgroups
     * counted from the start of the piece.
     */
    public static List<Line> divided(WgslText wgsl, Node function, List<Node> leftOut) {
        List<String> sides = new ArrayList<>(List.of("1u", "1u", "1u"));
        List<Node> given = Objects.requireNonNull(function.attribute("workgroup_size")).children;
        for (int i = 0; i < given.size(); i++) {
            sides.set(i, "u32(" + wgsl.text(given.get(i)) + ")");
        }
        String size = String.join(", ", sides);
        List<Node> blanked = new ArrayList<>(function.attributes);
        blanked.removeIf(attribute -> attribute.text.equals("diagnostic"));
        blanked.addAll(leftOut);
        Set<String> inputs = new LinkedHashSet<>(List.of(declaration(THREAD)));
        List<String> arguments = new ArrayList<>();
        for (Node parameter : function.parameters()) {
            blanked.addAll(parameter.attributes);
            inputs(parameter).forEach(input -> inputs.add(declaration(input.builtIn())));
            String values = inputs(parameter)
                    .map(input -> inWholeDispatch(input.builtIn(), size))
                    .collect(Collectors.joining(", "));
            arguments.add(parameter.type() instanceof Type.Struct struct ? struct + "(" + values + ")" : values);
        }
        String caller = "@compute @workgroup_size(%s) fn %s(%s) { let debugThread = %s; %s(%s); }"
                .formatted(
                        size,
                        NAME,
                        String.join(", ", inputs),
                        inWholeDispatch(THREAD, size),
                        function.text,
                        String.join(", ", arguments));
        return Stream.concat(wgsl.without(blanked).stream(), wgsl.line(function).generate(PIECE + caller).stream())
                .toList();
    }

    private static String declaration(String builtIn) {
        boolean vector =
                builtIn.equals("num_workgroups") || (builtIn.endsWith("_id") && !builtIn.startsWith("subgroup"));
        return "@builtin(%1$s) swell_%1$s: %2$s".formatted(builtIn, vector ? "vec3u" : "u32");
    }

    /** Writes the value that a built-in would have if the dispatch were not cut. */
    private static String inWholeDispatch(String builtIn, String workgroupSize) {
        String own = "swell_" + builtIn;
        return switch (builtIn) {
            case "workgroup_id" -> own + " + swell_piece[1].xyz";
            case THREAD -> own + " + swell_piece[1].xyz * vec3u(" + workgroupSize + ")";
            case "num_workgroups" -> "select(" + own + ", swell_piece[0].xyz, swell_piece[0].w != 0)";
            default -> own;
        };
    }

    /** Writes a compute entry point for an expression of {@code swell_p}. Each layer of workgroups draws one cell. */
    public static String compute(String color, Pass.Output output) {
        return PIECE
                + """
                @group(0) @binding(%1$s) var swell_output: texture_storage_2d<%2$s, write>;
                @compute @workgroup_size(%3$s, %3$s) fn %4$s(@builtin(global_invocation_id) swell_id: vec3u) {
                    var swell_texel = swell_id.xy + swell_piece[1].xy;
                    if swell_id.z > 0 {
                        let swell_cells = swell_piece[2];
                        let swell_place = (swell_cells.x + swell_id.z * swell_cells.y) %% swell_cells.z;
                        swell_texel = swell_id.xy + swell_piece[1].z * vec2u(swell_place %% swell_cells.w, swell_place / swell_cells.w);
                    }
                    if all(swell_texel < textureDimensions(swell_output)) {
                        let swell_p = vec2f(swell_texel%6$s) + 0.5;
                        let debugPixel = swell_p;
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
