package dev.swell.host.internal.ripples;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RippleStoreTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 12, 64, 1000})
    void holdsWhatAQueueOfTheSameLimitHolds(int limit) {
        Random random = new Random(limit);
        RippleStore<Long> store = new RippleStore<>(limit);
        Deque<Long> queue = new ArrayDeque<>();
        for (int turn = 0; turn < 300; turn++) {
            for (int i = random.nextInt(turn + 1); i > 0; i--) {
                queue.add(store.born());
                store.add(store.born());
            }
            long first = store.born() - random.nextInt(3 * limit);
            store.retireWhile(number -> number < first);
            queue.removeIf(number -> number < Math.max(first, store.born() - limit));
            assertThat(store.since(0)).isEqualTo(List.copyOf(queue));
            assertThat(store.oldest()).isEqualTo(store.born() - queue.size());
        }
    }
}
