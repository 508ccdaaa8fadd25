package dev.swell.toys.computetoys;

import dev.swell.SwellException;
import dev.swell.host.internal.Extent;
import dev.swell.host.internal.text.LineErrors;
import dev.swell.host.internal.text.Names;
import dev.swell.webgpu.internal.source.FileException;
import dev.swell.webgpu.internal.source.Line;
import dev.swell.webgpu.internal.wgsl.Lexer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.text.StringEscapeUtils;

/**
 * A shader once its directives have been carried out, for one size of picture. As on the site, they go line by line, and
 * an {@code #if} hides only code: the directives inside it count whichever way it goes.
 */
final class Expansion {
    static final int MAX_STORAGE = 2;

    private static final int MAX_CHARACTERS = 8 << 20;
    private static final int MAX_DEPTH = 32;
    private static final int MAX_RUNS = 256;
    private static final int STRING_LENGTH = 20;
    private static final List<String> DIRECTIVES = List.of(
            "define calcdefine include storage workgroup_count dispatch_count dispatch_once if ifdef ifndef else endif"
                    .split(" "));
    /** The start of a call of debugPrintf, whose format no directive changes. */
    private static final String FORMAT = "\\bdebugPrintf\\s*+\\(\\s*+\"(?:[^\\\\\"]++|\\\\.)*+\"";

    private static final Pattern WORD = Pattern.compile(FORMAT + "|[A-Za-z_]\\w*+");
    private static final Pattern COMMENT = Pattern.compile("//.*|/\\*.*?\\*/");
    private static final Pattern STRING = Pattern.compile(FORMAT + "|//.*|\"((?:[^\\\\\"]++|\\\\.)*+)\"");
    private static final Pattern COUNT = Pattern.compile("0[xX]\\p{XDigit}{1,7}(?!\\p{XDigit})|\\d{1,9}(?![\\dxX])");

    final Extent screen;
    final List<Line> lines = new ArrayList<>();

    final Map<String, Extent> workgroups = new HashMap<>();

    /** How often an entry point runs in a step, with 0 for once at the start. */
    final Map<String, Integer> runs = new HashMap<>();

    private final Function<String, List<Line>> includes;
    private final Map<String, String> defines = new HashMap<>();
    private final Deque<Boolean> branches = new ArrayDeque<>();
    private int storageBuffers;
    private boolean strings;
    private long characters;

    Expansion(List<Line> source, Extent screen, Function<String, List<Line>> includes) {
        this.screen = screen;
        this.includes = includes;
        Map.of("SCREEN_WIDTH", screen.x(), "SCREEN_HEIGHT", screen.y(), "STRING_MAX_LEN", STRING_LENGTH)
                .forEach((name, value) -> defines.put(name, value.toString()));
        add(source, 0);
        updateSpellings();
    }

    /** The site's first shaders are in the WGSL of 2022, which had other words for three things. */
    private void updateSpellings() {
        Iterator<String> code = Lexer.withoutComments(Line.join(lines)).lines().iterator();
        long depth = 0;
        for (int i = 0; i < lines.size(); i++) {
            String bare = code.next();
            String text = lines.get(i).text();
            if (depth == 0) {
                text = text.replaceFirst("^(\\s*)let\\b", "$1const")
                        .replaceFirst("^(\\s*)type\\b", "$1alias")
                        .replace("@stage(compute)", "@compute");
                lines.set(i, lines.get(i).withText(text));
            }
            depth += bare.replaceAll(FORMAT, "")
                    .chars()
                    .map(letter -> letter == '{' ? 1 : letter == '}' ? -1 : 0)
                    .sum();
        }
    }

    private void add(List<Line> source, int depth) {
        for (Line line : source) {
            List<Line> included;
            try {
                included = take(line, depth);
            } catch (SwellException | FileException e) {
                throw LineErrors.at(line, String.valueOf(e.getMessage()));
            }
            add(included, depth + 1);
        }
    }

    /** Returns the lines that this one includes. */
    private List<Line> take(Line line, int depth) {
        count(line.text().length() + 1);
        if (!line.text().stripLeading().startsWith("#")) {
            String text = withDefines(line.text());
            if (text.matches("\\s*enable\\s[\\w\\s,]+;\\s*(//.*)?")) {
                lines.addFirst(line.withText(text));
            } else if (branches.contains(false)) {
                lines.add(line.withText(""));
            } else {
                lines.add(line.withText(strings ? STRING.matcher(text).replaceAll(Expansion::string) : text));
            }
            return List.of();
        }
        String[] parts =
                COMMENT.matcher(line.text()).replaceAll("").strip().substring(1).split("\\s+", 3);
        String name = parts.length > 1 ? parts[1] : "";
        String rest = parts.length > 2 ? withDefines(parts[2]) : "";
        lines.add(line.withText(""));
        switch (parts[0]) {
            case "if" -> branches.push(Double.parseDouble(Arithmetic.evaluate(withDefines(name) + " " + rest)) != 0);
            case "ifdef", "ifndef" -> branches.push(defines.containsKey(name) == parts[0].equals("ifdef"));
            case "else" -> branches.push(!leaveBranch());
            case "endif" -> leaveBranch();
            case "include" -> {
                return include(name, depth);
            }
            default -> obey(line, parts[0], name, rest);
        }
        return List.of();
    }

