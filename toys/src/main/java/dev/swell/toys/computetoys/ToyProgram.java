package dev.swell.toys.computetoys;

import dev.swell.host.internal.Extent;
import dev.swell.host.internal.Pass;
import dev.swell.host.internal.Program;
import dev.swell.host.internal.Resource;
import dev.swell.host.internal.text.LineErrors;
import dev.swell.host.internal.wgsl.EntryPoints;
import dev.swell.host.internal.wgsl.WgslText;
import dev.swell.webgpu.ShaderReflection;
import dev.swell.webgpu.TextureViewDimension;
import dev.swell.webgpu.internal.source.Includes;
import dev.swell.webgpu.internal.source.Line;
import dev.swell.webgpu.internal.source.ShaderFile;
import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns each compute entry point into a pass, in the order of the text, and adds one that shows {@code screen}. */
final class ToyProgram {
    private static final ShaderFile PRELUDE = ShaderFile.InJar.beside(ToyProgram.class, "computetoys/prelude.wgsl");
    private static final Extent USUAL_SIZE = Extent.of(800, 450, 1);

    /** Code that is told the size may make arrays of a sixteenth of it, so its screen is never smaller than this. */
    private static final int LEAST_TOLD_SIDE = 64;

    /** Each storage buffer has 128 MiB, whatever its type. */
    private static final Extent STORAGE_WORDS = Extent.of(32 << 20, 1, 1);

    private final ToySource source;
    private final Line top;
    private final Expansion usual;
    private final WgslText wgsl;
    private final ToySettings settings;
    private final boolean sized;
    private final Extent screenSize;
    private final Resource.Target screen;
    private final Resource.Target passIn;
    private final Resource.Target passOut;
    private final List<String> notes = new ArrayList<>();
    private final List<Line> prelude = new ArrayList<>();

    /** What the prelude's variables and the storage buffers stand for, by name, and their bindings. */
    private final Map<String, Map.Entry<Integer, Resource>> variables = new HashMap<>();

    ToyProgram(ToySource source, Optional<ToySettings> saved) {
        this.source = source;
        top = source.lines.getFirst();
        Expansion larger = source.at(Extent.of(1920, 1080, 1));
        usual = source.at(USUAL_SIZE);
        sized = !larger.lines.equals(usual.lines);
        int least = sized || !larger.workgroups.equals(usual.workgroups) ? LEAST_TOLD_SIDE : 1;
        WgslText own = new WgslText(usual.lines);
        settings = saved.orElseGet(() -> ToySettings.guess(own.shader().all(Kind.MEMBER).stream()
                .filter(member -> member.child(0).is(Kind.NAME, "custom"))
                .map(member -> member.text)
                .toList()));
        String format = settings.float32() ? "rgba32float" : "rgba16float";
        Extent layers = new Extent(least, least, 4, 1);
        screenSize = new Extent(least, least, 1, 1);
        screen = new Resource.Target("screen", "rgba16float", screenSize);
        passIn = new Resource.Target("pass_in", format, layers, TextureViewDimension.D2_ARRAY, false);
        passOut = new Resource.Target("pass_out", format, layers, TextureViewDimension.D2_ARRAY, false);
        writePrelude(own, format);
        findStorage(own);
        wgsl = new WgslText(withPrelude(usual));
        boolean needsSettings = !settings.sliders().isEmpty()
                || own.shader().all(Kind.NAME).stream().anyMatch(name -> name.text.matches("channel[01]"));
        if (saved.isEmpty() && needsSettings) {
            notes.add("the JSON with its sliders and textures is not beside it, so each slider starts at 0.5,"
                    + " and its textures are black unless images are given");
        }
        if (!source.replaced.isEmpty()) {
            notes.add(
                    "stand-ins that give other random values take the place of " + String.join(", ", source.replaced));
        }
    }

