package dev.swell.toys.shadertoy;

import dev.swell.host.internal.Pass;
import dev.swell.host.internal.Resource;
import dev.swell.host.internal.wgsl.EntryPoints;
import dev.swell.toys.glsl.Translation;
import dev.swell.webgpu.internal.glsl.GlslRepairs;
import dev.swell.webgpu.internal.source.Line;
import dev.swell.webgpu.internal.source.ShaderFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A translated tab with its channels, and the code around it that makes it a pass. A buffer's first row is its bottom
 * one, as in WebGL, so only the picture and images are turned over.
 */
record TabPass(Tab tab, Line top, Translation translation, Map<Integer, Channel> channels) {
    private static final List<String> DERIVATIVES = List.of("dFdx", "dFdy", "fwidth");
    private static final ShaderFile SUPPORT = ShaderFile.InJar.beside(TabPass.class, "shadertoy/support.glsl");
    private static final ShaderFile WGSL_SUPPORT = ShaderFile.InJar.beside(TabPass.class, "shadertoy/support.wgsl");
    private static final String CUBE_RAY = "swell_ray = swell_cube_ray(swell_face, 2.0 * at / iResolution.xy - 1.0);";
    private static final int TIMES_BINDING = 1;
    private static final int TABLES_BINDING = 2;
    private static final int FACE_BINDING = 3;

    boolean discards() {
        return translation.uses().contains("discard");
    }

    /** With no target, it draws the picture. */
    Pass pass(Resource.@Nullable Target target, Function<Tab, Resource> targets) {
        Map<Integer, Channel> read = new TreeMap<>(channels);
        read.values().removeIf(channel -> channel.source() instanceof Channel.Empty);
        // A pixel that is discarded keeps its value, which is read as one more channel.
        if (discards()) {
            read.put(Channel.COUNT, new Channel(new Channel.Drawn(tab), Channel.Filter.NEAREST, false, false));
        }
        ChannelCode channelCode = new ChannelCode(read);
        Map<Integer, Resource> bindings = channelCode.bindings(targets);
        bindings.put(0, tab == Tab.CUBE ? ShadertoyInputs.OF_CUBE : ShadertoyInputs.OF_PICTURE);
        StringBuilder head = new StringBuilder(GlslRepairs.ALREADY_PLAIN + SUPPORT.read() + channelCode.text());
        StringBuilder start = new StringBuilder();
        for (int number = 0; number < Channel.COUNT; number++) {
            start.append("iChannelResolution[%1$s] = vec3(swell_size(%1$s, 0));".formatted(number));
        }
        if (translation.uses().contains("iChannelTime")) {
            bindings.put(TIMES_BINDING, ShadertoyInputs.channelTimes(tab, channels));
            head.append(block(TIMES_BINDING, "", "uniform Times { vec4 swell_times; }"));
            start.append("iChannelTime = float[4](swell_times.x, swell_times.y, swell_times.z, swell_times.w);");
        }
        if (translation.tables().capacity() > 0) {
            bindings.put(TABLES_BINDING, new Resource.Table(tab.title + "'s tables", translation.tables()));
            head.append(block(TABLES_BINDING, ", std430", "readonly buffer Tables { uint swell_tables[]; }"));
        }
        if (tab == Tab.CUBE) {
            bindings.put(FACE_BINDING, Resource.BuiltIn.TURN);
            head.append(block(FACE_BINDING, "", "uniform Face { uint swell_face; }"));
            start.append(CUBE_RAY);
        }
        Pass.Coder coder = (entry, _, output) -> {
            if (entry == Pass.Entry.VERTEX) {
                return EntryPoints.vertex("triangle.wgsl");
            }
            if (output.checked() || translation.uses().contains("debugPrintf")) {
                return inWgsl(channelCode, target == null, entry, output);
            }
            List<Line> lines = new ArrayList<>(top.generate(head.toString()));
            lines.addAll(output.direct3d() ? translation.linesForDirect3d() : translation.lines());
            lines.addAll(top.generate(draw(target == null, start.toString())));
            lines.addAll(top.generate(main(entry, output)));
            return new Pass.Code(true, lines, "main");
        };
        return new Pass(tab.title, top, new Pass.Draw(target, null, fragmentOnly()), bindings, coder);
    }

