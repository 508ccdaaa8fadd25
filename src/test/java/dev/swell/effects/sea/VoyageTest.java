package dev.swell.effects.sea;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.swell.effects.internal.simulation.Arrows;
import org.junit.jupiter.api.Test;

class VoyageTest {
    private final Voyage voyage = new Voyage(helm(0, 0));

    private static Voyage.Helm helm(int right, int forward) {
        return new Voyage.Helm(new Arrows(right, forward), 6, 0.35, null);
    }

    @Test
    void forwardGathersWayToTheTopSpeedOnAStraightCourse() {
        voyage.steer(0, helm(0, 1));
        assertThat(voyage.at(0.5).speed()).isBetween(2.5, 4.0);
        assertThat(voyage.at(20).ahead(6).distance(voyage.at(21).ahead(0))).isLessThan(1e-3);
    }

    @Test
    void theRudderTurnsItEitherWayAndBackGoesAstern() {
        voyage.steer(0, helm(1, 0));
        assertThat(voyage.at(3).heading() - voyage.at(2).heading()).isGreaterThan(0.5);
        voyage.steer(3, helm(-1, 0));
        assertThat(voyage.at(6).heading() - voyage.at(5).heading()).isLessThan(-0.5);
        voyage.steer(6, helm(0, -1));
        assertThat(voyage.at(12).speed()).isLessThan(-1.5);
    }

    @Test
    void leftAloneItStopsAndLaterCruisesAgain() {
        voyage.steer(0, helm(0, 1));
        voyage.steer(3, helm(0, 0));
        assertThat(voyage.at(14).speed()).isCloseTo(0, within(0.01));
        assertThat(voyage.at(30).speed()).isCloseTo(0.35 * 6, within(0.01));
    }

    @Test
    void itsCourseHasNoJumpWhereTheStepsGiveWayToAnArc() {
        voyage.steer(0, helm(1, 1));
        for (int step = 600; step < 3000; step++) {
            assertThat(voyage.atStep(step)
                            .ahead(0)
                            .distance(voyage.atStep(step + 1).ahead(0)))
                    .isCloseTo(0.1, within(1e-3));
        }
    }
}
