package dev.swell.water;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Map;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HullTest {
    private static final Waves STILL = new Waves(SeaState.wind(0));
    private static final double STEP = 1.0 / 60;

    /** A box that is moved by Euler's method as a simple physics engine would, with a load that knows no mass. */
    private static final class Raft {
        final Hull hull;
        final Vector3d position = new Vector3d(0, 1, 0);
        final Quaterniond orientation = new Quaterniond().rotateZ(0.3).rotateX(0.2);
        final Vector3d velocity = new Vector3d();
        final Vector3d spin = new Vector3d();
        final double mass;

        Raft(double density) {
            this(Hull.box(2, 0.5, 3), density);
        }

        Raft(Hull hull, double density) {
            this.hull = hull;
            mass = density * Hull.WATER_DENSITY * hull.volume();
        }

        void step(Waves waves, double seconds) {
            Hull.Load load = hull.load(waves, seconds, position, orientation, velocity, spin);
            velocity.fma(STEP / mass, load.force()).sub(0, 9.81 * STEP, 0);
            Vector3d torque = orientation.transformInverse(new Vector3d(load.torque()));
            spin.fma(STEP, orientation.transform(hull.inertia(mass).invert().transform(torque)));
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
    void aHullMakesTheWakeOfAnEllipsoidThatDisplacesAsMuch() {
        var radii = new Vector3d(1, 0.6, 3);
        Hull hull = Hull.shaped(
                        2, 2, 6, point -> point.div(radii, new Vector3d()).length() < 1)
                .about(new Vector3d(5, -9, 2));
        double full = Hull.WATER_DENSITY * hull.volume();
        assertThat(hull.afloat(full / 2).distance(2, 0.6, 6)).isLessThan(0.03);
        assertThat(hull.afloat(full / 10).y).isLessThan(0.25);
        assertThatIllegalArgumentException().isThrownBy(() -> hull.afloat(full)).withMessageContaining("sinks");
    }

    @Test
    void anEmptyHullOrAPoseThatIsNotANumberIsRefusedByName() {
        Hull box = Hull.box(1, 1, 1);
        var none = new Vector3d();
        var lost = new Vector3d(0, Double.NaN, 0);
        var level = new Quaterniond();
        Map.<String, ThrowingCallable>of(
                        "empty", () -> Hull.shaped(1, 1, 1, _ -> false),
                        "seconds", () -> box.load(STILL, Double.NaN, none, level, none, none),
                        "position", () -> box.load(STILL, 0, lost, level, none, none),
                        "orientation", () -> box.load(STILL, 0, none, new Quaterniond(0, Double.NaN, 0, 1), none, none),
                        "velocity", () -> box.load(STILL, 0, none, level, lost, none),
                        "spin", () -> box.load(STILL, 0, none, level, none, lost),
                        "point", () -> box.about(lost),
                        "mass", () -> box.stepped(0, STEP),
                        "inertia", () -> box.stepped(1, new Matrix3d().scaling(1, -1, -1), STEP),
                        "step", () -> box.stepped(1, Double.NaN))
                .forEach((name, call) ->
                        assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(name));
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
        Hull boat = Models.hull(Models.ship(16, 8));
        Hull barge = Hull.box(5, 3, 18);
        var ahead = new Vector3d(0, 0, 4);
        // As shares of the weight.
        assertThat(-force(boat, STILL, 0, 0, ahead).z).isBetween(0.005, 0.02);
        assertThat(force(barge, STILL, 0, 0, ahead).z).isLessThan(2 * force(boat, STILL, 0, 0, ahead).z);
        assertThat(force(barge, STILL, 0, 0, new Vector3d(4, 0, 0)).x)
                .isLessThan(3 * force(barge, STILL, 0, 0, ahead).z);
        assertThat(force(boat.drag(0), STILL, 0, 0, new Vector3d(1, 2, 3)).length())
                .isLessThan(1e-12);
    }

    @Test
    void aLoadIsTheSameAboutAnyCentreOfMass() {
        var waves = new Waves(SeaState.wind(8).choppiness(1));
        Hull hull = Hull.box(2, 1, 5);
        var turn = new Quaterniond().rotateXYZ(0.2, 1, 0.3);
        var velocity = new Vector3d(1, -0.2, 2);
        var spin = new Vector3d(0.1, 0.3, -0.2);
        var centre = new Vector3d(0.3, -0.4, 1);
        Vector3d arm = turn.transform(centre, new Vector3d());
        Hull.Load plain = hull.load(waves, 5, new Vector3d(), turn, velocity, spin);
        Hull.Load moved = hull.about(centre)
                .load(waves, 5, arm, turn, spin.cross(arm, new Vector3d()).add(velocity), spin);
        assertThat(moved.force().distance(plain.force())).isLessThan(1e-6);
        assertThat(arm.cross(moved.force()).add(moved.torque()).distance(plain.torque()))
                .isLessThan(1e-6);
    }

    @ParameterizedTest
    @CsvSource({
        "0.1, 0.1, 0.1, 0.08, 1",
        "0.05, 0.05, 0.05, 0.08, -5",
        "0.16, 0.03, 2.5, 0.08, 1",
        "0.03, 0.8, 0.06, 0.08, -1",
        "2.3, 0.45, 0.026, 0.08, 1",
        "0.65, 0.19, 0.03, 0.8, 1"
    })
    void aLightThingRestsAtSixtyStepsASecondWithNoMassGiven(
            double width, double height, double length, double density, double from) {
        var raft = new Raft(Hull.box(width, height, length), density);
        raft.position.y = from;
        for (int step = 0; step < 1200; step++) {
            raft.step(STILL, 0);
        }
        assertThat(raft.velocity.length()).isLessThan(0.02);
        assertThat(raft.spin.length()).isLessThan(0.02);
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
        Hull.Load load =
                Hull.box(2, 1, 0.5).load(STILL, (x, _) -> 0.2 + 0.1 * x, 0, none, new Quaterniond(), none, none);
        assertThat(load.submerged()).isCloseTo(0.7, within(1e-6));
        assertThat(load.torque().z()).isPositive();
    }
}
