package dev.swell.effects.wake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.swell.effects.internal.simulation.Arrows;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;

class WalkerTest {
    private static final Arrows NO_KEYS = new Arrows(0, 0);

    private final Walker walker = new Walker();

    @Test
    void walksAtItsSpeedInTheKeysDirectionAndStopsWhenTheyAreLetGo() {
        walker.steer(0, new Arrows(-1, 1), 4, false);
        Vector3d covered =
                new Vector3d(walker.at(3).position()).sub(walker.at(2).position());
        assertThat(covered.distance(-Math.sqrt(8), 0, Math.sqrt(8))).isLessThan(1e-4);
        walker.steer(3, NO_KEYS, 4, false);
        assertThat(walker.at(3.1).moving()).isTrue();
        assertThat(walker.at(4).moving()).isFalse();
    }

    @Test
    void jumpsFromTheWaterButNotFromTheAir() {
        walker.steer(1, NO_KEYS, 4, true);
        assertThat(walker.at(1).grounded()).isTrue();
        walker.steer(1.3, NO_KEYS, 4, true);
        assertThat(walker.at(1.02 + Walker.JUMP_SECONDS / 2).position().y())
                .isCloseTo(Walker.JUMP_HEIGHT, within(0.01));
        assertThat(walker.at(1.5).grounded()).isFalse();
        assertThat(walker.at(1.05 + Walker.JUMP_SECONDS).grounded()).isTrue();
    }

    @Test
    void wandersAgainOnceLeftAlone() {
        walker.steer(0, new Arrows(1, 0), 4, false);
        walker.steer(1, NO_KEYS, 4, false);
        assertThat(walker.at(Walker.PATIENCE).moving()).isFalse();
        assertThat(walker.at(Walker.PATIENCE + 3).moving()).isTrue();
    }

    @Test
    void aWandererWalksRestsAndLeapsWithoutEverSkipping() {
        for (double from : new double[] {0, 1e6}) {
            List<Walker.Pose> poses = IntStream.range(0, 1200)
                    .mapToObj(step -> walker.at(from + step / 60.0))
                    .toList();
            assertThat(poses)
                    .anyMatch(Walker.Pose::moving)
                    .anyMatch(pose -> !pose.moving())
                    .anyMatch(pose -> !pose.grounded());
            Vector3dc last = poses.getFirst().position();
            for (Walker.Pose pose : poses) {
                assertThat(pose.position().distance(last)).isLessThan(0.16);
                last = pose.position();
            }
        }
    }
}
