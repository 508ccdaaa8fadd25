package dev.swell.water;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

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
