package dev.swell.host.internal.sorted;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.NullMarked;

/** Binary search by a condition. */
@NullMarked
public final class Search {
    private Search() {}

    /** Counts the leading elements that pass a test, in a list where none passes after one has failed. */
    public static <T> int countWhile(List<T> list, Predicate<? super T> test) {
        int low = 0;
        int high = list.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (test.test(list.get(middle))) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
