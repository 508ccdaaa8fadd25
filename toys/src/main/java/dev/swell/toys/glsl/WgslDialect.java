package dev.swell.toys.glsl;

import dev.swell.webgpu.internal.source.Line;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Writes a translation again as WGSL, in which alone a shader can print and be checked. The plain GLSL differs from it
 * only in its declarations, its switches, and the calls that {@link Builtins#inWgsl} has already written otherwise.
 */
final class WgslDialect {
    private static final String ELEMENT = "(?:float|int|uint|bool|[biu]?vec\\d|mat[\\dx]+|S\\d+)";
    private static final String TYPE = ELEMENT + "(?:\\[\\d+])?";
    private static final Pattern HEADER = Pattern.compile("^(void|" + TYPE + ") (\\w+)\\((.*?)\\) \\{");
    private static final Pattern PARAMETER = Pattern.compile("(inout )?(" + TYPE + ") (\\w+)");
    private static final Pattern MEMBER = Pattern.compile("(" + ELEMENT + ") (\\w+)(\\[\\d+])?(\\[\\d+])?;");
    private static final Pattern VARIABLE = Pattern.compile("\\b(" + TYPE + ") (\\w+)(?=;| =)");
    private static final Pattern ARRAY = Pattern.compile("\\b(" + ELEMENT + ")\\[(\\d+)]");
    private static final Pattern TABLE_INDEX = Pattern.compile("\\{(?= int at = \\d+ \\+ clamp\\(i, 0, (\\d+)\\))");
    private static final Pattern ASSIGNMENT = Pattern.compile("(?:\\S+ )?(\\w+v\\d+) = (.*);");
    private static final Pattern LOCAL = Pattern.compile("\\b[vp]\\d+\\b");
    private static final Pattern WORD = Pattern.compile("\\b[A-Za-z]\\w*");
    private static final int LONGEST_SHOWN = 60;

    /** GLSL's names of types, with WGSL's. */
    private static final Map<String, String> TYPES = new HashMap<>();

    static {
        Map<Scalar, String> scalars = Map.of(Scalar.FLOAT, "f", Scalar.INT, "i", Scalar.UINT, "u");
        Type.BUILT_IN.forEach((name, type) -> {
            if (type instanceof Type.Numeric(Scalar scalar, int columns, int rows) && !name.equals("bool")) {
                String letter = scalars.getOrDefault(scalar, "<bool>");
                String shape = columns > 1 ? "mat" + columns + "x" + rows : "vec" + rows;
                TYPES.put(type.code(), rows > 1 ? shape + letter : letter + "32");
            }
        });
    }

    /** An open switch, with the depth of braces outside it, and the line of its {@code default}. */
    private static final class Switch {
        final int depth;
        final String name;
        final List<String> misses = new ArrayList<>(List.of("true"));
        int otherwise = -1;

        Switch(int depth, String name) {
            this.depth = depth;
            this.name = name;
        }
    }

    /** How messages are to show each name: as the user's name, or as the expression whose value it holds. */
    private final Map<String, String> shown;

    private final Map<String, String> temporaries = new HashMap<>();
    private final List<Line> written = new ArrayList<>();
    private final Deque<Switch> switches = new ArrayDeque<>();
    private final List<String> pointers = new ArrayList<>();
    private String function = "";
    private int depth;

    private WgslDialect(Map<String, String> names) {
        shown = new HashMap<>(names);
    }

    /** Takes the user's names by their codes. That of a local variable begins with its function's. */
    static List<Line> of(List<Line> lines, Map<String, String> names) {
        WgslDialect dialect = new WgslDialect(names);
        lines.forEach(dialect::add);
        dialect.shown.putAll(dialect.temporaries);
        TYPES.keySet().forEach(type -> dialect.shown.put(type, type));
        dialect.shown.forEach((name, text) ->
                dialect.written.add(lines.getLast().withText("// swell_shown " + spelt(name) + " " + text)));
        return dialect.written;
    }

    private void add(Line line) {
        int afterFormat = line.text().lastIndexOf('"') + 1;
        String text = line.text().substring(afterFormat);
        Matcher header = HEADER.matcher(text);
        if (header.find()) {
            function = header.group(2);
            pointers.clear();
        }
        text = LOCAL.matcher(text).replaceAll(local -> function + "$0");
        noteTemporary(text);
        for (String pointer : pointers) {
            text = text.replaceAll("\\b" + pointer + "\\b", "(*$0)");
        }
        int before = depth;
        depth += text.chars().map(c -> c == '{' ? 1 : c == '}' ? -1 : 0).sum();
        text = ARRAY.matcher(declarations(withSwitches(text, before))).replaceAll("array<$1, $2>");
        text = WORD.matcher(text).replaceAll(word -> spelt(word.group()));
        written.add(line.withText(line.text().substring(0, afterFormat) + text));
    }

    /** The 33rd function is {@code f32}. */
    private static String spelt(String word) {
        return word.matches("f\\d+") ? word + "_" : TYPES.getOrDefault(word, word);
    }

    /** One that is assigned twice holds the result of a {@code ?:} or the like. */
    private void noteTemporary(String text) {
        Matcher assignment = ASSIGNMENT.matcher(text);
        if (assignment.matches() && !shown.containsKey(assignment.group(1))) {
            String value = WORD.matcher(assignment.group(2).replaceAll(" /\\*.*?\\*/|&(?=\\w)", ""))
                    .replaceAll(word -> Matcher.quoteReplacement(
                            shown.getOrDefault(word.group(), temporaries.getOrDefault(word.group(), word.group()))));
            temporaries.merge(assignment.group(1), value.length() > LONGEST_SHOWN ? "..." : value, (_, _) -> "...");
        }
    }

    private String declarations(String code) {
        if (code.startsWith("struct ")) {
            return MEMBER.matcher(code).replaceAll(WgslDialect::member);
        }
        String text = TABLE_INDEX.matcher(code).replaceFirst("{ debugAssert(i >= 0 && i <= $1);");
        text = HEADER.matcher(text).replaceFirst(header -> {
            String parameters = PARAMETER
                    .matcher(header.group(3))
                    .results()
                    .map(this::parameter)
                    .collect(Collectors.joining(", "));
            return "fn $2(" + parameters + ")" + (header.group(1).equals("void") ? "" : " -> $1") + " {";
        });
        return VARIABLE.matcher(text)
                .replaceAll(found -> found.group(2).startsWith("g") ? "var<private> $2: $1" : "var $2: $1");
    }

    private static String member(MatchResult member) {
        String type = member.group(1);
        for (int side = 4; side >= 3; side--) {
            String length = member.group(side);
            type = length == null ? type : "array<" + type + ", " + length.replaceAll("\\D", "") + ">";
        }
        return "$2: " + type + ",";
    }

    private String parameter(MatchResult parameter) {
        if (parameter.group(1) == null) {
            return parameter.group(3) + ": " + parameter.group(2);
        }
        pointers.add(parameter.group(3));
        return parameter.group(3) + ": ptr<function, " + parameter.group(2) + ">";
    }

    /** WGSL's cases do not fall through, so each becomes an {@code if}, inside a switch that a {@code break} can leave. */
    private String withSwitches(String text, int depthBefore) {
        if (text.startsWith("switch ")) {
            switches.push(new Switch(depthBefore, "chosen" + written.size()));
            return "switch 0 { default { let %s = %s; var %1$s_on = false; {"
                    .formatted(switches.getFirst().name, text.substring("switch ".length(), text.length() - 2));
        }
        Switch open = switches.peek();
        if (open == null) {
            return text;
        }
        if (depth == open.depth) {
            switches.pop();
            if (open.otherwise >= 0) {
                Line label = written.get(open.otherwise);
                written.set(open.otherwise, label.withText(label.text().replace("#", String.join(" & ", open.misses))));
            }
            return "} } }";
        }
        String test = "#";
        if (text.startsWith("case ")) {
            test = "(" + open.name + " == " + text.substring("case ".length(), text.length() - 1) + ")";
            open.misses.add("!" + test);
        } else if (text.equals("default:")) {
            open.otherwise = written.size();
        } else {
            return text;
        }
        return "} %s_on |= %s; if %1$s_on {".formatted(open.name, test);
    }
}