    private boolean leaveBranch() {
        if (branches.isEmpty()) {
            throw new SwellException("this has no #if");
        }
        return branches.pop();
    }

    private List<Line> include(String target, int depth) {
        if (!target.matches("<.+>|\".+\"") || depth == MAX_DEPTH) {
            throw new SwellException(
                    depth == MAX_DEPTH
                            ? "includes are nested deeper than the limit of " + MAX_DEPTH
                            : "expected #include \"author/name\" or #include <string>");
        }
        strings |= target.equals("<string>");
        return includes.apply((target.startsWith("<") ? "std/" : "") + target.substring(1, target.length() - 1));
    }

    private void obey(Line line, String directive, String name, String rest) {
        if (!DIRECTIVES.contains(directive) || name.isEmpty()) {
            throw new SwellException(
                    DIRECTIVES.contains(directive)
                            ? "#" + directive + " needs a name"
                            : Names.unknown("directive of compute.toys", directive, DIRECTIVES));
        }
        switch (directive) {
            case "define" -> {
                if (defines.putIfAbsent(name, rest) != null) {
                    throw new SwellException(name + " is defined already; #calcdefine can change it"
                            + (branches.isEmpty() ? "" : ". As on the site, an #if hides code but no directive"));
                }
            }
            case "calcdefine" -> defines.put(name, Arithmetic.evaluate(rest));
            case "storage" -> {
                if (storageBuffers == MAX_STORAGE) {
                    throw new SwellException(
                            "compute.toys has " + MAX_STORAGE + " storage buffers; put more in a struct");
                }
                lines.add(line.withText("@group(0) @binding(%s) var<storage, read_write> %s: %s;"
                        .formatted(storageBuffers++, withDefines(name), rest.replaceFirst(";$", ""))));
            }
            case "workgroup_count" -> {
                List<Integer> sides = counts(rest, 3);
                workgroups.put(withDefines(name), Extent.of(sides.get(0), sides.get(1), sides.get(2)));
            }
            default -> {
                int times =
                        directive.equals("dispatch_once") ? 0 : counts(rest, 1).getFirst();
                if (times > MAX_RUNS) {
                    throw new SwellException("a step may dispatch an entry point up to " + MAX_RUNS + " times");
                }
                runs.put(withDefines(name), times);
            }
        }
    }

    /** The site reads the digits that each word starts with, and passes over the rest. */
    private static List<Integer> counts(String text, int wanted) {
        String[] words = text.strip().split("\\s+", -1);
        List<Integer> counts = new ArrayList<>();
        for (String word : words) {
            Matcher digits = COUNT.matcher(word);
            if (words.length != wanted || !digits.lookingAt()) {
                throw new SwellException("expected an entry point's name and "
                        + (wanted == 1 ? "a whole number" : "three whole numbers"));
            }
            counts.add(
                    digits.group().matches("\\d+") ? Integer.valueOf(digits.group()) : Integer.decode(digits.group()));
        }
        return counts;
    }

    private String withDefines(String text) {
        return WORD.matcher(text).replaceAll(word -> {
            String value = defines.get(word.group());
            count(value == null ? 0 : value.length());
            return value == null ? "$0" : Matcher.quoteReplacement(value);
        });
    }

    private void count(int more) {
        characters += more;
        if (characters > MAX_CHARACTERS) {
            throw new SwellException("the shader expands to more than the limit of " + (MAX_CHARACTERS >> 20) + " MiB");
        }
    }

    private static String string(MatchResult found) {
        if (found.group(1) == null) {
            return "$0";
        }
        String text = StringEscapeUtils.unescapeJson(found.group(1).replaceAll("\\\\u(?!\\p{XDigit}{4})", "u"));
        if (text.length() > STRING_LENGTH) {
            throw new SwellException("a string may have up to " + STRING_LENGTH + " characters");
        }
        return IntStream.range(0, STRING_LENGTH)
                .mapToObj(i -> String.valueOf(i < text.length() ? (int) text.charAt(i) : 0))
                .collect(Collectors.joining(
                        ", ", "String(" + text.length() + ", array<u32, " + STRING_LENGTH + ">(", "))"));
    }
}
