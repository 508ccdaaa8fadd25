package dev.swell.host.internal.formats.pixel;

import dev.swell.SwellException;
import dev.swell.host.internal.text.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A directive's arguments: a head, and after it clauses such as {@code size 64, 64} and {@code once}, in any order. */
final class Clauses {
    /** A word, with an example of what follows it, if anything does, and the directives that take it. */
    private record Word(String example, String directives) {}

    private static final Map<String, Word> WORDS = Map.of(
            "size", new Word("size 256, 256", "#texture, #buffer or #scratch"),
            "mipmaps", new Word("", "#texture"),
            "over", new Word("over 1024", "#compute"),
            "repeat", new Word("repeat 20", "#pass or #compute"),
            "once", new Word("", "#pass or #compute"));

    /** In a type or an expression no word follows the end of another, so one that does starts a clause. */
    private static final Pattern START = Pattern.compile("(?<=[\\w)\\]>])(?<!->)\\s++(\\w++)");

    private static final Pattern AFTER_COMMA =
            Pattern.compile(",\\s*+((?:mipmaps|once)\\b|(?:size|over|repeat)(?=\\s++\\w))");

    private static final Pattern COUNT = Pattern.compile("x?(\\d++)x?");

    private final String head;
    private final Map<String, String> given = new HashMap<>();

    /** Reads a directive's arguments, among which these words may stand. */
    Clauses(String arguments, String... allowed) {
        Matcher comma = AFTER_COMMA.matcher(arguments);
        if (comma.find()) {
            throw new SwellException("no comma goes before '" + comma.group(1) + "'; remove it");
        }
        Matcher start = START.matcher(arguments);
        int end = nextStart(start, arguments, 0, true);
        head = arguments.substring(0, end);
        while (end < arguments.length()) {
            String word = start.group(1);
            int from = start.end();
            if (!List.of(allowed).contains(word)) {
                throw new SwellException(unexpected(word, List.of(allowed)));
            }
            String example = WORDS.getOrDefault(word, new Word("", "")).example();
            end = nextStart(start, arguments, example.isEmpty() ? from : from + 1, false);
            String value = arguments.substring(from, end).strip();
            if (value.isEmpty() != example.isEmpty()) {
                throw new SwellException(
                        example.isEmpty()
                                ? "nothing but another word may follow '%s'; remove '%s'".formatted(word, value)
                                : "'%s' needs a value, as in '%s'".formatted(word, example));
            }
            if (given.put(word, value) != null) {
                throw new SwellException("'" + word + "' is given twice; remove one");
            }
        }
    }

    /** Returns where the next clause starts, or the length. A {@code >} ends only a whole type, which is a head. */
    private static int nextStart(Matcher start, String text, int from, boolean inHead) {
        int at = from;
        while (at < text.length() && start.find(at)) {
            String before = text.substring(0, start.start());
            boolean closesType = WORDS.containsKey(start.group(1)) || count(before, '<') == count(before, '>');
            if (!before.endsWith(">") || (inHead && closesType)) {
                return start.start();
            }
            at = start.end();
        }
        return text.length();
    }

    private static long count(String text, char wanted) {
        return text.chars().filter(c -> c == wanted).count();
    }

    private static String unexpected(String word, List<String> allowed) {
        Word known = WORDS.get(word);
        if (known != null) {
            return "'%s' belongs on a %s; move it there".formatted(word, known.directives());
        }
        Matcher count = COUNT.matcher(word);
        String repeat = "to run a pass several times, write 'repeat " + (count.matches() ? count.group(1) : "20") + "'";
        if (allowed.contains("repeat")
                && (count.matches() || List.of("times", "x").contains(word))) {
            return "'%s' is out of place; %s%s"
                    .formatted(word, repeat, allowed.contains("over") ? ", and put commas between sizes" : "");
        }
        if (count.matches() || word.equals("x")) {
            return "'" + word + "' is out of place; write a size as 'size 256, 256'";
        }
        return Names.unknown("word", word, allowed);
    }

    /** Matches a part of a directive, or shows what the whole should look like. */
    static Matcher match(Pattern pattern, String text, String directive, String example) {
        Matcher parts = pattern.matcher(text);
        if (!parts.matches()) {
            throw new SwellException("expected something like '#" + directive + " " + example + "'");
        }
        return parts;
    }

    String head() {
        return head;
    }

    boolean has(String word) {
        return given.containsKey(word);
    }

    Optional<String> value(String word) {
        return Optional.ofNullable(given.get(word));
    }
}
