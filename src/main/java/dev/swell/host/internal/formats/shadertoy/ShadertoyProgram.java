package dev.swell.host.internal.formats.shadertoy;

import dev.swell.SwellException;
import dev.swell.host.internal.Extent;
import dev.swell.host.internal.Pass;
import dev.swell.host.internal.Program;
import dev.swell.host.internal.Resource;
import dev.swell.host.internal.ShaderFile;
import dev.swell.host.internal.glsl.Token;
import dev.swell.host.internal.glsl.Translation;
import dev.swell.host.internal.text.Line;
import dev.swell.host.internal.wgsl.EntryPoints;
import dev.swell.internal.Names;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Shadertoy's GLSL: an Image tab with {@code mainImage}, and any of Common and Buffers A to D. A buffer's first row is
 * its bottom one, as in WebGL, so only the picture and images are turned over.
 */
final class ShadertoyProgram {
    private static final List<String> BUFFERS = List.of("A", "B", "C", "D");
    private static final List<String> DERIVATIVES = List.of("dFdx", "dFdy", "fwidth");
    private static final List<String> WITH_IMPLICIT_LEVEL =
            List.of("texture", "texture2D", "textureOffset", "textureProj");
    private static final ShaderFile SUPPORT = ShaderFile.InJar.own("host/shadertoy.glsl");

    private final ShadertoyFiles files;
    private final List<Line> image;
    private final Optional<List<Line>> common;
    private final Map<String, List<Line>> buffers = new LinkedHashMap<>();

    ShadertoyProgram(ShaderFile file, Consumer<Path> touched) {
        files = new ShadertoyFiles(file, touched);
        image = files.image();
        common = files.tab("Common");
        BUFFERS.forEach(letter -> files.tab(letter).ifPresent(lines -> buffers.put(letter, lines)));
    }

    Program program() {
        List<Pass> passes = new ArrayList<>();
        buffers.forEach((letter, lines) -> passes.add(pass(lines, buffer(letter))));
        passes.add(pass(image, null));
        // The images that are given fill the channels that name no file, in order.
        List<Resource> resources = Stream.concat(
                        buffers.keySet().stream().map(ShadertoyProgram::buffer),
                        passes.stream().flatMap(pass -> pass.bindings().values().stream()))
                .distinct()
                .sorted(Comparator.comparing(
                                (Resource resource) -> resource instanceof Resource.Image slot && slot.file() != null)
                        .thenComparing(Resource::name))
                .toList();
        return new Program(Program.describe(image), Program.controls(image), List.of(), resources, passes, name -> {
            throw new SwellException("Java can read the constants of WGSL only, so not '" + name + "'");
        });
    }

    private static Resource.Target buffer(String letter) {
        return new Resource.Target("Buffer " + letter, "rgba32float", Extent.SCREEN);
    }

    private Pass pass(List<Line> tab, Resource.@Nullable Target target) {
        Map<Integer, Channel> wired = new HashMap<>();
        Translation translation =
                Translation.of(Stream.concat(common.stream(), Stream.of(tab)).toList(), pragma -> wire(pragma, wired));
        Set<String> uses = translation.uses();
        Map<Integer, Channel> channels = new TreeMap<>();
        for (int number = 0; number < Channel.COUNT; number++) {
            if (uses.contains("iChannel" + number)
                    || (uses.contains("iChannelResolution")
                            && (wired.containsKey(number) || buffers.containsKey(BUFFERS.get(number))))) {
                channels.put(number, wired.getOrDefault(number, Channel.of(usual(number))));
            }
        }
        // A buffer's pixel that is discarded keeps its value, which is read as one more channel.
        boolean keeps = target != null && uses.contains("discard");
        if (target != null && keeps) {
            channels.put(Channel.COUNT, Channel.of(new Channel.Bound(target)));
        }
        ChannelCode channelCode = new ChannelCode(channels);
        Map<Integer, Resource> bindings = channelCode.bindings();
        bindings.put(0, ShadertoyInputs.UNIFORM);

        Line top = tab.getFirst();
        List<Line> shared = new ArrayList<>(top.generate("#version 450\n" + SUPPORT.read() + channelCode.text()));
        shared.addAll(translation.lines());
        shared.addAll(top.generate(draw(target == null, keeps)));
        Pass.Coder coder = (entry, _, output) -> entry == Pass.Entry.VERTEX
                ? EntryPoints.vertex("triangle.wgsl")
                : new Pass.Code(
                        true,
                        Stream.concat(shared.stream(), top.generate(main(entry, output)).stream())
                                .toList(),
                        "main");
        return new Pass(
                target == null ? "Image" : target.name(),
                top,
                new Pass.Draw(target, null, fragmentOnly(uses, channels)),
                bindings,
                coder);
    }

