package dev.swell.water;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.ode4j.math.DQuaternion;
import org.ode4j.math.DQuaternionC;
import org.ode4j.ode.DBody;
import org.ode4j.ode.DMass;
import org.ode4j.ode.DWorld;
import org.ode4j.ode.OdeHelper;

/** The manual's lines that join a hull to a physics engine, run against ode4j. */
class PhysicsEngineTest {
    private static final double STEP = 1.0 / 30;

    private final DWorld world = OdeHelper.createWorld();
    private final DBody body = OdeHelper.createBody(world);

    private void step(Hull hull, Waves waves, double seconds) {
        DQuaternionC q = body.getQuaternion();
        Hull.Load load = hull.load(
                waves,
                seconds,
                new Vector3d(body.getPosition().toDoubleArray()),
                new Quaterniond(q.get1(), q.get2(), q.get3(), q.get0()),
                new Vector3d(body.getLinearVel().toDoubleArray()),
                new Vector3d(body.getAngularVel().toDoubleArray()));
        body.addForce(load.force().x(), load.force().y(), load.force().z());
        body.addTorque(load.torque().x(), load.torque().y(), load.torque().z());
        world.quickStep(STEP);
    }

    private void launch(double kilograms, Matrix3d inertia, double height, Quaterniond turn) {
        world.setGravity(0, -9.81, 0);
        DMass mass = OdeHelper.createMass();
        mass.setParameters(
                kilograms, 0, 0, 0, inertia.m00, inertia.m11, inertia.m22, inertia.m01, inertia.m02, inertia.m12);
        body.setMass(mass);
        body.setPosition(0, height, 0);
        body.setQuaternion(new DQuaternion(turn.w, turn.x, turn.y, turn.z));
    }

    @Test
    void theManualShowsTheseLines() throws IOException {
        String lines = Files.readString(Path.of("../docs/floating.md"))
                .replaceFirst("(?s).*```java\\s*(DQuaternionC.*?)```.*", "$1")
                .replaceAll("//.*|\\s", "");
        String tested = Files.readString(Path.of("src/test/java/dev/swell/water/PhysicsEngineTest.java"));
        assertThat(tested.replaceAll("\\s", "")).contains("{" + lines + "}");
    }

    @Test
    void aThinLightBoardComesToRest() {
        Hull board = Hull.box(0.5, 0.005, 0.8);
        double mass = 0.02 * Hull.WATER_DENSITY * board.volume();
        launch(mass, board.inertia(mass), 1, new Quaterniond().rotateXYZ(0.4, 0.2, 0.3));
        var still = new Waves(SeaState.wind(0));
        for (int i = 0; i < 300; i++) {
            step(board.stepped(mass, STEP), still, 0);
        }
        assertThat(body.getPosition().get1()).isCloseTo(0.0024, within(1e-6));
        assertThat(body.getLinearVel().length() + body.getAngularVel().length()).isLessThan(1e-4);
    }

    @Test
    void aBallastedShipRightsItselfAndRidesTheSeaAsAFloatingBodyDoes() {
        Hull ship = Models.hull(Models.ship(16, 8));
        var ballast = new Vector3d(0, -0.6, 0.2);
        double mass = 0.4 * Hull.WATER_DENSITY * ship.volume();
        Matrix3d inertia = ship.inertia(mass);
        var twin = new FloatingBody(ship, mass, ballast, inertia);
        launch(mass, inertia, 0, twin.orientation().rotateZ(1.2));
        Hull hull = ship.about(ballast).stepped(mass, inertia, STEP);
        var waves = new Waves(SeaState.wind(7));
        for (int i = 0; i < 300; i++) {
            step(hull, waves, i * STEP);
            twin.step(waves, i * STEP, STEP);
        }
        assertThat(body.getRotation().get11()).as("upright").isGreaterThan(0.9);
        assertThat(twin.position().distance(new Vector3d(body.getPosition().toDoubleArray())))
                .isLessThan(0.05);
    }
}