    /** The same pass in the language that can print and be checked. */
    private Pass.Code inWgsl(ChannelCode channelCode, boolean picture, Pass.Entry entry, Pass.Output output) {
        String draw = """
                @group(0) @binding(%s) var<uniform> swell_times: vec4f;
                @group(0) @binding(%s) var<storage> swell_tables: array<u32>;
                @group(0) @binding(%s) var<uniform> swell_face: u32;
                fn swell_draw(at: vec2f) -> vec4f {
                    swell_start(at, %s);
                    %s
                    %s
                    swell_pixel();
                    %s
                    return select(swell_color, swell_alarm, swell_alarm.a > 0);
                }
                """.formatted(
                        TIMES_BINDING,
                        TABLES_BINDING,
                        FACE_BINDING,
                        picture ? -1 : 1,
                        translation.uses().contains("iChannelTime")
                                ? "iChannelTime = array(swell_times.x, swell_times.y, swell_times.z, swell_times.w);"
                                : "",
                        tab == Tab.CUBE ? CUBE_RAY : "",
                        discards() ? "if swell_discarded { return " + kept("vec3i(vec2i(at), 0)") + "; }" : "");
        String color = output.alpha() ? "swell_draw(swell_p)" : "vec4f(swell_draw(swell_p).rgb, 1)";
        String main =
                entry == Pass.Entry.FRAGMENT ? EntryPoints.fragment(color, output) : EntryPoints.compute(color, output);
        List<Line> lines = new ArrayList<>(translation.inWgsl().get());
        lines.addAll(top.generate(WGSL_SUPPORT.read() + channelCode.wgsl() + draw + main));
        return new Pass.Code(false, lines, EntryPoints.NAME);
    }

    /** Returns the code that reads what a discarded pixel held. */
    private String kept(String texel) {
        return tab == Tab.CUBE
                ? "swell_level(" + Channel.COUNT + ", swell_ray, 0.0)"
                : "swell_fetch(" + Channel.COUNT + ", " + texel + ", 0)";
    }

    private static String block(int binding, String layout, String declaration) {
        return "layout(set = 0, binding = " + binding + layout + ") " + declaration + ";\n";
    }

    private @Nullable String fragmentOnly() {
        Set<String> uses = translation.uses();
        boolean mipmaps = uses.stream().anyMatch(name -> name.matches("texture(2D|Cube|Proj)?(Offset)?"))
                && channels.values().stream().anyMatch(channel -> channel.filter() == Channel.Filter.MIPMAP);
        return DERIVATIVES.stream().filter(uses::contains).findFirst().orElse(mipmaps ? "texture() on an image" : null);
    }

    /**
     * The alarm starts as an input that leaves it off, so that the inputs are first read outside any loop. Lavapipe can
     * crash otherwise, and the library repairs that only in WGSL.
     */
    private String draw(boolean picture, String start) {
        return """
                vec4 swell_draw(vec2 at) {
                    swell_alarm.a = -iSampleRate;
                    swell_up = %s;
                    swell_position = vec4(at.x, swell_up < 0.0 ? iResolution.y - at.y : at.y, 0.5, 1.0);
                    %s
                    swell_pixel();
                    vec4 color = swell_alarm.a > 0.0 ? swell_alarm : swell_color;
                    return %s;
                }""".formatted(
                        picture ? "-1.0" : "1.0",
                        start,
                        discards() ? "swell_discarded ? " + kept("ivec3(at, 0.0)") + " : color" : "color");
    }

    private static String main(Pass.Entry entry, Pass.Output output) {
        String piece = "layout(set = 0, binding = %s) uniform Piece { ivec4 swell_piece[%s]; };\n"
                .formatted(Pass.PIECE_BINDING, Pass.PIECE_VECTORS);
        String drawn = output.tiled() ? "swell_draw(at + vec2(swell_piece[0].xy))" : "swell_draw(at)";
        String color = output.alpha() ? drawn : "vec4(" + drawn + ".rgb, 1.0)";
        if (entry == Pass.Entry.FRAGMENT) {
            return (output.tiled() ? piece : "") + """
                    layout(location = 0) out vec4 swell_output;
                    void main() { vec2 at = gl_FragCoord.xy; swell_output = %s; }""".formatted(color);
        }
        return piece
                + """
                layout(local_size_x = %1$s, local_size_y = %1$s) in;
                layout(set = 0, binding = %2$s, %3$s) uniform writeonly image2D swell_output;
                void main() {
                    ivec2 texel = ivec2(gl_GlobalInvocationID.xy) + swell_piece[1].xy;
                    if (gl_GlobalInvocationID.z > 0u) {
                        uvec4 cells = uvec4(swell_piece[2]);
                        uint place = (cells.x + gl_GlobalInvocationID.z * cells.y) %% cells.z;
                        texel = ivec2(gl_GlobalInvocationID.xy) + swell_piece[1].z * ivec2(place %% cells.w, place / cells.w);
                    }
                    if (all(lessThan(texel, imageSize(swell_output)))) {
                        vec2 at = vec2(texel) + 0.5;
                        imageStore(swell_output, texel, %4$s);
                    }
                }""".formatted(
                                Pass.WORKGROUP_SIDE,
                                Pass.OUTPUT_BINDING,
                                output.format().replace("unorm", "").replace("float", "f"),
                                color);
    }
}
