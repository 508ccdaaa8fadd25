package dev.swell.host.internal.formats.pixel;

import static dev.swell.host.internal.access.SettingsAccess.PARAMETERS;

import dev.swell.SwellException;
import dev.swell.host.internal.EffectFiles;
import dev.swell.host.internal.Extent;
import dev.swell.host.internal.Program;
import dev.swell.host.internal.Resource;
import dev.swell.host.internal.Sizing;
import dev.swell.host.internal.text.LineErrors;
import dev.swell.host.internal.text.Names;
import dev.swell.host.internal.wgsl.EffectLibrary;
import dev.swell.host.internal.wgsl.FrameStruct;
import dev.swell.host.internal.wgsl.WgslText;
import dev.swell.webgpu.DataLayout;
import dev.swell.webgpu.TextureViewDimension;
import dev.swell.webgpu.internal.source.Includes;
import dev.swell.webgpu.internal.source.Line;
import dev.swell.webgpu.internal.wgsl.Node;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Builds a program from a function {@code pixel}, and from the directives that declare what else it has. */
final class PixelProgram {
    private static final List<String> DIRECTIVES =
            List.of("include", "param", "image", "texture", "buffer", "scratch", "data", "pass", "compute");
    private static final List<String> FORMATS = List.of("rgba8unorm", "rgba16float", "rgba32float", "r32float");
    private static final Pattern TYPED = Pattern.compile("(\\w+)\\s*:\\s*(.+)");
    private static final Pattern SCRATCH_TEXTURE =
            Pattern.compile("\\w+\\s*:\\s*(" + String.join("|", FORMATS) + ")\\b.*");
    private static final Pattern IMAGE = Pattern.compile("(\\w+)\\s*(:\\s*linear)?\\s*(?:=\\s*(?:\"(.+)\"|(none)))?");

    /** Counts a pass's repeats from 0. It is declared only for a shader that names it and has none of its own. */
    private static final String REPEAT_INDEX = "repeat_index";

    /** Ripples are kept only for a shader that names one of these. */
    private static final Pattern SEES_RIPPLES = Pattern.compile("swell_ripples|ripple_count|new_ripples");

    private final Includes source;
    private final Line top;
    private final ParameterCode parameters = new ParameterCode();
    private final List<Line> declarations = new ArrayList<>();

    /** By their names in WGSL, in the order of their binding numbers. */
    private final Map<String, Resource> resources = new LinkedHashMap<>();

    /** The textures that {@code #scratch} declares. */
    private final Set<Resource> scratch = new HashSet<>();

    /** The user's text, and once the textures are known, with its stores renamed. */
    private List<Line> lines;

    private WgslText wgsl;

    PixelProgram(Includes source, WgslText wgsl) {
        this.source = source;
        this.wgsl = wgsl;
        lines = source.lines();
        top = lines.getFirst();
    }

