package dev.swell.water;

import static dev.swell.water.Probe.GPU;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Threads that share one water. */
class SharedWaterTest {
    private static final double[] PLACES = Measured.places(200, 20);

    @Test
    void aFrameIsRefusedUntilAnotherThreadsHasBeenSubmittedAndSpoilsNothing() {
        Water water = Probe.water(new Waves(SeaState.wind(12)));
        Probe.update(water, 5);
        double[] alone = Probe.heights(water, PLACES);
        GPU.submit(commands -> {
            water.update(commands, 5, 0, 0);
            assertThatThrownBy(CompletableFuture.runAsync(() -> Probe.update(water, 90))::join)
                    .hasMessageContaining("another thread that shares this water");
        });
        assertThat(Probe.heights(water, PLACES)).containsExactly(alone);

        CompletableFuture.runAsync(() -> Probe.update(water, 90)).join();
        assertThat(Probe.heights(water, PLACES)).isNotEqualTo(alone);
    }

    @Test
    void dropsThatOtherThreadsTellWhileFramesAreDrawnAllFall() {
        Water water = Probe.water(Probe.STILL);
        IntStream.range(0, 4000).forEach(i -> drop(water, i));
        Probe.update(water, 1);
        double[] inTurn = Probe.heights(water, PLACES);

        water.wakes().reset();
        var dropping = IntStream.range(0, 4)
                .mapToObj(n -> Thread.ofPlatform()
                        .start(() -> IntStream.range(1000 * n, 1000 * n + 1000).forEach(i -> drop(water, i))))
                .toList();
        while (dropping.stream().anyMatch(Thread::isAlive)) {
            Probe.update(water, 1);
        }
        Probe.update(water, 1);
        assertThat(Probe.heights(water, PLACES)).containsExactly(inTurn);
    }

    private static void drop(Water water, int i) {
        water.wakes().drop(i % 19 - 9, i % 17 - 8, 0.8, 0.002, i % 7 / 8.0);
    }
}
