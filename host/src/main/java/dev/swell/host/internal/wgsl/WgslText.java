package dev.swell.host.internal.wgsl;

import dev.swell.SwellException;
import dev.swell.host.internal.Extent;
import dev.swell.host.internal.Resource;
import dev.swell.host.internal.text.LineErrors;
import dev.swell.host.internal.text.Numbers;
import dev.swell.webgpu.DataLayout;
import dev.swell.webgpu.ShaderReflection;
import dev.swell.webgpu.ValidationException;
import dev.swell.webgpu.internal.source.Line;
import dev.swell.webgpu.internal.source.SourceText;
import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import dev.swell.webgpu.internal.wgsl.SourceException;
import dev.swell.webgpu.internal.wgsl.Type.Scalar;
import dev.swell.webgpu.internal.wgsl.Value;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An effect's WGSL, read by the library's front end, with each place in it tied to its file and line. */
public final class WgslText {
    private static final Pattern OF_SCREEN = Pattern.compile("screen\\s*(?:/(.+))?");

    private final List<Line> lines;
    private final SourceText source;
    private final String text;
    private final Wgsl shader;
    private final Map<String, Double> constants = new ConcurrentHashMap<>();
    private volatile @Nullable ShaderReflection reflection;

    /** Names that the host declares later are not known yet, so only the syntax is checked. */
    public WgslText(List<Line> lines) {
        this.lines = lines;
        source = SourceText.of(lines);
        text = source.text();
        try {
            shader = source.parse();
        } catch (SourceException e) {
            if (text.contains("void mainImage")) {
                throw LineErrors.at(lines.getFirst(), "this is Shadertoy's GLSL; end the file's name with .glsl");
            }
            throw LineErrors.at(source.lineAt(e.start()), e.start() - source.lineStart(e.start()) + 1, e.reason());
        }
    }

    public Wgsl shader() {
        return shader;
    }

    /** Returns the declarations that have names, in order. */
    public List<Node> declarations() {
        return shader.root.children.stream()
                .filter(node -> !node.is(Kind.DIRECTIVE) && !node.is(Kind.CONST_ASSERT))
                .toList();
    }

    public Optional<Node> function(String name) {
        return Optional.ofNullable(shader.global(name)).filter(found -> found.is(Kind.FUNCTION));
    }

    public Line line(Node node) {
        return source.lineAt(node.start);
    }

    /** Returns the lines with these nodes blanked, so that all else keeps its place. */
    public List<Line> without(List<Node> nodes) {
        char[] kept = text.toCharArray();
        for (Node node : nodes) {
            for (int i = node.start; i < node.end; i++) {
                kept[i] = kept[i] == '\n' ? '\n' : ' ';
            }
        }
        Iterator<String> plain = new String(kept).lines().iterator();
        return lines.stream().map(line -> line.withText(plain.next())).toList();
    }

    String text(Node node) {
        return text.substring(node.start, node.end);
    }

    public DataLayout layout(String type) {
        try {
            DataLayout layout = reflection().layoutOf(type);
            Numbers.within("the bytes in " + type, (double) layout.size(), 4, Integer.MAX_VALUE);
            if (layout.members().stream().anyMatch(member -> Resource.isOpen(member.layout()))) {
                throw new SwellException("an array inside " + type + " needs a length");
            }
            return layout;
        } catch (ValidationException e) {
            throw new SwellException(String.valueOf(e.getMessage()), e);
        }
    }

    public double constant(String expression) {
        try {
            return constants.computeIfAbsent(expression, reflection()::constant);
        } catch (ValidationException e) {
            throw new SwellException(String.valueOf(e.getMessage()), e);
        }
    }

    private ShaderReflection reflection() {
        ShaderReflection known = reflection;
        if (known == null) {
            known = ShaderReflection.of(text);
            reflection = known;
        }
        return known;
    }

    /** Reads {@code screen}, {@code screen / 2}, or one to three sizes with commas between. */
    public Extent extent(String text) {
        Matcher screen = OF_SCREEN.matcher(text);
        if (!screen.matches()) {
            return extent(expressions(text));
        }
        return screen.group(1) == null
                ? Extent.SCREEN
                : new Extent(
                        1, 1, 1, size(expressions("(" + screen.group(1) + ")").getFirst()));
    }

    /** Works out one to three sizes. */
    public Extent extent(List<Node> parts) {
        if (parts.isEmpty() || parts.size() > 3) {
            throw new SwellException("expected 'screen', 'screen / 2' or up to three numbers, as in '256, 256'");
        }
        int[] sides = {1, 1, 1};
        for (int i = 0; i < parts.size(); i++) {
            sides[i] = size(parts.get(i));
        }
        return Extent.of(sides[0], sides[1], sides[2]);
    }

    /** Reads a directive's expressions, with commas between them. */
    List<Node> expressions(String list) {
        try {
            return shader.expressions(list);
        } catch (SourceException e) {
            throw new SwellException("cannot read '" + list + "': " + e.reason(), e);
        }
    }

    /** Works out one whole number. */
    public long count(String text) {
        List<Node> parts = expressions(text);
        if (parts.size() != 1) {
            throw new SwellException("'" + text + "' is not a count");
        }
        try {
            return whole(parts.getFirst(), 0);
        } catch (ArithmeticException e) {
            throw new SwellException("cannot work out a count: " + e.getMessage(), e);
        }
    }

    /** Works out a constant expression that must be at least 1. */
    int size(Node expression) {
        try {
            return (int) Numbers.within("a size", (double) whole(expression, 0), 1, Integer.MAX_VALUE);
        } catch (ArithmeticException e) {
            throw new SwellException("cannot work out a size: " + e.getMessage(), e);
        }
    }

    /** A directive may mix i32 and u32 in its arithmetic, and that never wraps. */
    private long whole(Node expression, int depth) {
        Node node = expression.bare();
        return switch (node.is(Kind.BINARY) && depth < Wgsl.MAX_NESTING ? node.text : "") {
            case "+" -> Math.addExact(whole(node.child(0), depth + 1), whole(node.last(), depth + 1));
            case "-" -> Math.subtractExact(whole(node.child(0), depth + 1), whole(node.last(), depth + 1));
            case "*" -> Math.multiplyExact(whole(node.child(0), depth + 1), whole(node.last(), depth + 1));
            case "/" -> whole(node.child(0), depth + 1) / whole(node.last(), depth + 1);
            default -> {
                Value value = shader.evaluate(node, Map.of());
                if (!(value.type() instanceof Scalar scalar && scalar.isInteger())) {
                    throw new ArithmeticException("it must be a whole number, not " + value.type());
                }
                yield value.integer();
            }
        };
    }
}
