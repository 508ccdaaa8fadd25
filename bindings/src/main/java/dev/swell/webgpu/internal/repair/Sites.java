package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.debug.Site;
import dev.swell.webgpu.internal.source.Line;
import dev.swell.webgpu.internal.source.SourceText;
import dev.swell.webgpu.internal.wgsl.Lexer;
import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.nio.IntBuffer;
import java.util.List;
import java.util.function.Function;

/** Numbers the sites of a shader that {@code before} has made of the user's, and gives each the user's place and words. */
record Sites(Wgsl shader, Rewritten before, SourceText source, String unit, List<Site> all) {
    private static final int LONGEST_QUOTE = 120;

    /** Returns the number of a new site. */
    int add(String kind, Node node, Function<IntBuffer, String> wording) {
        int index = before.origin(node.textStart);
        Line line = source.lineAt(index);
        all.add(new Site(
                kind, unit, line.file(), line.number(), index - source.lineStart(index), quote(node), wording));
        return all.size() - 1;
    }

    /** Returns some code on one line, and cut short if it is long. */
    String quote(Node node) {
        String code = shader.text.substring(node.start, Math.min(node.end, node.start + 8 * LONGEST_QUOTE));
        String text = Rewritten.withUsersNames(Lexer.withoutComments(code))
                .replaceAll("\\s+", " ")
                .replaceFirst(" ?;$", "");
        return text.length() <= LONGEST_QUOTE ? text : text.substring(0, LONGEST_QUOTE - 4) + " ...";
    }
}
