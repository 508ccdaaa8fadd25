package dev.swell.host.internal.formats.pixel;

import static dev.swell.host.internal.access.SettingsAccess.PARAMETERS;

import dev.swell.SwellException;
import dev.swell.host.internal.EffectFiles;
import dev.swell.host.internal.Extent;
import dev.swell.host.internal.Pass;
import dev.swell.host.internal.Program;
import dev.swell.host.internal.Resource;
import dev.swell.host.internal.text.LineErrors;
import dev.swell.host.internal.text.Names;
import dev.swell.host.internal.wgsl.EffectLibrary;
import dev.swell.host.internal.wgsl.EntryPoints;
import dev.swell.host.internal.wgsl.FrameStruct;
import dev.swell.host.internal.wgsl.WgslText;
import dev.swell.host.settings.Settings;
import dev.swell.webgpu.DataLayout;
import dev.swell.webgpu.internal.source.Includes;
import dev.swell.webgpu.internal.source.Line;
import dev.swell.webgpu.internal.wgsl.Node;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Builds a program from a function {@code pixel}, and from the directives that declare what else it has. */
final class PixelProgram {
    private static final List<String> DIRECTIVES =
            List.of("include", "param", "image", "texture", "buffer", "scratch", "data", "pass", "compute");
    private static final List<String> FORMATS = List.of("rgba8unorm", "rgba16float", "rgba32float", "r32float");
    private static final Pattern SIZED = Pattern.compile("(\\w+)\\s*:\\s*(.+?)(?:\\s+size\\s+(.+))?");
    private static final Pattern IMAGE = Pattern.compile("(\\w+)\\s*(:\\s*linear)?\\s*(?:=\\s*(?:\"(.+)\"|(none)))?");
    private static final Pattern DRAW = Pattern.compile("(\\w+)\\s*->\\s*(\\w+)");
    private static final Pattern DISPATCH = Pattern.compile("(\\w+)\\s+over\\s+(.+)");

    /** Ripples are kept only for a shader that names one of these. */
    private static final Pattern SEES_RIPPLES = Pattern.compile("swell_ripples|ripple_count|new_ripples");

    private final Includes source;
    private final WgslText wgsl;
    private final Line top;
    private final ParameterCode parameters = new ParameterCode();
    private final List<Line> declarations = new ArrayList<>();

    /** By their names in WGSL, in the order of their binding numbers. */
    private final Map<String, Resource> resources = new LinkedHashMap<>();

    private final List<Pass> passes = new ArrayList<>();

    PixelProgram(Includes source, WgslText wgsl) {
        this.source = source;
        this.wgsl = wgsl;
        top = source.lines().getFirst();
    }

    Program program(Node picture) {
        declarations.addAll(FrameStruct.LINES);
        bind("frame", Resource.BuiltIn.FRAME, "<uniform>", "SwellFrame", top);
        bind("params", Resource.BuiltIn.PARAMS, "<uniform>", "SwellParams", top);
        if (SEES_RIPPLES.matcher(Line.join(source.lines())).find()) {
            bind("swell_ripples", Resource.BuiltIn.RIPPLES, "<storage>", "array<vec4f>", top);
        }
        bind("clamp_sampler", Resource.Sampler.CLAMPED, "", "sampler", top);
        bind("repeat_sampler", Resource.Sampler.REPEATING, "", "sampler", top);
        bind("nearest_sampler", Resource.Sampler.NEAREST, "", "sampler", top);
        if (EffectLibrary.hasWater(source)) {
            for (Resource.OfWater part : Resource.OfWater.values()) {
                bind(part.variable, part, part.space, part.type, top);
            }
        }
        // Passes come second, so that they may use what is declared below them.
        forEachDirective(this::declare);
        forEachDirective(this::addPass);
        for (Node declaration : wgsl.declarations()) {
            if (resources.containsKey(declaration.text)) {
                throw LineErrors.at(
                        wgsl.line(declaration),
                        "'" + declaration.text + "' is taken by Swell or a directive; rename it");
            }
            if (declaration.has("binding")) {
                throw LineErrors.at(
                        wgsl.line(declaration), "Swell assigns the bindings: use #image, #texture, #buffer or #param");
            }
        }
        addDraw(picture, null);
        return new Program(
                Program.describe(source.lines()),
                Program.controls(source.lines()),
                parameters.parameters(),
                List.copyOf(resources.values()),
                passes,
                wgsl::constant);
    }

    private void forEachDirective(Consumer<Includes.Directive> action) {
        for (Includes.Directive directive : source.directives()) {
            try {
                action.accept(directive);
            } catch (SwellException e) {
                throw LineErrors.at(directive.line(), String.valueOf(e.getMessage()));
            }
        }
    }

    private void declare(Includes.Directive directive) {
        switch (directive.word()) {
            case "param" ->
                parameters.add(PARAMETERS.declare(directive.arguments(), directive.comment()), directive.line());
            case "image" -> declareImage(directive);
            case "texture" -> declareTexture(directive);
            case "buffer", "scratch", "data" -> declareBuffer(directive);
            case "pass", "compute" -> {}
            default -> throw new SwellException(Names.unknown("directive", directive.word(), DIRECTIVES));
        }
    }

    private void declareImage(Includes.Directive directive) {
        Matcher parts = match(IMAGE, directive, "photo' or '#image photo: linear = \"photo.jpg\"");
        Path file = parts.group(3) == null ? null : EffectFiles.image(directive.file(), parts.group(3));
        Resource.Colors colors = parts.group(2) == null ? Resource.Colors.SRGB : Resource.Colors.LINEAR;
        Resource image = new Resource.Image(parts.group(1), colors, file, parts.group(4) != null);
        bind(image.name(), image, "", "texture_2d<f32>", directive.line());
    }

