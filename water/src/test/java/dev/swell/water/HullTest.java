package dev.swell.water;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HullTest {
    private static final Waves STILL = new Waves(SeaState.wind(0));
    private static final double STEP = 1.0 / 60;

    /** A box of 2 by 0.5 by 3 m, moved by Euler's method as a simple physics engine would. */
    private static final class Raft {
        final Hull hull = Hull.box(2, 0.5, 3);
        final Vector3d position = new Vector3d(0, 1, 0);
        final Quaterniond orientation = new Quaterniond().rotateZ(0.3).rotateX(0.2);
        final Vector3d velocity = new Vector3d();
        final Vector3d spin = new Vector3d();
        final double mass;

        Raft(double density) {
            mass = density * Hull.WATER_DENSITY * hull.volume();
        }

        void step(Waves waves, double seconds) {
            Hull.Load load = hull.load(waves, seconds, position, orientation, velocity, spin);
            velocity.fma(STEP / mass, load.force()).sub(0, 9.81 * STEP, 0);
            Vector3d inertia = new Vector3d(9.25, 13, 4.25).mul(mass / 12);
            spin.fma(
                    STEP,
                    orientation.transform(orientation
                            .transformInverse(new Vector3d(load.torque()))
                            .div(inertia)));
            position.fma(STEP, velocity);
            orientation.integrate(STEP, spin.x, spin.y, spin.z);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.08, 0.3, 0.5, 0.9})
    void aBoxSettlesLevelWithItsShareOfWatersDensityUnder(double density) {
        var raft = new Raft(density);
        for (int step = 0; step < 1800; step++) {
            raft.step(STILL, 0);
        }
        double draught = (0.25 - raft.position.y) / 0.5;
        assertThat(Measured.report("density " + density + ": draught over law", draught / density))
                .isCloseTo(1, within(0.02));
        assertThat(Math.abs(raft.velocity.y)).isLessThan(1e-5);
        assertThat(Math.hypot(raft.spin.x, raft.spin.z)).isLessThan(1e-4);
        assertThat(raft.orientation.transform(new Vector3d(0, 1, 0)).y).isGreaterThan(0.9999);
    }

    @Test
    void aRaftRidesTheWaves() {
        var waves = new Waves(SeaState.wind(2).swell(2, 8, 0));
        var raft = new Raft(0.5);
        var heights = new double[2][400];
        for (int step = -200; step < 400; step++) {
            raft.step(waves, step * STEP);
            heights[0][Math.max(step, 0)] = raft.position.y;
            heights[1][Math.max(step, 0)] = waves.height(raft.position.x, raft.position.z, step * STEP);
        }
        assertThat(Measured.rmsDifference(heights[0], heights[1])).isLessThan(0.15 * Measured.deviation(heights[1]));
    }

    @Test
    void aShapeDisplacesItsOwnVolume() {
        Hull ball = Hull.shaped(2, 2, 2, point -> point.length() < 1);
        var none = new Vector3d();
        assertThat(ball.volume()).isCloseTo(4 * Math.PI / 3, within(0.08));
        assertThat(ball.load(STILL, 0, none, new Quaterniond(), none, none).submerged())
                .isCloseTo(ball.volume() / 2, within(0.02));
        assertThat(ball.load(STILL, 0, new Vector3d(0, 2, 0), new Quaterniond(), none, none)
                        .force()
                        .length())
                .isZero();
    }

    @Test
    void anEmptyHullOrAPoseThatIsNotANumberIsRefused() {
        var none = new Vector3d();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Hull.shaped(1, 1, 1, _ -> false))
                .withMessageContaining("empty");
        assertThatIllegalArgumentException()
                .isThrownBy(
                        () -> Hull.box(1, 1, 1).load(STILL, 0, none, new Quaterniond(), new Vector3d(Double.NaN), none))
                .withMessageContaining("velocity");
    }

    private static Vector3d force(Hull hull, Waves waves, double seconds, double y, Vector3d velocity) {
        var none = new Vector3d();
        Hull.Load load = hull.load(waves, seconds, new Vector3d(0, y, 0), new Quaterniond(), velocity, none);
        return new Vector3d(load.force())
                .sub(0, 9.81 * Hull.WATER_DENSITY * load.submerged(), 0)
                .div(9.81 * Hull.WATER_DENSITY * load.submerged());
    }

    @Test
    void aSlenderHullSlipsAheadAndResistsSideways() {
        Hull boat = Hull.box(1.6, 0.8, 4.2);
        Hull ship = Hull.box(14, 10, 100);
        // As shares of the weight.
        assertThat(-force(boat, STILL, 0, 0, new Vector3d(0, 0, 5)).z).isBetween(0.04, 0.12);
        assertThat(-force(ship, STILL, 0, 0, new Vector3d(0, 0, 8)).z).isBetween(0.001, 0.005);
        assertThat(force(ship, STILL, 0, 0, new Vector3d(0.5, 0, 0)).x)
                .isLessThan(8 * force(ship, STILL, 0, 0, new Vector3d(0, 0, 0.5)).z);
        assertThat(force(boat.drag(0), STILL, 0, 0, new Vector3d(1, 2, 3)).length())
                .isLessThan(1e-12);
    }

    @Test
    void deepWaterIsStillUnderAGale() {
        var gale = new Waves(SeaState.beaufort(8));
        Hull cube = Hull.box(1, 1, 1);
        assertThat(force(cube, gale, 3, -8, new Vector3d()).length()).isGreaterThan(0.02);
        assertThat(force(cube, gale, 3, -300, new Vector3d()).length()).isLessThan(1e-4);
    }

    @Test
    void shortWavesDoNotHeaveALongHull() {
        var waves = new Waves(SeaState.wind(8));
        Hull ship = Hull.box(14, 10, 100);
        var none = new Vector3d();
        var levels = new double[40];
        Arrays.setAll(
                levels,
                i -> ship.load(waves, i, none, new Quaterniond(), none, none).submerged() / 1400);
        assertThat(Measured.deviation(levels)).isLessThan(0.07);
    }

    @Test
    void wakesThatAreReadBackLiftAndTiltAHull() {
        var none = new Vector3d();
        Hull.Load load = Hull.box(1, 1, 1).load(STILL, (x, _) -> 0.2 + 0.1 * x, 0, none, new Quaterniond(), none, none);
        assertThat(load.submerged()).isCloseTo(0.7, within(1e-6));
        assertThat(load.torque().z()).isPositive();
    }
}
