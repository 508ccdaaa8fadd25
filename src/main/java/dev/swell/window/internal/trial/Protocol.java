package dev.swell.window.internal.trial;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** What the two processes say to each other: one line of words for each request, and one for its answer. */
final class Protocol {
    /** Tells a message from what the JVM, a driver or a dying compiler prints. */
    private static final String MARK = "swell-trial:";

    /** The first word of a request. */
    enum Request {
        /** Opens the adapter that the next word names. Answers whether its driver compiles in the first draw. */
        OPEN,
        /** Does ahead of time what would slow the first trial. */
        WARM_UP,
        /** Reads a shader, given its path, its kind of pipeline, its settings and then its image files. */
        READ,
        /** Compiles what was read. */
        COMPILE,
        /** Compiles a file that is no effect, given its path. */
        CHECK_PART,
        /** Draws it very small, given a time and the settings then. Answers whether a loop seems to be cut short. */
        DRAW
    }

    /** The first word of an answer. The second is its text. */
    enum Answer {
        DONE,
        FAILED
    }

    private Protocol() {}

    static String line(List<String> words) {
        return MARK + join(words);
    }

    /** Returns the words of a line that is a message. */
    static Optional<List<String>> words(String line) {
        int mark = line.indexOf(MARK);
        return mark < 0 ? Optional.empty() : Optional.of(split(line.substring(mark + MARK.length())));
    }

    /** Makes one word of several. */
    static String join(List<String> words) {
        return words.stream().map(word -> URLEncoder.encode(word, UTF_8)).collect(Collectors.joining(" "));
    }

    static List<String> split(String joined) {
        return Arrays.stream(joined.split(" ", -1))
                .map(word -> URLDecoder.decode(word, UTF_8))
                .toList();
    }
}
