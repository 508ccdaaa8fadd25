package dev.swell.webgpu.internal.repair;

import dev.swell.webgpu.internal.debug.Site;
import dev.swell.webgpu.internal.source.Line;
import dev.swell.webgpu.internal.source.SourceText;
import dev.swell.webgpu.internal.wgsl.Lexer;
import dev.swell.webgpu.internal.wgsl.Node;
import dev.swell.webgpu.internal.wgsl.Wgsl;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Numbers the sites of a shader that {@code before} has made of the user's, and gives each the user's place and words. */
final class Sites {
    private static final int LONGEST_QUOTE = 120;

    /** A translator from another language says in such comments how its names are to be quoted. */
    private static final Pattern SHOWN = Pattern.compile("^// swell_shown (\\w+) (.*)", Pattern.MULTILINE);

    private static final Pattern NAME = Pattern.compile("\\(\\*(\\w+)\\)|\\*?(\\w+)");

    private final Wgsl shader;
    private final Rewritten before;
    private final SourceText source;
    private final String unit;
    private final List<Site> all;
    private final Map<String, String> shown = new HashMap<>();

    Sites(Wgsl shader, Rewritten before, SourceText source, String unit, List<Site> all) {
        this.shader = shader;
        this.before = before;
        this.source = source;
        this.unit = unit;
        this.all = all;
        SHOWN.matcher(shader.text).results().forEach(found -> shown.put(found.group(1), found.group(2)));
    }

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
        text = NAME.matcher(text)
                .replaceAll(name -> Matcher.quoteReplacement(
                        shown.getOrDefault(name.group(name.group(1) != null ? 1 : 2), name.group())));
        return text.length() <= LONGEST_QUOTE ? text : text.substring(0, LONGEST_QUOTE - 4) + " ...";
    }
}
