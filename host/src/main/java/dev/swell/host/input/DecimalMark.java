package dev.swell.host.input;

import dev.swell.SwellException;
import dev.swell.host.internal.text.Numbers;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the numbers of one table, whose decimals have points or commas. It never guesses what 1,234 means. */
final class DecimalMark {
    private static final Pattern WITH_COMMA = Pattern.compile("[-+]?\\d*+,\\d++([eE][-+]?\\d++)?");
    private static final Pattern LIKE_THOUSANDS = Pattern.compile("[-+]?[1-9]\\d{0,2}[.,]\\d{3}");

    private record Seen(char mark, String text, long line) {}

    /** The mark that goes with the table's delimiter, and needs no other number to vouch for it. */
    private final char usual;

    private @Nullable Seen first;
    private boolean certain;

    DecimalMark(char delimiter) {
        usual = delimiter == ';' ? ',' : '.';
    }

    double parse(String what, String cell, long line) {
        String text = cell.replace('\u2212', '-');
        boolean comma = WITH_COMMA.matcher(text).matches();
        double value = Numbers.parse(what, comma ? text.replace(',', '.') : text);
        if (comma || text.contains(".")) {
            Seen seen = new Seen(comma ? ',' : '.', cell, line);
            first = first == null ? seen : first;
            if (first.mark() != seen.mark()) {
                throw new SwellException("'" + cell + "' and '" + first.text() + "' on line " + first.line()
                        + " cannot both be decimals; use one decimal mark, and no thousands separator");
            }
            certain |= seen.mark() == usual || !LIKE_THOUSANDS.matcher(text).matches();
        }
        return value;
    }

    /** Returns a complaint if, with every number read, the mark could still be one that groups thousands. */
    Optional<String> doubt() {
        return first == null || certain
                ? Optional.empty()
                : Optional.of("line " + first.line() + ": '" + first.text() + "' could be a decimal or a number in"
                        + " the thousands; write it with '" + usual + "' for decimals, and no thousands separator");
    }
}
