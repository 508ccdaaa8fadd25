package dev.swell.host.internal;

import dev.swell.host.internal.text.Line;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A complete fragment shader in the style of the original ocean, whose bindings are told apart by their types. A
 * render pipeline compiles its text untouched.
 */
final class FragmentDialect {
    /** As in {@code host/square_uvs.wgsl}. */
    private static final int FRAME_BINDING = 998;

    private static final Pattern STAGE_ATTRIBUTE =
            Pattern.compile("@\\s*(fragment|(location|builtin|interpolate)\\s*\\([^)]*\\))");
    private static final Pattern INPUT = Pattern.compile("@(location\\(0\\)|builtin\\(position\\))[^:]*:.*");

    private FragmentDialect() {}

    static Program program(Includes source, Outline outline, Outline.Declaration main) {
        if (!source.directives().isEmpty()) {
            throw source.directives()
                    .getFirst()
                    .line()
                    .error("a file with its own @fragment function takes no directive but #include;"
                            + " write 'fn pixel(p: vec2f) -> vec4f' in its place");
        }
        Set<String> reached = outline.reach(main.name());
        Map<Integer, Resource> bindings = new HashMap<>(Map.of(FRAME_BINDING, Resource.Given.FRAME));
        List<Resource> images = new ArrayList<>();
        for (Outline.Declaration variable : outline.declarations()) {
            if (!variable.attribute("binding").isEmpty() && reached.contains(variable.name())) {
                Resource resource = feed(variable);
                bindings.put(bindingOf(variable), resource);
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
                        : new Pass.Code(false, source.lines(), main.name());
            }
            if (call == null) {
                throw main.line()
                        .error(
                                "a function with a struct as its input or output cannot be drawn in tiles; use a smaller size");
            }
            return switch (entry) {
                case VERTEX -> EntryPoints.vertex("triangle.wgsl");
                case FRAGMENT -> wrapped(source.lines(), main, EntryPoints.fragment(call, output));
                case COMPUTE -> wrapped(source.lines(), main, EntryPoints.compute(call, output));
            };
        };
        Pass pass =
                new Pass(main.name(), main.line(), new Pass.Draw(null, Pass.Entry.FRAGMENT, obstacle), bindings, coder);
        return new Program("", List.of(), List.of(), images, List.of(pass));
    }

    private static int bindingOf(Outline.Declaration variable) {
        String place =
                String.join("", variable.attribute("group")) + " " + String.join("", variable.attribute("binding"));
        if (!place.matches("0 \\d\\d?")) {
            throw variable.line().error("Swell feeds only @group(0), at bindings 0 to 99");
        }
        return Integer.parseInt(place.substring(2));
    }

    private static Resource feed(Outline.Declaration variable) {
        return switch (String.join("", variable.after(":"))) {
            case "sampler" -> Resource.Given.REPEATING;
            case "texture_2d<f32>" -> new Resource.Image(variable.name(), Resource.Colors.SRGB, null);
            case "f32" -> Resource.Given.TIMER;
            case "vec2f", "vec2<f32>" -> Resource.Given.MOUSE;
            default ->
                throw variable.line()
                        .error("Swell cannot feed " + variable.name() + ": it knows a sampler, a texture_2d<f32>,"
                                + " an f32 (the time) and a vec2f (the pointer)");
        };
    }

    /** Writes the call that a compute entry point makes, unless the function's signature has a struct in it. */
    private static @Nullable String call(Outline.Declaration main) {
        List<String> tokens = main.after(main.name());
        int arrow = tokens.indexOf("-");
        if (!tokens.contains("{")
                || arrow < 2
                || arrow + 2 >= tokens.size()
                || !tokens.get(arrow + 2).equals("@")) {
            return null;
        }
        List<String> arguments = new ArrayList<>();
        for (List<String> parameter : Constants.split(tokens.subList(1, arrow - 1))) {
            Matcher input = INPUT.matcher(String.join("", parameter));
            if (!input.matches()) {
                return null;
            }
            arguments.add(
                    input.group(1).startsWith("location") ? "swell_uvs(swell_p, swell_size)" : "vec4f(swell_p, 0, 1)");
        }
        return main.name() + "(" + String.join(", ", arguments) + ")";
    }

    /** Blanks the attributes that make the function an entry point, so that another can call it. */
    private static Pass.Code wrapped(List<Line> lines, Outline.Declaration main, String entryPoint) {
        String text = Comments.blank(Line.join(lines));
        int body = text.indexOf('{', main.start());
        String signature = STAGE_ATTRIBUTE
                .matcher(text.substring(main.start(), body))
                .replaceAll(attribute -> attribute.group().replaceAll("[^\\n]", " "));
        Iterator<String> plain = (text.substring(0, main.start()) + signature + text.substring(body))
                .lines()
                .iterator();
        List<Line> code = new ArrayList<>();
        lines.forEach(line -> code.add(line.withText(plain.next())));
        code.addAll(main.line()
                .generate("@group(0) @binding(" + FRAME_BINDING + ") var<uniform> swell_size: vec2f;\n"
                        + "fn swell_uvs(p: vec2f, size: vec2f) -> vec2f {"
                        + " return (p - size / 2) * vec2f(1, -1) / size.y + 0.5; }\n"
                        + entryPoint));
        return new Pass.Code(false, code, EntryPoints.NAME);
    }
}
