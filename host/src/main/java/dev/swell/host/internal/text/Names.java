package dev.swell.host.internal.text;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Messages for a name that is not among the valid ones. */
public final class Names {
    private static final int MOST_LISTED = 24;

    private Names() {}

    /** Says that {@code name} is no {@code kind}, with the nearest valid name and the list of them. */
    public static String unknown(String kind, String name, Collection<String> valid) {
        String message = "unknown " + kind + " '" + name + "'";
        if (valid.isEmpty()) {
            return message + "; there are none";
        }
        ToDoubleFunction<String> distance = candidate -> new DamerauLevenshteinDistance()
                .apply(candidate.toLowerCase(Locale.ROOT), name.toLowerCase(Locale.ROOT));
        String nearest = Collections.min(valid, Comparator.comparingDouble(distance));
        boolean near = distance.applyAsDouble(nearest) <= Math.max(2, nearest.length() / 2);
        message += near ? "; did you mean '" + nearest + "'?" : ".";
        return valid.size() > MOST_LISTED ? message : message + " Valid: " + String.join(", ", valid);
    }
}