    private void writePrelude(WgslText own, String format) {
        StringBuilder text = new StringBuilder(PRELUDE.read());
        text.append(
                settings.sliders().isEmpty()
                        ? "struct Custom { _dummy: f32 }\n"
                        : settings.sliders().keySet().stream()
                                .collect(Collectors.joining(": f32, ", "struct Custom { ", ": f32 }\n")));
        text.append(declare("<uniform>", "time", "Time", ToyInputs.TIME));
        text.append(declare("<uniform>", "mouse", "Mouse", ToyInputs.mouse(screenSize)));
        text.append(declare("<uniform>", "_keyboard", "array<vec4u, 2>", ToyInputs.KEYBOARD));
        text.append(declare(
                "<uniform>",
                "custom",
                "Custom",
                ToyInputs.custom(settings.sliders().values())));
        text.append(declare("<uniform>", "dispatch", "DispatchInfo", Resource.BuiltIn.TURN));
        text.append(
                declare("", "screen", "texture_storage_2d<rgba16float, write>", new Resource.Writable(screen, false)));
        text.append(declare("", "pass_in", "texture_2d_array<f32>", passIn));
        text.append(declare(
                "",
                "pass_out",
                "texture_storage_2d_array<" + format + ", write>",
                new Resource.Writable(passOut, false)));
        // The site's only buffer, before it had #storage.
        text.append(
                declare("<storage, read_write>", "atomic_storage", "array<atomic<i32>>", storage("atomic_storage")));
        for (int channel = 0; channel < 2; channel++) {
            String name = "channel" + channel;
            Resource.Image slot = new Resource.Image(
                    name, Resource.Colors.LINEAR_BESIDE_ALPHA, null, false, settings.texture(channel));
            text.append(declare("", name, "texture_2d<f32>", slot));
        }
        for (String filter : List.of("nearest", "bilinear", "trilinear")) {
            for (boolean repeats : List.of(false, true)) {
                Resource sampler = new Resource.Sampler(!filter.equals("nearest"), filter.equals("trilinear"), repeats);
                text.append(declare("", filter + (repeats ? "_repeat" : ""), "sampler", sampler));
            }
        }
        text.append("""
                fn passSampleLevelBilinearRepeat(layer: i32, uv: vec2f, level: f32) -> vec4f {
                    return textureSampleLevel(pass_in, %s, fract(uv), layer, level);
                }""".formatted(settings.float32() ? "bilinear_repeat" : "bilinear"));
        // The prelude has grown over the years, and an older shader may declare one of its names for itself.
        WgslText all = new WgslText(top.generate(text.toString()));
        List<Node> taken = all.declarations().stream()
                .filter(declaration -> own.shader().global(declaration.text) != null)
                .toList();
        taken.forEach(node -> variables.remove(node.text));
        prelude.addAll(all.without(taken));
    }

    /** A shader may declare the buffers itself, in place of {@code #storage}. */
    private void findStorage(WgslText own) {
        for (Node variable : own.declarations()) {
            Node binding = variable.attribute("binding");
            for (int number = 0; binding != null && number < Expansion.MAX_STORAGE; number++) {
                if (!binding.children.isEmpty() && binding.child(0).is(Kind.LITERAL, String.valueOf(number))) {
                    variables.put(variable.text, Map.entry(number, storage("storage buffer " + number)));
                }
            }
        }
    }

    private static Resource storage(String name) {
        return new Resource.Storage(name, ShaderReflection.of("").layoutOf("array<u32>"), STORAGE_WORDS, false);
    }

    private String declare(String space, String name, String type, Resource resource) {
        int binding = Expansion.MAX_STORAGE + variables.size();
        variables.put(name, Map.entry(binding, resource));
        return "@group(0) @binding(%s) var%s %s: %s;\n".formatted(binding, space, name, type);
    }

    private List<Line> withPrelude(Expansion code) {
        // wgpu takes no alias for an atomic's type.
        Stream<Line> own = code.lines.stream()
                .map(line -> line.withText(
                        line.text().replace("atomic<int>", "atomic<i32>").replace("atomic<uint>", "atomic< u32>")));
        return Stream.concat(own, prelude.stream()).toList();
    }

    Program program() {
        List<Pass> passes = new ArrayList<>();
        wgsl.declarations().stream().filter(node -> node.has("compute")).forEach(entry -> passes.add(pass(entry)));
        passes.add(picture());
        List<Resource> resources = passes.stream()
                .flatMap(pass -> pass.bindings().values().stream())
                .map(used -> used instanceof Resource.Writable writable ? writable.target() : used)
                .distinct()
                .sorted(Comparator.comparing(Resource::name))
                .toList();
        return new Program(
                settings.credit().isEmpty() ? Program.describe(source.lines) : settings.credit(),
                List.of(),
                List.copyOf(settings.sliders().values()),
                resources,
                passes,
                wgsl::constant,
                notes,
                resources.contains(ToyInputs.KEYBOARD));
    }

