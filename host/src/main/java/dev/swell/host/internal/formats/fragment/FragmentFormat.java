package dev.swell.host.internal.formats.fragment;

import dev.swell.host.internal.Pass;
import dev.swell.host.internal.Program;
import dev.swell.host.internal.Resource;
import dev.swell.host.internal.ShaderFormat;
import dev.swell.host.internal.text.LineErrors;
import dev.swell.host.internal.wgsl.EffectLibrary;
import dev.swell.host.internal.wgsl.EntryPoints;
import dev.swell.host.internal.wgsl.WgslText;
import dev.swell.webgpu.internal.source.Includes;
import dev.swell.webgpu.internal.source.Line;
import dev.swell.webgpu.internal.source.ShaderFile;
import dev.swell.webgpu.internal.wgsl.Evaluator;
import dev.swell.webgpu.internal.wgsl.Node;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A complete fragment shader in the style of the original ocean, whose bindings are told apart by their types. A
 * render pipeline compiles its text untouched.
 */
public final class FragmentFormat implements ShaderFormat {
    /** As in {@code host/square_uvs.wgsl}. */
    private static final int FRAME_BINDING = 998;

    /** The side of the square over which the original ocean's pointer moves. */
    private static final int POINTER_RANGE = 512;

    private static final Resource TIME =
            new Resource.Uniform("the time", Float.BYTES, (moment, bytes) -> bytes.putFloat((float) moment.time()));
    private static final Resource POINTER = new Resource.Uniform(
            "the pointer",
            2 * Float.BYTES,
            (moment, bytes) -> bytes.putFloat((float) (moment.controls().x() * POINTER_RANGE))
                    .putFloat((float) (moment.controls().y() * POINTER_RANGE)));

    @Override
    public Optional<Program> read(ShaderFile file, Consumer<Path> touched) {
        Includes source = EffectLibrary.gather(file, touched);
        WgslText wgsl = EffectLibrary.parse(source);
        return wgsl.declarations().stream()
                .filter(declaration -> declaration.is(Node.Kind.FUNCTION) && declaration.has("fragment"))
                .findFirst()
                .map(main -> program(source, wgsl, main));
    }

    private static Program program(Includes source, WgslText wgsl, Node main) {
        if (!source.directives().isEmpty()) {
            throw LineErrors.at(
                    source.directives().getFirst().line(),
                    "a file with its own @fragment function takes no directive but #include;"
                            + " write 'fn pixel(p: vec2f) -> vec4f' in its place");
        }
        Set<String> reached = wgsl.shader().reach(main);
        Map<Integer, Resource> bindings = new HashMap<>(Map.of(FRAME_BINDING, Resource.BuiltIn.FRAME));
        List<Resource> images = new ArrayList<>();
        for (Node variable : wgsl.declarations()) {
            if (variable.has("binding") && reached.contains(variable.text)) {
                Resource resource = feed(wgsl, variable);
                bindings.put(bindingOf(wgsl, variable), resource);
                if (resource instanceof Resource.Image) {
                    images.add(resource);
                }
            }
        }
        String call = call(main);
        String obstacle = call == null ? "a struct as its input or output" : EntryPoints.fragmentOnly(reached);
        Pass.Coder coder = (entry, _, output) -> {
            if (entry != Pass.Entry.COMPUTE && !output.tiled()) {
                return entry == Pass.Entry.VERTEX
                        ? EntryPoints.vertex("square_uvs.wgsl")
                        : new Pass.Code(false, source.lines(), main.text);
            }
            if (call == null) {
                throw LineErrors.at(
                        wgsl.line(main),
                        "a function with a struct as its input or output cannot be drawn in tiles; use a smaller size");
            }
            return switch (entry) {
                case VERTEX -> EntryPoints.vertex("triangle.wgsl");
                case FRAGMENT -> wrapped(wgsl, main, EntryPoints.fragment(call, output));
                case COMPUTE -> wrapped(wgsl, main, EntryPoints.compute(call, output));
            };
        };
        Pass pass = new Pass(
                main.text, wgsl.line(main), new Pass.Draw(null, Pass.Entry.FRAGMENT, obstacle), bindings, coder);
        return new Program("", List.of(), List.of(), images, List.of(pass), wgsl::constant);
    }

    private static int bindingOf(WgslText wgsl, Node variable) {
        Evaluator constants = new Evaluator(Map.of());
        long binding = constants.attribute(variable, "binding", -1);
        if (constants.attribute(variable, "group", -1) != 0 || binding < 0 || binding > 99) {
            throw LineErrors.at(wgsl.line(variable), "Swell feeds only @group(0), at bindings 0 to 99");
        }
        return (int) binding;
    }

    private static Resource feed(WgslText wgsl, Node variable) {
        return switch (variable.type().toString()) {
            case "sampler" -> Resource.Sampler.REPEATING;
            case "texture_2d<f32>" -> new Resource.Image(variable.text, Resource.Colors.SRGB, null, false);
            case "f32" -> TIME;
            case "vec2<f32>" -> POINTER;
            default ->
                throw LineErrors.at(
                        wgsl.line(variable),
                        "Swell cannot feed " + variable.text + ": it knows a sampler, a texture_2d<f32>,"
                                + " an f32 (the time) and a vec2f (the pointer)");
        };
    }

    /** Writes the call that a compute entry point makes, unless the function's signature has a struct in it. */
    private static @Nullable String call(Node main) {
        List<String> arguments = new ArrayList<>();
        for (Node parameter : main.parameters()) {
            if (new Evaluator(Map.of()).attribute(parameter, "location", -1) == 0) {
                arguments.add("swell_uvs(swell_p, swell_size)");
            } else if (parameter.builtIn().equals("position")) {
                arguments.add("vec4f(swell_p, 0, 1)");
            } else {
                return null;
            }
        }
        return main.result().attributes.isEmpty() ? null : main.text + "(" + String.join(", ", arguments) + ")";
    }

    /** Blanks the attributes that make the function an entry point, so that another can call it. */
    private static Pass.Code wrapped(WgslText wgsl, Node main, String entryPoint) {
        List<Node> attributes = new ArrayList<>(List.of(Objects.requireNonNull(main.attribute("fragment"))));
        main.parameters().forEach(parameter -> attributes.addAll(parameter.attributes));
        attributes.addAll(main.result().attributes);
        List<Line> code = new ArrayList<>(wgsl.without(attributes));
        code.addAll(wgsl.line(main)
                .generate("@group(0) @binding(" + FRAME_BINDING + ") var<uniform> swell_size: vec2f;\n"
                        + "fn swell_uvs(p: vec2f, size: vec2f) -> vec2f {"
                        + " return (p - size / 2) * vec2f(1, -1) / size.y + 0.5; }\n"
                        + entryPoint));
        return new Pass.Code(false, code, EntryPoints.NAME);
    }
}
