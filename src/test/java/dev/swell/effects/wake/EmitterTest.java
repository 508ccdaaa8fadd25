package dev.swell.effects.wake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.swell.effects.Effects;
import dev.swell.host.settings.Settings;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class EmitterTest {
    private static final Settings DEFAULTS = Effects.load("wake").settings();

    private static Walker.Pose walking(double time) {
        return new Walker.Pose(new Vector3d(2 * time, 0, 30), new Vector3d(2, 0, 0), true);
    }

    /** The source's script, with its one misspelt variable read as it was meant. */
    private static final class Timers {
        private double grounded = 1;
        private double air;
        private double dissolving;

        double tick(boolean moving, boolean onGround) {
            double delta = 1.0 / 60;
            air = onGround ? 0 : Math.min(1, air + delta);
            grounded = onGround ? Math.min(1, grounded + 0.6 * delta) : 0;
            dissolving = moving ? Math.min(1, dissolving + delta) : Math.max(0, dissolving - 0.3 * delta);
            double jumping = grounded + (1 - grounded) * air;
            double weight = (1 - jumping) * Math.sin(Math.PI * (1 - Math.pow(1 - jumping, 3)));
            return dissolving + (1 - dissolving) * weight;
        }
    }

    private static Liveliness after(Liveliness start, double seconds, boolean moving, boolean grounded) {
        Liveliness state = start;
        for (long i = 0; i < Math.round(60 * seconds); i++) {
            state = state.stepped(moving, grounded);
        }
        return state;
    }

    @Test
    void followsTheSourceThroughAnyRunOfStates() {
        Random random = new Random(5);
        Timers source = new Timers();
        Liveliness ours = Liveliness.AT_REST;
        for (int spell = 0; spell < 100; spell++) {
            boolean moving = random.nextInt(3) == 0;
            boolean grounded = random.nextBoolean();
            for (int steps = random.nextInt(150); steps > 0; steps--) {
                ours = ours.stepped(moving, grounded);
                assertThat(ours.factor()).isCloseTo(source.tick(moving, grounded), within(1e-12));
            }
        }
    }

    @Test
    void movingStirsTheWaterInASecondAndStandingLetsItSettleInThreeAndAThird() {
        assertThat(after(Liveliness.AT_REST, 5, false, true).factor()).isZero();
        assertThat(after(Liveliness.AT_REST, 0.5, true, true).factor()).isCloseTo(0.5, within(1e-9));
        Liveliness moving = after(Liveliness.AT_REST, 2, true, true);
        assertThat(moving.factor()).isEqualTo(1);
        assertThat(after(moving, 2, false, true).factor()).isCloseTo(0.4, within(1e-9));
        assertThat(after(moving, 3.35, false, true).factor()).isZero();
    }

    @Test
    void takingOffGivesABurstThatDiesAwayInTheAir() {
        assertThat(after(Liveliness.AT_REST, 0.2, false, false).factor()).isCloseTo(0.8, within(0.001));
        assertThat(after(Liveliness.AT_REST, 0.7, false, false).factor()).isCloseTo(0.025, within(0.001));
        assertThat(after(Liveliness.AT_REST, 1.1, false, false).factor()).isZero();
    }

    @Test
    void landingGivesASlowerBurst() {
        Liveliness airborne = after(Liveliness.AT_REST, 2, false, false);
        assertThat(after(airborne, 1 / 3.0, false, true).factor()).isCloseTo(0.8, within(0.001));
        assertThat(after(airborne, 1.7, false, true).factor()).isZero();
    }

    @Test
    void nineRipplesAFifthOfASecondApartLiveThroughTheirDuration() {
        Emitter emitter = new Emitter();
        emitter.advance(10.1, EmitterTest::walking, DEFAULTS);
        List<Emitter.Splash> splashes = emitter.splashes();
        assertThat(splashes).hasSize(9);
        for (int i = 0; i < 9; i++) {
            assertThat(splashes.get(i).birth()).isCloseTo(8.4 + 0.2 * i, within(1e-9));
            assertThat(emitter.life(splashes.get(i), 10.1)).isCloseTo((1.7 - 0.2 * i) / 1.8, within(1e-9));
        }
    }

    @Test
    void theTrailNeverHoldsATenthRipple() {
        Emitter emitter = new Emitter();
        for (int step = 0; step < 600; step++) {
            emitter.advance((step + 0.5) / 60, EmitterTest::walking, DEFAULTS);
            assertThat(emitter.splashes()).as("step %s", step).hasSize(9);
        }
    }

    @Test
    void intervalAndTrailAreParameters() {
        Emitter emitter = new Emitter();
        emitter.advance(
                10.1, EmitterTest::walking, DEFAULTS.with("interval", "0.5").with("trail", "3"));
        assertThat(emitter.splashes()).extracting(Emitter.Splash::birth).containsExactly(9.0, 9.5, 10.0);
    }

    @Test
    void jitterFillsTheSourcesRangeAndFollowsTheSeed() {
        List<Vector3d> offsets = offsets(DEFAULTS);
        Vector3d least = offsets.stream().reduce(new Vector3d(), Vector3d::min);
        Vector3d most = offsets.stream().reduce(new Vector3d(), Vector3d::max);
        assertThat(least.distance(-0.3, 0, -1)).isLessThan(0.02);
        assertThat(most.distance(0.3, 0, 1)).isLessThan(0.02);
        assertThat(offsets(DEFAULTS)).isEqualTo(offsets);
        assertThat(offsets(DEFAULTS.with("seed", "2"))).doesNotContainAnyElementsOf(offsets);
        assertThat(offsets(DEFAULTS.with("jitter", "0"))).allMatch(offset -> offset.length() == 0);
    }

    @Test
    void aLateFrameTakesUnderAMinuteOfSteps() {
        int[] steps = {0};
        new Emitter()
                .advance(
                        1e6,
                        time -> {
                            steps[0]++;
                            return walking(time);
                        },
                        DEFAULTS);
        assertThat(steps[0]).isLessThan(3600);
    }

    private static List<Vector3d> offsets(Settings settings) {
        Emitter emitter = new Emitter();
        Set<Emitter.Splash> all = new LinkedHashSet<>();
        for (int second = 0; second < 200; second++) {
            emitter.advance(second, EmitterTest::walking, settings);
            all.addAll(emitter.splashes());
        }
        return all.stream()
                .map(splash -> splash.centre().sub(walking(splash.birth()).position(), new Vector3d()))
                .toList();
    }
}