    private Pass pass(Node entry) {
        Set<String> reached = wgsl.shader().reach(entry);
        Map<Integer, Resource> bindings = new HashMap<>();
        variables.forEach((name, bound) -> {
            if (reached.contains(name)) {
                boolean whole = name.equals(screen.name()) && fillsScreen(entry);
                bindings.put(bound.getKey(), whole ? new Resource.Writable(screen, true) : bound.getValue());
            }
        });
        int runs = usual.runs.getOrDefault(entry.text, 1);
        Map<Resource.Target, Resource.Target> copies =
                reached.contains("pass_out") ? Map.of(passOut, passIn) : Map.of();
        return new Pass(
                entry.text,
                wgsl.line(entry),
                new Pass.Launch(
                        picture -> workgroups(entry, picture), runs, sized, EntryPoints.isDivisible(entry), copies),
                bindings,
                (_, _, output) -> code(entry, output.picture()));
    }

    private Pass.Code code(Node entry, Extent picture) {
        if (!EntryPoints.isDivisible(entry)) {
            return new Pass.Code(false, withPrelude(at(picture)), entry.text);
        }
        WgslText text = sized ? new WgslText(withPrelude(at(picture))) : wgsl;
        Node function = text.shader().global(entry.text);
        if (function == null || !EntryPoints.isDivisible(function)) {
            throw LineErrors.at(
                    wgsl.line(entry), entry.text + " must be declared in the same way at every size of screen");
        }
        return new Pass.Code(false, EntryPoints.divided(text, function, List.of()), EntryPoints.NAME);
    }

    private Expansion at(Extent picture) {
        return source.at(screenSize.in(picture.x(), picture.y()));
    }

    /** With no count, the workgroups cover the screen. The site takes a side that is not a plain number for 1. */
    private Extent workgroups(Node entry, Extent picture) {
        Expansion code = at(picture);
        Node size = entry.attribute("workgroup_size");
        int[] sides = {1, 1};
        for (int i = 0; size != null && i < Math.min(2, size.children.size()); i++) {
            Node side = size.child(i);
            sides[i] = side.is(Kind.LITERAL) ? Math.max(1, (int) wgsl.constant(side.text)) : 1;
        }
        return code.workgroups.getOrDefault(
                entry.text,
                Extent.of(Math.ceilDiv(code.screen.x(), sides[0]), Math.ceilDiv(code.screen.y(), sides[1]), 1));
    }

    /**
     * Tells whether an entry point has the usual shape, which stores every pixel: it runs over the screen in each step,
     * and stores outside any branch, after no more than the one return for threads past the edge. If none has, the
     * screen may keep pixels from the step before, and the shader is a simulation.
     */
    private boolean fillsScreen(Node entry) {
        // A window keeps a simulation's size steady, which spares code that is told the size a compile at each change.
        if (sized || usual.workgroups.containsKey(entry.text) || usual.runs.getOrDefault(entry.text, 1) == 0) {
            return false;
        }
        for (Node statement : entry.last().children) {
            Node call = statement.is(Kind.CALL_STATEMENT) ? statement.child(0) : statement;
            if (call.is(Kind.CALL, "textureStore")
                    && !call.arguments().isEmpty()
                    && call.arguments().getFirst().is(Kind.NAME, screen.name())) {
                return wgsl.shader().all(Kind.RETURN).stream()
                                .filter(exit -> exit.start > entry.start && exit.start < call.start)
                                .count()
                        <= 1;
            }
        }
        return false;
    }

    private Pass picture() {
        Resource size = new Resource.Uniform(
                "the picture's size",
                8,
                (moment, bytes) -> bytes.putFloat(moment.width()).putFloat(moment.height()));
        String show = ShaderFile.InJar.beside(ToyProgram.class, "computetoys/show.wgsl")
                        .read()
                + Includes.standard("color").read();
        return new Pass(
                "the picture", top, new Pass.Draw(null, null, null), Map.of(0, screen, 1, size), (entry, _, output) -> {
                    String color = output.alpha() ? "shown(swell_p)" : "vec4f(shown(swell_p).rgb, 1)";
                    return entry == Pass.Entry.VERTEX
                            ? EntryPoints.vertex("triangle.wgsl")
                            : new Pass.Code(
                                    false,
                                    top.generate(show
                                            + (entry == Pass.Entry.FRAGMENT
                                                    ? EntryPoints.fragment(color, output)
                                                    : EntryPoints.compute(color, output))),
                                    EntryPoints.NAME);
                });
    }
}
