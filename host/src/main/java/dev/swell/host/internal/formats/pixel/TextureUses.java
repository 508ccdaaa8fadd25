package dev.swell.host.internal.formats.pixel;

import dev.swell.host.internal.wgsl.WgslText;
import dev.swell.webgpu.internal.source.Line;
import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Node.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/**
 * What a shader's code does with the textures that its directives declare. WGSL wants one variable to read a texture and
 * another to store to it. The user writes one name for both, and the stores are given the other here.
 */
final class TextureUses {
    private static final String STORED = "swell_stored_";

    private TextureUses() {}

    /** Returns the name of the variable through which a texture is stored to. */
    static String storedName(String texture) {
        return STORED + texture;
    }

    /** Returns the first argument of each {@code textureStore}, in the order of the text. */
    static List<Node> storedTo(WgslText wgsl) {
        return wgsl.shader().all(Kind.CALL).stream()
                .filter(call ->
                        call.callsBuiltIn("textureStore") && !call.arguments().isEmpty())
                .map(call -> call.arguments().getFirst().bare())
                .sorted(Comparator.comparingInt(node -> node.start))
                .toList();
    }

    /** Tells whether these functions take nothing from a texture but its size. */
    static boolean onlyMeasure(WgslText wgsl, Set<String> functions, String texture) {
        return mentions(wgsl, functions, texture).stream()
                .map(Node::parent)
                .allMatch(call -> call.callsBuiltIn("textureDimensions") || call.callsBuiltIn("textureNumLevels"));
    }

    /** Returns the places at which these functions name something that the host declares. */
    static List<Node> mentions(WgslText wgsl, Set<String> functions, String name) {
        return wgsl.shader().all(Kind.NAME).stream()
                .filter(node -> node.text.equals(name) && node.declaration() == null)
                .filter(node -> functions.contains(node.global().text))
                .toList();
    }

    /**
     * Returns the lines with each of these names, which are in the order of the text, replaced by its {@link
     * #storedName}. The rest of its line goes on below, so that it keeps its columns for errors.
     */
    static List<Line> renamed(List<Line> lines, List<Node> names) {
        List<Line> renamed = new ArrayList<>();
        int next = 0;
        int lineStart = 0;
        for (Line line : lines) {
            String text = line.text();
            int column = 0;
            for (; next < names.size() && names.get(next).start < lineStart + text.length(); next++) {
                Node name = names.get(next);
                int at = name.start - lineStart;
                renamed.add(line.withText(" ".repeat(column) + text.substring(column, at) + storedName(name.text)));
                column = name.end - lineStart;
            }
            renamed.add(line.withText(" ".repeat(column) + text.substring(column)));
            lineStart += text.length() + 1;
        }
        return renamed;
    }
}
