package dev.swell.water;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FloatingBodyTest {
    private static final Waves STILL = new Waves(SeaState.wind(0));
    private static final Hull RAFT = Hull.box(2, 0.5, 3);
    private static final double FULL = Hull.WATER_DENSITY * RAFT.volume();
    private static final double STEP = 1.0 / 30;

    @Test
    void inTheAirItFallsAndAnswersPushesOnce() {
        var body = new FloatingBody(RAFT, 10, new Vector3d(0, 0, 1), new Matrix3d().scaling(4));
        body.position().set(0, 50, 0);
        assertThat(body.transform().transformPosition(new Vector3d(0, 0, 1))).isEqualTo(body.position());
        body.push(new Vector3d(30, 0, 0), new Vector3d(0, 50, 2));
        body.twist(new Vector3d(0, 60, 0));
        body.step(STILL, 0, STEP);
        body.step(STILL, STEP, STEP);
        assertThat(body.velocity().distance(0.1, -2 * 9.81 * STEP, 0)).isLessThan(1e-9);
        assertThat(body.spin().distance(0, 1, 0)).isLessThan(1e-9);
        assertThat(body.velocityAt(new Vector3d(0, 0, 2).add(body.position())).x)
                .isCloseTo(2.1, within(1e-9));
    }

    @Test
    void itSettlesAtOnceWhereStepsWouldBringIt() {
        var cargo = new Vector3d(0.1, 0.2, -0.15);
        var settled = new FloatingBody(RAFT, 0.4 * FULL, cargo, RAFT.inertia(0.4 * FULL));
        var stepped = new FloatingBody(RAFT, 0.4 * FULL, cargo, RAFT.inertia(0.4 * FULL));
        settled.position().set(1e6, 40, -7);
        settled.settle((_, _) -> 0);
        for (int i = 0; i < 600; i++) {
            stepped.step(STILL, 0, STEP);
        }
        assertThat(settled.position().distance(1e6, stepped.position().y, -7)).isLessThan(0.002);
        Vector3d up = stepped.orientation().transformInverse(new Vector3d(0, 1, 0));
        assertThat(up.y).as("it lists").isLessThan(0.999);
        assertThat(settled.orientation().transformInverse(new Vector3d(0, 1, 0)).distance(up))
                .isLessThan(0.002);
    }

    @Test
    void itSettlesAlongASlope() {
        var body = new FloatingBody(RAFT, FULL / 2);
        body.orientation().rotationY(1);
        body.settle((x, z) -> 3 + 0.2 * x - 0.1 * z);
        assertThat(body.position().distance(0, 3, 0)).isLessThan(0.002);
        assertThat(body.orientation().transform(new Vector3d(0, 1, 0)).angle(new Vector3d(-0.2, 1, 0.1)))
                .isLessThan(0.005);
    }

    @Test
    void aLightBoardStaysOnTheWavesOfAStrongBreeze() {
        var waves = new Waves(SeaState.wind(12));
        Hull hull = Hull.box(0.5, 0.005, 0.5);
        var board = new FloatingBody(hull, 0.02 * Hull.WATER_DENSITY * hull.volume());
        board.settle((x, z) -> waves.height(x, z, 0));
        for (int i = 0; i < 150; i++) {
            board.step(waves, i * STEP, STEP);
            Vector3d at = board.position();
            assertThat(at.y).isCloseTo(waves.height(at.x, at.z, (i + 1) * STEP), within(0.06));
        }
    }

    /** Returns a plane that rises toward +x, and meets the mean level at x = 0. */
    private static Seabed beach(double slope) {
        var heights = new float[41 * 41];
        for (int i = 0; i < heights.length; i++) {
            heights[i] = (float) (slope * 10 * (i % 41 - 30));
        }
        return Seabed.of(heights, 41, -300, -200, 10);
    }

    @ParameterizedTest
    @CsvSource({"0.1, 20, 0.02, true", "0.1, -40, 3, true", "0.5, 20, 0.5, true", "0.75, 90, 0.5, false"})
    void itLiesOnTheBedUnlessThatIsSteeperThanFrictionHolds(double slope, double x, double density, boolean stays) {
        Seabed bed = beach(slope);
        var waves = new Waves(SeaState.wind(0), bed);
        var body = new FloatingBody(RAFT, density * FULL);
        body.position().set(x, Math.max(slope * x, 0) + 3, 0);
        body.orientation().rotateXYZ(0.2, 0.4, Math.atan(slope));
        for (int i = 0; i < 150; i++) {
            body.step(waves, 0, STEP);
        }
        Vector3d at = body.position();
        assertThat(body.isAground()).isTrue();
        assertThat((at.y - slope * at.x) / Math.hypot(1, slope)).isCloseTo(0.25, within(0.005));
        assertThat(body.velocity().length() + body.spin().length()).isBetween(stays ? 0 : 1.0, stays ? 1e-3 : 20);
    }

    @Test
    void aBoatThatIsDrivenAshoreStopsWhereItsDraughtMeetsTheBed() {
        var waves = new Waves(SeaState.wind(0), beach(0.05));
        var boat = new FloatingBody(RAFT, FULL / 2);
        boat.position().x = -9;
        for (int i = 0; i < 450; i++) {
            assertThat(boat.isAground() && boat.position().x < -6.2).isFalse();
            boat.push(new Vector3d(150, 0, 0), boat.position());
            boat.step(waves, 0, STEP);
        }
        assertThat(boat.isAground()).isTrue();
        assertThat(boat.position().x).isBetween(-6.0, -5.0);
        assertThat(boat.velocity().length()).isLessThan(1e-3);
    }

    @Test
    void itRidesTheWavesOfTheCoastAndNotThoseOfTheOpenSea() {
        SeaState swell = SeaState.wind(0).swell(1, 10, Math.PI / 2);
        var coast = new Waves(swell, beach(0.03));
        var open = new Waves(swell);
        var body = new FloatingBody(RAFT, FULL / 2);
        body.position().x = -100;
        body.settle((x, z) -> coast.height(x, z, 0));
        body.velocity().set(coast.velocity(-100, 0, 0));
        var heights = new double[3][200];
        var surges = new double[2][200];
        for (int i = 0; i < 200; i++) {
            Vector3d at = body.position();
            heights[0][i] = at.y;
            heights[1][i] = coast.height(at.x, at.z, i / 10.0);
            heights[2][i] = open.height(at.x, at.z, i / 10.0);
            surges[0][i] = body.velocity().x;
            surges[1][i] = coast.velocity(at.x, at.z, i / 10.0).x;
            body.step(coast, i / 10.0, 0.1);
        }
        double size = Measured.deviation(heights[1]);
        assertThat(Measured.report("heave's error over a shoal", Measured.rmsDifference(heights[0], heights[1]) / size))
                .isLessThan(0.1);
        assertThat(Measured.rmsDifference(heights[0], heights[2]) / size).isGreaterThan(0.4);
        assertThat(Measured.report("surge over a shoal", Measured.deviation(surges[0]) / Measured.deviation(surges[1])))
                .isCloseTo(1, within(0.1));
    }

    @Test
    void aStepOfNoTimeChangesNothing() {
        var body = new FloatingBody(RAFT, FULL / 10);
        assertThat(body.step(STILL, 0, 0).submerged()).isCloseTo(RAFT.volume() / 2, within(1e-9));
        assertThat(body.position().length() + body.velocity().length()).isLessThan(1e-12);
    }

    @Test
    void whatCannotFloatOrIsNotANumberIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new FloatingBody(RAFT, 1.1 * FULL).settle((_, _) -> 0))
                .withMessageContaining("sinks");
        var body = new FloatingBody(RAFT, FULL / 2);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> body.push(new Vector3d(Double.NaN), new Vector3d()))
                .withMessageContaining("force");
        body.position().z = Double.NaN;
        assertThatIllegalArgumentException()
                .isThrownBy(() -> body.step(STILL, 0, STEP))
                .withMessageContaining("position");
    }
}