    private void declareTexture(Includes.Directive directive) {
        Matcher parts = match(SIZED, directive, "water: rgba16float size screen / 2");
        if (!FORMATS.contains(parts.group(2))) {
            throw new SwellException(Names.unknown("format", parts.group(2), FORMATS));
        }
        Extent size = extent(parts.group(3), Extent.SCREEN);
        if (size.z() != 1) {
            throw new SwellException("a texture has a width and a height, and no depth");
        }
        Resource target = new Resource.Target(parts.group(1), parts.group(2), size);
        bind(target.name(), target, "", "texture_2d<f32>", directive.line());
    }

    private void declareBuffer(Includes.Directive directive) {
        Matcher parts = match(SIZED, directive, "particles: array<Particle, 1024>");
        String name = parts.group(1);
        DataLayout layout = wgsl.layout(parts.group(2));
        boolean supplied = directive.word().equals("data");
        if (parts.group(3) != null && (supplied || !Resource.isOpen(layout))) {
            throw new SwellException("only a #buffer or #scratch array with no length takes a size");
        }
        if (parts.group(3) == null
                && Resource.isOpen(layout)
                && directive.word().equals("buffer")) {
            throw new SwellException(name + " needs a length, as in 'array<u32, 1024>' or 'array<u32> size screen'");
        }
        Resource buffer = supplied
                ? new Resource.DriverData(name, layout)
                : new Resource.Storage(
                        name,
                        layout,
                        extent(parts.group(3), Extent.of(1, 1, 1)),
                        directive.word().equals("scratch"));
        String space = !supplied ? "<storage, read_write>" : Resource.isOpen(layout) ? "<storage>" : "<uniform>";
        bind(name, buffer, space, parts.group(2), directive.line());
    }

    private void bind(String name, Resource resource, String space, String type, Line line) {
        if (resources.containsKey(name)) {
            throw new SwellException("'" + name + "' is declared already");
        }
        declarations.add(
                line.withText("@group(0) @binding(%s) var%s %s: %s;".formatted(resources.size(), space, name, type)));
        resources.put(name, resource);
    }

    private void addPass(Includes.Directive directive) {
        if (directive.word().equals("pass")) {
            Matcher parts = match(DRAW, directive, "simulate -> water");
            if (!(resources.get(parts.group(2)) instanceof Resource.Target target)) {
                throw new SwellException("declare the target with '#texture " + parts.group(2) + ": rgba16float'");
            }
            addDraw(function(parts.group(1)), target);
        } else if (directive.word().equals("compute")) {
            Matcher parts = match(DISPATCH, directive, "advance over 1024");
            Node function = function(parts.group(1));
            Node workgroup = function.attribute("workgroup_size");
            if (!function.has("compute") || workgroup == null) {
                throw new SwellException(function.text + " needs the attributes @compute and @workgroup_size");
            }
            addDispatch(function, extent(parts.group(2), Extent.SCREEN), wgsl.extent(workgroup.children));
        }
    }

    private void addDispatch(Node function, Extent threads, Extent workgroup) {
        boolean divisible = EntryPoints.isDivisible(function);
        add(
                function,
                new Pass.Dispatch(threads, workgroup, divisible),
                (_, settings, _) -> divisible
                        ? code(EntryPoints.divided(wgsl, function), settings, List.of(), EntryPoints.NAME)
                        : code(source.lines(), settings, List.of(), function.text));
    }

    private void addDraw(Node function, Resource.@Nullable Target target) {
        String call = function.text + "(swell_p)";
        Pass.Work work = new Pass.Draw(
                target, null, EntryPoints.fragmentOnly(wgsl.shader().reach(function)));
        add(function, work, (entry, settings, output) -> {
            if (entry == Pass.Entry.VERTEX) {
                return EntryPoints.vertex("triangle.wgsl");
            }
            String color = output.alpha() ? call : "vec4f(" + call + ".rgb, 1)";
            String text = entry == Pass.Entry.FRAGMENT
                    ? EntryPoints.fragment(color, output)
                    : EntryPoints.compute(color, output);
            return code(source.lines(), settings, wgsl.line(function).generate(text), EntryPoints.NAME);
        });
    }

    private void add(Node function, Pass.Work work, Pass.Coder coder) {
        Set<String> reached = wgsl.shader().reach(function);
        Map<Integer, Resource> bindings = new HashMap<>();
        int binding = 0;
        for (Map.Entry<String, Resource> resource : resources.entrySet()) {
            if (reached.contains(resource.getKey())) {
                bindings.put(binding, resource.getValue());
            }
            binding++;
        }
        passes.add(
                new Pass(function.text, wgsl.line(function), work, bindings, parameters.choicesAmong(reached), coder));
    }

    /** The user's text comes first, where WGSL wants its {@code enable} directives. */
    private Pass.Code code(List<Line> users, Settings settings, List<Line> entry, String entryPoint) {
        List<Line> lines = new ArrayList<>(users);
        lines.addAll(parameters.write(settings, lines.getLast()));
        lines.addAll(declarations);
        lines.addAll(entry);
        return new Pass.Code(false, lines, entryPoint);
    }

    private Node function(String name) {
        return wgsl.function(name).orElseThrow(() -> new SwellException("there is no function " + name));
    }

    private Extent extent(@Nullable String text, Extent otherwise) {
        return text == null ? otherwise : wgsl.extent(text);
    }

    private static Matcher match(Pattern pattern, Includes.Directive directive, String example) {
        Matcher parts = pattern.matcher(directive.arguments());
        if (!parts.matches()) {
            throw new SwellException("expected something like '#" + directive.word() + " " + example + "'");
        }
        return parts;
    }
}
