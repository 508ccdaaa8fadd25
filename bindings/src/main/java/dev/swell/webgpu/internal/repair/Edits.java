package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.SourceException;
import dev.swell.webgpu.internal.wgsl.Type;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The changes that one repair makes to a shader. New code is given in parts, each of which is text, a {@link Node}
 * (which stands for its own text, with the changes in it), or a list of parts. What is not changed is copied exactly.
 */
final class Edits {
    /** The most characters that a repaired shader may have beyond 16 times the user's. */
    private static final int MAX_GROWTH = 1 << 22;

    /** A stretch of a node's text, with the changes to the nodes inside it. */
    private record Stretch(Edits edits, Node node, int from, int to) {}

    /** Parts whose errors are reported at {@code cause}. */
    private record Caused(Node cause, List<Object> parts) {}

    private final Wgsl shader;
    private final Edits module;
    private final Map<Node, Object> replacements = new HashMap<>();
    private final Map<Node, List<Object>> prefixes = new HashMap<>();
    private final Map<String, String> helpers = new HashMap<>();
    private final List<Object> appendix = new ArrayList<>();
    private String namePrefix = "";
    private int names;

    Edits(Wgsl shader) {
        this.shader = shader;
        module = this;
    }

    /** Starts separate changes, for a second copy of some code. */
    Edits(Edits module) {
        shader = module.shader;
        this.module = module;
    }

    boolean isEmpty() {
        return replacements.isEmpty() && prefixes.isEmpty() && appendix.isEmpty();
    }

    /** Returns a name that the shader does not use. */
    String fresh() {
        return fresh("value");
    }

    /** Returns a name that the shader does not use, which messages will show as {@code shown}. */
    String fresh(String shown) {
        for (int i = shader.text.length(); module.namePrefix.isEmpty(); i++) {
            module.namePrefix = shader.text.contains("repair" + i + "_") ? "" : "repair" + i + "_";
        }
        return module.namePrefix + module.names++ + "_" + shown;
    }

    void replace(Node node, Object... parts) {
        replacements.put(node, new Caused(node, List.of(parts)));
    }

    /** Returns a part for a node as it stands now, which its own replacement may then hold. */
    Object current(Node node) {
        return replacements.getOrDefault(node, stretch(node, node.start, node.end));
    }

    Object stretch(Node node, int from, int to) {
        return new Stretch(this, node, from, to);
    }

    void wrap(Node node, String before, String after) {
        replace(node, before, current(node), after);
    }

    /** Changes the name in a declaration, or in a use of one. */
    void rename(Node node, String name) {
        int after = node.textStart + node.text.length();
        replace(node, stretch(node, node.start, node.textStart), name, stretch(node, after, node.end));
    }

    /** Returns the parts that stand just before a node, to add to. */
    List<Object> prefix(Node node) {
        return prefixes.computeIfAbsent(node, _ -> new ArrayList<>());
    }

    /** Adds a declaration at the end of the module. */
    void append(Node cause, Object... parts) {
        module.appendix.add(List.of("\n", new Caused(cause, List.of(parts))));
    }

    /** Adds a function once, however often it is asked for, and returns the name that {@code $} stands for in it. */
    String helper(Node cause, String code) {
        return module.helpers.computeIfAbsent(code, _ -> {
            String name = fresh();
            append(cause, code.replace("$", name));
            return name;
        });
    }

    /** Passes a value through a function that gives {@code result} for it, where it is named {@code x}. */
    void through(Node value, Type type, String result) {
        wrap(value, helper(value, "fn $(x: " + type + ") -> " + type + " { return " + result + "; }") + "(", ")");
    }

    static List<Object> commas(List<?> parts) {
        List<Object> joined = new ArrayList<>();
        for (Object part : parts) {
            joined.add(List.of(joined.isEmpty() ? "" : ", ", part));
        }
        return joined;
    }

    /** Refuses a repair that would give more text than any compiler should be asked to read. */
    void requireRoom(long characters, Node cause) {
        if (characters > MAX_GROWTH + 16L * shader.text.length()) {
            throw new SourceException(
                    cause, SourceException.limit("code whose repair is this large", "simplify its types or calls"));
        }
    }

    Rewritten applyTo(Rewritten before, String repair) {
        var output = new Output();
        output.write(this, List.of(shader.root, appendix), shader.root);
        return before.then(repair, output.text.toString(), output.origins);
    }

    private final class Output {
        final StringBuilder text = new StringBuilder();
        int[] origins = new int[shader.text.length() + 1024];

        void write(Edits edits, Object part, Node cause) {
            if (part instanceof Node node) {
                write(edits, edits.prefixes.getOrDefault(node, List.of()), node);
                write(edits, edits.current(node), node);
            } else if (part instanceof Stretch stretch) {
                int at = copyAround(stretch, stretch.node().attributes, stretch.from());
                at = copyAround(stretch, stretch.node().children, at);
                add(shader.text.substring(at, stretch.to()), at, 1, stretch.node());
            } else if (part instanceof Caused caused) {
                // As in if(a)&&b, the old text may not have needed a space after a keyword.
                if (!text.isEmpty() && Character.isUnicodeIdentifierPart(text.charAt(text.length() - 1))) {
                    add(" ", caused.cause().start, 0, caused.cause());
                }
                write(edits, caused.parts(), caused.cause());
            } else if (part instanceof List<?> parts) {
                for (Object each : parts) {
                    write(edits, each, cause);
                }
            } else {
                add(part.toString(), cause.start, 0, cause);
            }
        }

        /** Writes the nodes that lie in a stretch, each after the text before it, and returns where the last ends. */
        private int copyAround(Stretch stretch, List<Node> nodes, int from) {
            int at = from;
            for (Node node : nodes) {
                if (node.start >= at && node.end <= stretch.to()) {
                    add(shader.text.substring(at, node.start), at, 1, node);
                    write(stretch.edits(), node, node);
                    at = node.end;
                }
            }
            return at;
        }

        private void add(String piece, int origin, int step, Node cause) {
            int length = text.length() + piece.length();
            requireRoom(length, cause);
            origins = length > origins.length ? Arrays.copyOf(origins, 2 * length) : origins;
            for (int i = 0; i < piece.length(); i++) {
                origins[text.length() + i] = origin + step * i;
            }
            text.append(piece);
        }
    }
}
