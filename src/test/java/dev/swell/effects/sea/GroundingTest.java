package dev.swell.effects.sea;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.swell.effects.Effects;
import dev.swell.effects.internal.simulation.Arrows;
import java.util.Objects;
import java.util.SplittableRandom;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class GroundingTest {
    private static final Island ISLAND =
            Objects.requireNonNull(Island.of(Effects.load("sea").settings()));

    private static Voyage.Helm helm(int right, int forward, double speed) {
        return new Voyage.Helm(new Arrows(right, forward), speed, 0.35, ISLAND);
    }

    private static double groundAtBow(Course course) {
        Vector3d bow = course.ahead(2.2);
        return ISLAND.height(bow.x, bow.z);
    }

    /** Turns toward the beach, and holds on at a speed. */
    private static Voyage forTheBeach(double speed) {
        var voyage = new Voyage(helm(0, 0, 6));
        voyage.steer(0, helm(1, 0, 6));
        voyage.steer(5.4, helm(0, 1, speed));
        return voyage;
    }

    @Test
    void theBoatStopsOnTheBeachAndBacksOff() {
        Voyage voyage = forTheBeach(6);
        Course aground = voyage.at(20);
        assertThat(aground.speed()).isCloseTo(0, within(1e-6));
        assertThat(groundAtBow(aground)).isBetween(-0.6, 0.0);
        assertThat(voyage.at(1e9).ahead(0).distance(aground.ahead(0))).isLessThan(1e-6);

        voyage.steer(40, helm(0, -1, 6));
        assertThat(voyage.at(50).speed()).isLessThan(-2);
        assertThat(groundAtBow(voyage.at(50))).isLessThan(-1);
    }

    @Test
    void aSlowBoatThatArrivesLongAfterItHasSettledStopsThereTooWithNoJump() {
        Voyage voyage = forTheBeach(0.4);
        assertThat(voyage.at(40).speed()).isCloseTo(0.4, within(1e-6));
        assertThat(groundAtBow(voyage.at(1e6))).isBetween(-0.6, 0.0);
        for (int step = 1200; step < 12_000; step++) {
            assertThat(voyage.atStep(step)
                            .ahead(0)
                            .distance(voyage.atStep(step + 1).ahead(0)))
                    .isLessThan(0.41 / 60);
        }
    }

    @Test
    void leftAloneItCirclesClearOfTheSurf() {
        var voyage = new Voyage(helm(0, 0, 6));
        for (int second = 0; second < 60; second++) {
            assertThat(groundAtBow(voyage.at(1e6 + second))).isLessThan(-1.2);
        }
    }

    @Test
    void howeverItIsSteeredItStaysOffTheLandAndCanGetAway() {
        int groundings = 0;
        for (int seed = 0; seed < 12; seed++) {
            var random = new SplittableRandom(seed);
            Voyage voyage = forTheBeach(12);
            double time = 6;
            for (int turn = 0; turn < 20; turn++) {
                voyage.steer(time, helm(random.nextInt(-1, 2), random.nextInt(4) == 0 ? -1 : 1, 12));
                time += random.nextDouble(0.1, 4);
                Course course = voyage.at(time);
                assertThat(groundAtBow(course)).as("seed %s", seed).isLessThan(0.3);
                groundings += Math.abs(course.speed()) < 0.01 ? 1 : 0;
            }
            Vector3d from = voyage.at(time).ahead(0);
            voyage.steer(time, helm(1, 0, 6));
            double farthest = 0;
            for (int second = 1; second < 12; second++) {
                farthest = Math.max(farthest, voyage.at(time + second).ahead(0).distance(from));
            }
            assertThat(farthest).as("seed %s", seed).isGreaterThan(1);
        }
        assertThat(groundings).isGreaterThan(20);
    }

    @Test
    void thereIsDeepWaterAllRoundTheIsland() {
        for (int degrees = 0; degrees < 360; degrees++) {
            Vector3d place = new Vector3d(125, 0, 0).rotateY(Math.toRadians(degrees));
            assertThat(ISLAND.height(Landform.MIDDLE_X + place.x, Landform.MIDDLE_Z + place.z))
                    .isLessThan(-2);
        }
    }

    @Test
    void anIslandThatAppearsFindsTheBoatAtItsStart() {
        var voyage = new Voyage(new Voyage.Helm(new Arrows(0, 1), 6, 0.35, null));
        voyage.steer(500, helm(0, 1, 6));
        assertThat(voyage.at(499).ahead(0).length()).isGreaterThan(2000);
        assertThat(voyage.at(500.1).ahead(0).length()).isLessThan(1);
    }
}
