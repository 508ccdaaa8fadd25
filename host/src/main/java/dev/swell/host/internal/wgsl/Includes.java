package dev.swell.host.internal.wgsl;

import dev.swell.SwellException;
import dev.swell.host.internal.ShaderFile;
import dev.swell.host.internal.text.LineErrors;
import dev.swell.host.internal.text.Names;
import dev.swell.webgpu.internal.source.Line;
import dev.swell.webgpu.internal.wgsl.Lexer;
import dev.swell.webgpu.internal.wgsl.Node;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gathers a WGSL file and what it includes, each file once, and sets the other directives aside. */
public final class Includes {
    static final int MAX_DEPTH = 32;
    static final List<String> LIBRARY = List.of(
            "camera", "color", "fresnel", "keys", "noise", "random", "ripples", "shapes", "time", "water", "waves");

    private static final Pattern DIRECTIVE = Pattern.compile("\\s*#\\s*(\\w*)(.*)", Pattern.DOTALL);
    private static final Pattern TARGET = Pattern.compile("<(.+?)(?:\\.wgsl)?>|\"(.+)\"");

    /** Code copied from a web page has no-break spaces, which WGSL refuses. Those in a quoted path are meant. */
    private static final Pattern ODD_SPACE = Pattern.compile("(\"[^\"\\r\\n]*+\")|[\\p{Zs}&&[^ ]]");

    /** Of the comments after a directive, only the text of a line comment describes it. */
    private static final Pattern NOT_PROSE = Pattern.compile("^(?:\\s*+/\\*.*?(?:\\*/|$))*+\\s*+/*+");

    /** A line that starts with {@code #}, and the comment that ends it. */
    public record Directive(String word, String arguments, String comment, ShaderFile file, Line line) {}

    private final List<Line> lines = new ArrayList<>();
    private final List<Directive> directives = new ArrayList<>();
    private final Set<Object> seen = new HashSet<>();
    private final Map<Object, String> open = new LinkedHashMap<>();
    private final Consumer<Path> touched;

    /** Tells {@code touched} of each file before reading it, so that a missing or broken one can be watched too. */
    public Includes(ShaderFile root, Consumer<Path> touched) {
        this.touched = touched;
        root.touch(touched);
        add(root, root.identity(), root.read());
    }

    public List<Line> lines() {
        return lines;
    }

    public List<Directive> directives() {
        return directives;
    }

    /** Tells whether {@code <water>} is among the files. */
    public boolean hasWater() {
        return seen.contains(new ShaderFile.OfWater());
    }

    /** Parses the gathered text. */
    public WgslText parse() {
        WgslText wgsl = new WgslText(lines);
        // The compiler would point at the second declaration, which is not the user's to change.
        for (Node again : wgsl.declarations()) {
            Node first = Objects.requireNonNull(wgsl.shader().global(again.text));
            for (String name : first.equals(again) ? List.<String>of() : LIBRARY) {
                if (library(name).name().equals(wgsl.line(again).file())) {
                    throw LineErrors.at(
                            wgsl.line(first), "<" + name + "> declares '" + first.text + "' too; rename yours");
                }
            }
        }
        return wgsl;
    }

    private void add(ShaderFile file, Object identity, String text) {
        seen.add(identity);
        open.put(identity, file.name());
        List<Line> written = Line.split(file.name(), ODD_SPACE.matcher(text).replaceAll(Includes::plainSpace));
        Iterator<String> bare =
                Lexer.withoutComments(Line.join(written)).lines().iterator();
        for (Line line : written) {
            String code = bare.next();
            Matcher parts = DIRECTIVE.matcher(code);
            if (!parts.matches()) {
                lines.add(line);
                continue;
            }
            // A block comment may end before the directive or start after it: those parts must stay.
            String rest = line.text().substring(code.stripTrailing().length());
            lines.add(line.withText(line.text().substring(0, code.indexOf('#')) + rest));
            String comment = NOT_PROSE.matcher(rest).replaceAll("").strip();
            Directive directive = new Directive(parts.group(1), parts.group(2).strip(), comment, file, line);
            if (directive.word().equals("include")) {
                include(directive);
            } else {
                directives.add(directive);
            }
        }
        open.remove(identity);
    }

    private static String plainSpace(MatchResult found) {
        return found.group(1) == null ? " " : "$1";
    }

    private void include(Directive directive) {
        ShaderFile file;
        Object identity;
        String text;
        try {
            file = locate(directive);
            file.touch(touched);
            identity = file.identity();
            if (open.containsKey(identity)) {
                throw new SwellException("include cycle: " + String.join(" -> ", open.values()) + " -> " + file.name());
            }
            if (seen.contains(identity)) {
                return;
            }
            if (open.size() > MAX_DEPTH) {
                throw new SwellException("includes are nested deeper than the limit of " + MAX_DEPTH);
            }
            text = file.read();
        } catch (SwellException e) {
            throw LineErrors.at(directive.line(), String.valueOf(e.getMessage()));
        }
        add(file, identity, text);
    }

    private static ShaderFile locate(Directive directive) {
        Matcher target = TARGET.matcher(directive.arguments());
        if (!target.matches()) {
            throw new SwellException("expected #include \"neighbour.wgsl\" or #include <noise>");
        }
        if (target.group(2) != null) {
            return directive.file().neighbour(target.group(2));
        }
        if (!LIBRARY.contains(target.group(1))) {
            throw new SwellException(Names.unknown("library file", target.group(1), LIBRARY));
        }
        return library(target.group(1));
    }

    static ShaderFile library(String name) {
        return name.equals("water") ? new ShaderFile.OfWater() : ShaderFile.InJar.own("library/" + name + ".wgsl");
    }

    /** Tells whether the root file itself declares a name. */
    private boolean declares(String name) {
        WgslText wgsl = new WgslText(lines);
        return wgsl.declarations().stream()
                .anyMatch(node -> node.text.equals(name)
                        && wgsl.line(node).file().equals(lines.getFirst().file()));
    }

    /** Returns the library file that declares a name. */
    static Optional<String> declaring(String name) {
        return LIBRARY.stream()
                .filter(file -> new Includes(library(file), _ -> {}).declares(name))
                .findFirst();
    }
}
