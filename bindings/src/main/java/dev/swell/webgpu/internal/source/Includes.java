package dev.swell.webgpu.internal.source;

import dev.swell.webgpu.internal.wgsl.Lexer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gathers WGSL files and what they include, each file once, and sets the other directives aside. */
public final class Includes {
    /** The files that any shader can include by a name in angle brackets. */
    public static final List<String> STANDARD = List.of("color", "fresnel", "noise", "random", "shapes");

    private static final int MAX_DEPTH = 32;

    private static final Pattern DIRECTIVE = Pattern.compile("\\s*#\\s*(\\w*)(.*)", Pattern.DOTALL);
    private static final Pattern TARGET = Pattern.compile("<(.+?)(?:\\.wgsl)?>|\"(.+)\"");

    /** A line of WGSL's own directives, which must come before every declaration. */
    private static final Pattern OPENING = Pattern.compile("(?:\\s*+(?:enable|requires|diagnostic)\\b[^;]*+;)++\\s*+");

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
    private final Function<String, ShaderFile> library;
    private final Consumer<ShaderFile> opened;

    /** The index of the line where the declarations begin, once they have. */
    private int firstDeclaration = -1;

    /**
     * Reads the roots, one after another.
     *
     * @param library finds the file for a name in angle brackets, or throws an {@link IllegalArgumentException}
     * @param opened is told of each file before it is read, so that a missing or broken one can be watched too
     * @throws FileException if a file cannot be read, or an {@code #include} is wrong
     */
    public Includes(List<ShaderFile> roots, Function<String, ShaderFile> library, Consumer<ShaderFile> opened) {
        this.library = library;
        this.opened = opened;
        for (ShaderFile root : roots) {
            opened.accept(root);
            add(root, root.identity(), root.read());
        }
    }

    /** Finds one of the {@link #STANDARD} files. */
    public static ShaderFile standard(String name) {
        if (!STANDARD.contains(name)) {
            throw new IllegalArgumentException(
                    "there is no <%s> outside effects; there are <%s>".formatted(name, String.join(">, <", STANDARD)));
        }
        return new ShaderFile.InJar(Includes.class, "/dev/swell/webgpu/library/" + name + ".wgsl");
    }

    public List<Line> lines() {
        return lines;
    }

    public List<Directive> directives() {
        return directives;
    }

    /** Returns the whole text, which must have no other directive. */
    public SourceText plainText() {
        if (!directives.isEmpty()) {
            Directive other = directives.getFirst();
            throw new FileException(
                    other.line(),
                    "'#" + other.word() + "' means nothing here; outside effects there is only #include",
                    null);
        }
        return SourceText.of(lines);
    }

    private void add(ShaderFile file, Object identity, String text) {
        seen.add(identity);
        open.put(identity, file.name());
        List<Line> written = Line.split(file.name(), withPlainSpaces(text));
        if (!(file instanceof ShaderFile.OnDisk)) { // A user's editor shows the lines as they lie in the file.
            written = PlaceMarks.read(written);
        }
        Iterator<String> bare =
                Lexer.withoutComments(Line.join(written)).lines().iterator();
        boolean declaring = false;
        for (Line line : written) {
            String code = bare.next();
            Matcher parts = code.indexOf('#') < 0 ? null : DIRECTIVE.matcher(code);
            if (parts != null && parts.matches()) {
                // A block comment may end before the directive or start after it: those parts must stay.
                String rest = line.text().substring(code.stripTrailing().length());
                String comment = NOT_PROSE.matcher(rest).replaceAll("").strip();
                Directive directive =
                        new Directive(parts.group(1), parts.group(2).strip(), comment, file, line);
                follow(directive, line.text().substring(0, code.indexOf('#')), rest);
            } else if (!declaring && OPENING.matcher(code).matches()) {
                addOpening(line, code);
            } else {
                declaring |= !code.isBlank();
                firstDeclaration = declaring && firstDeclaration < 0 ? lines.size() : firstDeclaration;
                lines.add(line);
            }
        }
        open.remove(identity);
    }

    private static String withPlainSpaces(String text) {
        for (int i = 0; i < text.length(); i++) { // The search is slow, and few files need it.
            if (text.charAt(i) > '~' && Character.getType(text.charAt(i)) == Character.SPACE_SEPARATOR) {
                return ODD_SPACE.matcher(text).replaceAll(found -> found.group(1) == null ? " " : "$1");
            }
        }
        return text;
    }

    /** Lets each file begin with the {@code enable} that it needs, whatever was included before it. */
    private void addOpening(Line line, String code) {
        if (firstDeclaration < 0) {
            lines.add(line);
            return;
        }
        while (endsInComment(lines.subList(0, firstDeclaration))) {
            firstDeclaration--;
        }
        lines.add(firstDeclaration++, line.withText(code));
        char[] comments = line.text().toCharArray();
        for (int i = 0; i < comments.length; i++) {
            comments[i] = code.charAt(i) == ' ' ? comments[i] : ' ';
        }
        lines.add(line.withText(new String(comments)));
    }

    private static boolean endsInComment(List<Line> lines) {
        return !Lexer.withoutComments(Line.join(lines) + ";").endsWith(";");
    }

    private void follow(Directive directive, String before, String after) {
        boolean includes = directive.word().equals("include");
        boolean mayOpenComment = includes && after.contains("/*");
        lines.add(directive.line().withText(mayOpenComment ? before : before + after));
        if (includes) {
            include(directive);
        } else {
            directives.add(directive);
        }
        if (mayOpenComment) {
            lines.add(directive.line().withText(after));
        }
    }

    private void include(Directive directive) {
        ShaderFile file;
        Object identity;
        String text;
        try {
            file = locate(directive);
            opened.accept(file);
            identity = file.identity();
            if (open.containsKey(identity)) {
                throw new IllegalArgumentException(
                        "include cycle: " + String.join(" -> ", open.values()) + " -> " + file.name());
            }
            if (seen.contains(identity)) {
                return;
            }
            if (open.size() > MAX_DEPTH) {
                throw new IllegalArgumentException("includes are nested deeper than the limit of " + MAX_DEPTH);
            }
            text = file.read();
        } catch (FileException | IllegalArgumentException e) {
            throw new FileException(directive.line(), String.valueOf(e.getMessage()), e.getCause());
        }
        add(file, identity, text);
    }

    private ShaderFile locate(Directive directive) {
        Matcher target = TARGET.matcher(directive.arguments());
        if (!target.matches()) {
            throw new IllegalArgumentException("expected #include \"neighbour.wgsl\" or #include <noise>");
        }
        return target.group(2) != null ? directive.file().neighbour(target.group(2)) : library.apply(target.group(1));
    }
}