    /** Unless a tab says otherwise, its channels are Buffers A to D, and images where there is no such buffer. */
    private Channel.Source usual(int number) {
        String letter = BUFFERS.get(number);
        return new Channel.Bound(buffers.containsKey(letter) ? buffer(letter) : given(number));
    }

    private static Resource given(int number) {
        return new Resource.Image("iChannel" + number, Resource.Colors.AS_STORED, null);
    }

    /** Reads {@code #pragma iChannel0 SOURCE OPTION...}. Any other pragma is passed over, as on Shadertoy. */
    private void wire(List<Token> pragma, Map<Integer, Channel> wired) {
        if (pragma.isEmpty()
                || !pragma.getFirst().text().toLowerCase(Locale.ROOT).contains("channel")) {
            return;
        }
        Token name = pragma.getFirst();
        int number = Channel.names().indexOf(name.text());
        if (number < 0) {
            throw name.error(Names.unknown("channel", name.text(), Channel.names()));
        }
        if (pragma.size() == 1) {
            throw name.error("say what the channel reads, as in: #pragma " + name.text() + " \"photo.jpg\"");
        }
        Channel channel = Channel.of(source(number, pragma.get(1)));
        for (Token option : pragma.subList(2, pragma.size())) {
            channel = channel.with(option);
        }
        wired.put(number, channel);
    }

    private Channel.Source source(int number, Token word) {
        String text = word.text();
        if (word.kind() == Token.Kind.STRING) {
            try {
                Path file = files.imageFile().image(text.substring(1, text.length() - 1));
                return new Channel.Bound(new Resource.Image(text, Resource.Colors.AS_STORED, file));
            } catch (SwellException e) {
                throw word.error(String.valueOf(e.getMessage()));
            }
        }
        String letter = text.toUpperCase(Locale.ROOT);
        if (BUFFERS.contains(letter) && !buffers.containsKey(letter)) {
            throw word.error("there is no Buffer " + letter + "; save it as "
                    + files.file(text.toLowerCase(Locale.ROOT)).name());
        }
        return switch (letter) {
            case "A", "B", "C", "D" -> new Channel.Bound(buffer(letter));
            case "IMAGE" -> new Channel.Bound(given(number));
            case "NOISE", "KEYBOARD" -> Channel.Computed.valueOf(letter);
            default ->
                throw word.error(
                        Names.unknown("source", text, List.of("A", "B", "C", "D", "image", "noise", "keyboard"))
                                + ", or an image's path in quotes");
        };
    }

    private static @Nullable String fragmentOnly(Set<String> uses, Map<Integer, Channel> channels) {
        boolean mipmaps = !Collections.disjoint(uses, WITH_IMPLICIT_LEVEL)
                && channels.values().stream().anyMatch(Channel::hasMipmaps);
        return DERIVATIVES.stream().filter(uses::contains).findFirst().orElse(mipmaps ? "texture() on an image" : null);
    }

    private static String draw(boolean picture, boolean keeps) {
        return """
                vec4 swell_draw(vec2 at) {
                    swell_up = %s;
                    swell_position = vec4(at.x, swell_up < 0.0 ? iResolution.y - at.y : at.y, 0.5, 1.0);
                    %s
                    swell_pixel();
                    vec4 color = swell_discarded ? %s : swell_color;
                    return color;
                }""".formatted(
                        picture ? "-1.0" : "1.0",
                        Stream.of(0, 1, 2, 3)
                                .map("iChannelResolution[%1$s] = vec3(swell_size(%1$s, 0), 1.0);"::formatted)
                                .reduce("", String::concat),
                        keeps ? "swell_fetch(" + Channel.COUNT + ", ivec2(at), 0)" : "vec4(0.0)");
    }

    private static String main(Pass.Entry entry, Pass.Output output) {
        String piece = "layout(set = 0, binding = %s) uniform Piece { ivec4 swell_piece[%s]; };\n"
                .formatted(Pass.PIECE_BINDING, Pass.MOST_CELLS + 1);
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
                    ivec2 texel = ivec2(gl_GlobalInvocationID.xy) + swell_piece[1u + gl_GlobalInvocationID.z].xy;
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
