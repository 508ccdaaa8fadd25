package dev.swell.toys.shadertoy;

import dev.swell.SwellException;
import dev.swell.host.internal.Extent;
import dev.swell.host.internal.Pass;
import dev.swell.host.internal.Program;
import dev.swell.host.internal.Resource;
import dev.swell.toys.glsl.SamplerKind;
import dev.swell.toys.glsl.Translation;
import dev.swell.webgpu.TextureViewDimension;
import dev.swell.webgpu.internal.source.Line;
import dev.swell.webgpu.internal.source.ShaderFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Turns the tabs of a Shadertoy shader into passes. */
final class ShadertoyProgram {
    /** Shows an Image tab that had to be drawn into a texture, to keep the pixels that it discards. */
    private static final String SHOW = "void mainImage(out vec4 c, vec2 p) { c = texelFetch(iChannel0, ivec2(p), 0); }";

    private final Map<Tab, List<Line>> tabs;
    private final Wiring wiring;
    private final List<TabPass> drawn = new ArrayList<>();

    /** The file is the one from whose folder paths are taken. */
    ShadertoyProgram(ShaderFile file, Map<Tab, List<Line>> tabs) {
        this.tabs = tabs;
        wiring = new Wiring(file, tabs.keySet());
        tabs.forEach((tab, lines) -> {
            if (tab != Tab.COMMON && tab != Tab.SOUND) {
                drawn.add(translate(tab, lines));
            }
        });
    }

    Program program(String description, List<String> controls) {
        List<Pass> passes = new ArrayList<>();
        List<Resource> resources = new ArrayList<>();
        for (TabPass tab : drawn) {
            Resource.Target target = tab.tab() != Tab.IMAGE || tab.discards() ? target(tab.tab()) : null;
            passes.add(tab.pass(target, this::target));
            if (target != null) {
                resources.add(target);
            }
        }
        if (drawn.getLast().discards()) {
            passes.add(showImage(drawn.getLast().top()).pass(null, this::target));
        }
        passes.forEach(pass -> resources.addAll(pass.bindings().values()));
        return new Program(
                description,
                controls,
                List.of(),
                resources.stream()
                        .distinct()
                        .sorted(Comparator.comparing(ShadertoyProgram::turnForImages)
                                .thenComparing(Resource::name))
                        .toList(),
                passes,
                name -> {
                    throw new SwellException("Java can read the constants of WGSL only, so not '" + name + "'");
                },
                notes(),
                resources.stream().anyMatch(used -> used.name().equals("keyboard")));
    }

    /** The user's images fill the channels that name nothing, then those of the site's films, then the rest. */
    private static int turnForImages(Resource resource) {
        return !(resource instanceof Resource.Image slot) || (slot.file() == null && slot.media() == null)
                ? 0
                : slot.name().startsWith("video") ? 1 : 2;
    }

    private TabPass translate(Tab tab, List<Line> lines) {
        Map<Integer, Channel> wired = new HashMap<>();
        Translation.Source source = new Translation.Source(
                Stream.concat(Stream.ofNullable(tabs.get(Tab.COMMON)), Stream.of(lines))
                        .toList(),
                pragma -> wiring.obey(pragma, wired));
        Map<Integer, SamplerKind> shapes = new HashMap<>();
        wired.forEach((number, channel) -> shapes.put(number, channel.shape()));
        Translation translation =
                Translation.of(source, tab == Tab.CUBE ? Translation.Main.CUBE : Translation.Main.IMAGE, shapes);
        Set<String> uses = translation.uses();
        boolean measured = uses.contains("iChannelResolution");
        Map<Integer, Channel> channels = new TreeMap<>();
        for (int number = 0; number < Channel.COUNT; number++) {
            Channel channel = wired.get(number);
            boolean read = uses.contains(Channel.NAMES.get(number));
            if (channel != null && (read || measured || uses.contains("iChannelTime"))) {
                channels.put(number, channel);
            } else if (channel == null && (read || (measured && wiring.suggestsBuffer(number)))) {
                channels.put(
                        number, wiring.guess(tab, number, translation.shapes().getOrDefault(number, SamplerKind.FLAT)));
            }
        }
        return new TabPass(tab, lines.getFirst(), translation, channels);
    }

    private static TabPass showImage(Line top) {
        Translation.Source source = new Translation.Source(List.of(top.generate(SHOW)), _ -> {});
        return new TabPass(
                Tab.IMAGE,
                top,
                Translation.of(source, Translation.Main.IMAGE, Map.of()),
                Map.of(0, Channel.of(new Channel.Drawn(Tab.IMAGE))));
    }

    private Resource.Target target(Tab tab) {
        boolean mipmapped = drawn.stream()
                .flatMap(reader -> reader.channels().values().stream())
                .anyMatch(channel ->
                        channel.source().equals(new Channel.Drawn(tab)) && channel.filter() == Channel.Filter.MIPMAP);
        int side = ShadertoyInputs.CUBE_SIDE;
        return new Resource.Target(
                tab.title,
                Tab.BUFFERS.contains(tab) ? "rgba32float" : "rgba16float",
                tab == Tab.CUBE ? Extent.of(side, side, 6) : Extent.SCREEN,
                tab == Tab.CUBE ? TextureViewDimension.CUBE : TextureViewDimension.D2,
                mipmapped,
                tab != Tab.CUBE);
    }

    private List<String> notes() {
        List<String> notes = new ArrayList<>(wiring.note().stream().toList());
        List<String> unset = drawn.stream()
                .flatMap(tab -> tab.translation().unset().stream())
                .distinct()
                .toList();
        if (!unset.isEmpty()) {
            notes.add("nothing sets these uniforms, so they are zero, as on Shadertoy: " + String.join(", ", unset));
        }
        if (tabs.containsKey(Tab.SOUND)) {
            notes.add("Swell makes no sound, so the Sound tab is left out");
        }
        return notes;
    }
}
