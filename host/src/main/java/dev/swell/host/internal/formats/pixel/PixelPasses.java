package dev.swell.host.internal.formats.pixel;

import dev.swell.SwellException;
import dev.swell.host.internal.Extent;
import dev.swell.host.internal.Pass;
import dev.swell.host.internal.Resource;
import dev.swell.host.internal.Schedule;
import dev.swell.host.internal.Sizing;
import dev.swell.host.internal.text.LineErrors;
import dev.swell.host.internal.text.Names;
import dev.swell.host.internal.wgsl.EntryPoints;
import dev.swell.host.internal.wgsl.WgslText;
import dev.swell.host.settings.Parameter;
import dev.swell.host.settings.Settings;
import dev.swell.webgpu.TextureViewDimension;
import dev.swell.webgpu.internal.source.Includes;
import dev.swell.webgpu.internal.source.Line;
import dev.swell.webgpu.internal.wgsl.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes the passes of {@code #pass}, {@code #compute} and {@code pixel}, each with its bindings and its code. */
final class PixelPasses {
    private static final Pattern DRAW = Pattern.compile("(\\w+)\\s*->\\s*(\\w+)");
    private static final Pattern NAME = Pattern.compile("\\w+");

    private final List<Line> lines;
    private final WgslText wgsl;
    private final ParameterCode parameters;
    private final Map<String, Resource> resources;
    private final List<Line> declarations;
    private final Sizes sizes;
    private final List<Pass> passes = new ArrayList<>();

    /**
     * Starts from all else that a shader declares.
     *
     * @param lines the user's text, which {@code wgsl} has read
     * @param resources by their names in WGSL, in the order of their binding numbers
     * @param declarations the WGSL that binds them
     */
    PixelPasses(
            List<Line> lines,
            WgslText wgsl,
            ParameterCode parameters,
            Map<String, Resource> resources,
            List<Line> declarations) {
        this.lines = lines;
        this.wgsl = wgsl;
        this.parameters = parameters;
        this.resources = resources;
        this.declarations = declarations;
        sizes = new Sizes(wgsl, parameters.parameters(), resources);
    }

    /** Adds the pass of a directive, if it declares one. */
    void add(Includes.Directive directive) {
        boolean draws = directive.word().equals("pass");
        if (!draws && !directive.word().equals("compute")) {
            return;
        }
        Clauses clauses = draws
                ? new Clauses(directive.arguments(), "repeat", "once")
                : new Clauses(directive.arguments(), "over", "repeat", "once");
        Sizing repeats = clauses.value("repeat")
                .map(text -> sizes.repeats(text, directive.line()))
                .orElse(Extent.ONE);
        if (draws) {
            Matcher parts = Clauses.match(DRAW, clauses.head(), directive.word(), "simulate -> water");
            Resource.Target target = drawable(parts.group(1), parts.group(2));
            addDraw(function(parts.group(1)), target, repeats, clauses.has("once"));
            return;
        }
        Matcher arrow = DRAW.matcher(clauses.head());
        if (arrow.matches()) {
            throw new SwellException("a #compute pass has no arrow; " + storeCure(arrow.group(1), arrow.group(2)));
        }
        Node function = function(Clauses.match(NAME, clauses.head(), directive.word(), "advance over 1024")
                .group());
        String over = clauses.value("over")
                .orElseThrow(() -> new SwellException(
                        "say how many threads run, as in '#compute " + function.text + " over 1024'"));
        Node workgroup = function.attribute("workgroup_size");
        if (!function.has("compute") || workgroup == null) {
            throw new SwellException(function.text + " needs the attributes @compute and @workgroup_size");
        }
        if (wgsl.shader().source(workgroup).matches("(?s).*\\bparams\\b.*")) {
            throw new SwellException("the @workgroup_size of " + function.text
                    + " cannot name a parameter; make it a constant, and put the parameter after 'over'");
        }
        Sizing threads = sizes.size(over, directive.line());
        addDispatch(function, threads, wgsl.extent(workgroup.children), repeats, clauses.has("once"));
    }

    /** Returns the passes that have been added, and last the one that draws the picture. */
    List<Pass> withPicture() {
        addDraw(function("pixel"), null, Extent.ONE, false);
        return passes;
    }

    private Resource.Target drawable(String function, String name) {
        Resource resource = resources.get(name);
        if (resource == null) {
            throw new SwellException("declare the target with '#texture " + name + ": rgba16float'");
        }
        if (!(resource instanceof Resource.Target target)) {
            throw new SwellException(name + " is not a #texture; draw into one, or fill a buffer in a #compute pass");
        }
        if (target.shape() == TextureViewDimension.D3) {
            throw new SwellException("a #pass cannot draw in three dimensions; " + storeCure(function, name));
        }
        if (function(function).has("compute")) {
            throw new SwellException(function + " is a @compute function; " + storeCure(function, name));
        }
        return target;
    }

    private static String storeCure(String function, String texture) {
        return "write '#compute %s over %2$s', and call textureStore(%2$s, texel, value) in it"
                .formatted(function, texture);
    }

    private void addDispatch(Node function, Sizing threads, Extent workgroup, Sizing repeats, boolean once) {
        boolean divisible = EntryPoints.isDivisible(function);
        add(
                function,
                new Pass.Dispatch(threads, workgroup, divisible),
                repeats,
                once,
                (_, settings, _) -> divisible
                        ? code(
                                EntryPoints.divided(wgsl, function, uncalledBy(function)),
                                settings,
                                List.of(),
                                EntryPoints.NAME)
                        : code(wgsl.without(uncalledBy(function)), settings, List.of(), function.text));
    }

    private void addDraw(Node function, Resource.@Nullable Target target, Sizing repeats, boolean once) {
        Set<String> reached = wgsl.shader().reach(function);
        for (Node stored : TextureUses.storedTo(wgsl)) {
            if (reached.contains(stored.global().text)) {
                String reason =
                        "%s draws, so it cannot call textureStore as %s does on line %s; store in a #compute pass"
                                .formatted(
                                        function.text,
                                        stored.global().text,
                                        wgsl.line(stored).number());
                throw target == null ? LineErrors.at(wgsl.line(stored), reason) : new SwellException(reason);
            }
        }
        String call = function.text + "(swell_p)";
        Pass.Work work = new Pass.Draw(target, null, EntryPoints.fragmentOnly(reached));
        add(function, work, repeats, once, (entry, settings, output) -> {
            if (entry == Pass.Entry.VERTEX) {
                return EntryPoints.vertex("triangle.wgsl");
            }
            String color = output.alpha() ? call : "vec4f(" + call + ".rgb, 1)";
            String text = entry == Pass.Entry.FRAGMENT
                    ? EntryPoints.fragment(color, output)
                    : EntryPoints.compute(color, output);
            // The picture's pass keeps every function, so that a mistake in one that nothing calls is still found.
            List<Line> users = target == null ? lines : wgsl.without(uncalledBy(function));
            return code(users, settings, wgsl.line(function).generate(text), EntryPoints.NAME);
        });
    }

    /** Every compiler on the way would read these again for each pass. */
    private List<Node> uncalledBy(Node function) {
        Set<String> reached = wgsl.shader().reach(function);
        return wgsl.declarations().stream()
                .filter(node -> node.is(Node.Kind.FUNCTION) && !reached.contains(node.text))
                .toList();
    }

    private void add(Node function, Pass.Work work, Sizing repeats, boolean once, Pass.Coder coder) {
        Set<String> reached = wgsl.shader().reach(function);
        Map<Integer, Resource> bindings = new HashMap<>();
        int binding = 0;
        for (Map.Entry<String, Resource> resource : resources.entrySet()) {
            if (reached.contains(resource.getKey())) {
                bindings.put(
                        binding,
                        resource.getValue() instanceof Resource.Target target
                                        && TextureUses.onlyMeasure(wgsl, reached, target.name())
                                ? new Resource.Measured(target)
                                : resource.getValue());
            }
            binding++;
        }
        List<String> choices = parameters.choicesAmong(reached);
        Schedule schedule = new Schedule(repeats, once, once ? inputs(reached, choices) : Schedule.EACH_STEP.inputs());
        passes.add(new Pass(function.text, wgsl.line(function), work, bindings, choices, schedule, coder));
    }

    private Schedule.Inputs inputs(Set<String> reached, List<String> choices) {
        Set<String> ofParams = membersRead(reached, "params");
        Set<String> ofFrame = membersRead(reached, "frame");
        List<String> read = parameters.parameters().stream()
                .map(Parameter::name)
                .filter(name -> ofParams.contains(name) || ofParams.contains("") || choices.contains(name))
                .toList();
        return new Schedule.Inputs(
                read, ofFrame.contains("size"), !Set.of("size").containsAll(ofFrame));
    }

    /** Returns the members of a struct that these functions read, with an empty name if one takes it whole. */
    private Set<String> membersRead(Set<String> functions, String struct) {
        return TextureUses.mentions(wgsl, functions, struct).stream()
                .map(name -> name.parent().is(Node.Kind.MEMBER) ? name.parent().text : "")
                .collect(Collectors.toSet());
    }

    /** The user's text comes first, where WGSL wants its {@code enable} directives. */
    private Pass.Code code(List<Line> users, Settings settings, List<Line> entry, String entryPoint) {
        List<Line> all = new ArrayList<>(users);
        all.addAll(parameters.write(settings, all.getLast()));
        all.addAll(declarations);
        all.addAll(entry);
        return new Pass.Code(false, all, entryPoint);
    }

    private Node function(String name) {
        return wgsl.function(name).orElseThrow(() -> {
            List<String> own = wgsl.declarations().stream()
                    .filter(node -> node.is(Node.Kind.FUNCTION))
                    .map(node -> node.text)
                    .toList();
            return new SwellException(Names.unknown("function", name, own));
        });
    }
}