    Program program() {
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
        if (wgsl.shader().global(REPEAT_INDEX) == null
                && source.directives().stream()
                        .noneMatch(directive -> directive.arguments().startsWith(REPEAT_INDEX))
                && Line.join(lines).contains(REPEAT_INDEX)) {
            bind(REPEAT_INDEX, Resource.BuiltIn.TURN, "<uniform>", "u32", top);
        }
        // In this order, so that a size may name a parameter below it, and a pass anything below it.
        forEachDirective(this::declareParameter);
        forEachDirective(this::declare);
        if (EffectLibrary.hasWater(source)
                && parameters.choicesAmong(Set.of("WATER_COAST")).isEmpty()) {
            declarations.addAll(top.generate("const WATER_COAST = false;"));
        }
        bindStores();
        PixelPasses passes = new PixelPasses(lines, wgsl, parameters, resources, declarations);
        forEachDirective(passes::add);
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
        return new Program(
                Program.describe(source.lines()),
                Program.controls(source.lines()),
                parameters.parameters(),
                resources.values().stream()
                        .filter(resource -> !(resource instanceof Resource.Writable))
                        .toList(),
                passes.withPicture(),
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

    private void declareParameter(Includes.Directive directive) {
        if (directive.word().equals("param")) {
            parameters.add(PARAMETERS.declare(directive.arguments(), directive.comment()), directive.line());
        }
    }

    private void declare(Includes.Directive directive) {
        switch (directive.word()) {
            case "image" -> declareImage(directive);
            case "texture" -> declareTexture(directive);
            case "scratch" -> {
                if (SCRATCH_TEXTURE.matcher(directive.arguments()).matches()) {
                    scratch.add(declareTexture(directive));
                } else {
                    declareBuffer(directive);
                }
            }
            case "buffer", "data" -> declareBuffer(directive);
            case "param", "pass", "compute" -> {}
            default -> throw new SwellException(Names.unknown("directive", directive.word(), DIRECTIVES));
        }
    }

    private void declareImage(Includes.Directive directive) {
        Matcher parts = Clauses.match(
                IMAGE, directive.arguments(), directive.word(), "photo' or '#image photo: linear = \"photo.jpg\"");
        Path file = parts.group(3) == null ? null : EffectFiles.image(directive.file(), parts.group(3));
        Resource.Colors colors = parts.group(2) == null ? Resource.Colors.SRGB : Resource.Colors.LINEAR;
        Resource image = new Resource.Image(parts.group(1), colors, file, parts.group(4) != null);
        bind(image.name(), image, "", "texture_2d<f32>", directive.line());
    }

    private Resource declareTexture(Includes.Directive directive) {
        Clauses clauses = new Clauses(directive.arguments(), "size", "mipmaps");
        Matcher parts = Clauses.match(TYPED, clauses.head(), directive.word(), "water: rgba16float size screen / 2");
        if (!FORMATS.contains(parts.group(2))) {
            throw new SwellException(Names.unknown("format", parts.group(2), FORMATS));
        }
        Sizing size = clauses.value("size")
                .map(text -> sizes().textureSize(text, directive.line()))
                .orElse(Extent.SCREEN);
        boolean volume = size.hasDepth();
        Resource target = new Resource.Target(
                parts.group(1),
                parts.group(2),
                size,
                volume ? TextureViewDimension.D3 : TextureViewDimension.D2,
                clauses.has("mipmaps"));
        bind(target.name(), target, "", volume ? "texture_3d<f32>" : "texture_2d<f32>", directive.line());
        return target;
    }

    private void declareBuffer(Includes.Directive directive) {
        Clauses clauses = new Clauses(directive.arguments(), "size");
        Matcher parts = Clauses.match(TYPED, clauses.head(), directive.word(), "particles: array<Particle, 1024>");
        String name = parts.group(1);
        if (FORMATS.contains(parts.group(2))) {
            throw new SwellException(
                    parts.group(2) + " is a texture's format; write '#texture " + clauses.head() + "'");
        }
        if (parts.group(2).matches(".*\\bparams\\s*\\..*")) {
            throw new SwellException(
                    "a type cannot name a parameter; leave the length out, as in 'array<u32> size params.count'");
        }
        DataLayout layout = wgsl.layout(parts.group(2));
        boolean supplied = directive.word().equals("data");
        if (clauses.has("size") && (supplied || !Resource.isOpen(layout))) {
            throw new SwellException("only a #buffer or #scratch array with no length takes a size");
        }
        if (!clauses.has("size") && Resource.isOpen(layout) && directive.word().equals("buffer")) {
            throw new SwellException(name + " needs a length, as in 'array<u32, 1024>' or 'array<u32> size screen'");
        }
        Sizing length = clauses.value("size")
                .map(text -> sizes().size(text, directive.line()))
                .orElse(Extent.ONE);
        Resource buffer = supplied
                ? new Resource.DriverData(name, layout)
                : new Resource.Storage(name, layout, length, directive.word().equals("scratch"));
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

    /** Gives each texture that the code stores to a variable for that, and has the stores use it. */
    private void bindStores() {
        List<Node> stored =
                TextureUses.storedTo(wgsl).stream().filter(this::namesTarget).toList();
        for (Node name : stored) {
            String variable = TextureUses.storedName(name.text);
            if (resources.get(name.text) instanceof Resource.Target target && !resources.containsKey(variable)) {
                String type = "texture_storage_%sd<%s, write>"
                        .formatted(target.shape() == TextureViewDimension.D3 ? 3 : 2, target.format());
                bind(variable, new Resource.Writable(target, scratch.contains(target)), "", type, wgsl.line(name));
            }
        }
        if (!stored.isEmpty()) {
            lines = TextureUses.renamed(lines, stored);
            wgsl = new WgslText(lines);
        }
    }

    /** Refuses the first argument of a store if it is a texture that can only be read. */
    private boolean namesTarget(Node stored) {
        Node declaration = stored.declaration();
        if (declaration != null
                && declaration.is(Node.Kind.PARAMETER)
                && !declaration.last().text.contains("storage")) {
            throw LineErrors.at(
                    wgsl.line(stored),
                    stored.text + " can only be read; give textureStore the name of a #texture itself");
        }
        Resource resource = stored.is(Node.Kind.NAME) && declaration == null ? resources.get(stored.text) : null;
        if (resource != null && !(resource instanceof Resource.Target)) {
            throw LineErrors.at(
                    wgsl.line(stored),
                    stored.text + " is not a #texture; declare one to store to, as in '#texture result: rgba16float'");
        }
        return resource != null;
    }

    private Sizes sizes() {
        return new Sizes(wgsl, parameters.parameters(), resources);
    }
}
