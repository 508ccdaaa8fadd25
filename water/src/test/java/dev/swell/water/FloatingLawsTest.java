package dev.swell.water;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The laws of things that float, which docs/floating.md lists with the values that these measure. */
class FloatingLawsTest {
    private static final Waves STILL = new Waves(SeaState.wind(0));
    private static final Vector3dc NONE = new Vector3d();
    private static final double WEIGHT = 9.81 * Hull.WATER_DENSITY;
    private static final double STEP = 1.0 / 30;

    private static Hull.Load atRest(Hull hull, double y, Quaterniond turn) {
        return hull.load(STILL, 0, new Vector3d(0, y, 0), turn, NONE, NONE);
    }

    private static Quaterniond anyTurn(SplittableRandom random) {
        return new Quaterniond().rotateXYZ(random.nextDouble(7), random.nextDouble(7), random.nextDouble(7));
    }

    /** An ellipsoid is a stretched ball, so the part under a plane is a stretched cap. */
    private static double worstDisplacement(Hull hull, Vector3dc radii) {
        var random = new SplittableRandom(1);
        double worst = 0;
        for (int i = 0; i < 200; i++) {
            Quaterniond turn = anyTurn(random);
            double reach =
                    turn.transformInverse(new Vector3d(0, 1, 0)).mul(radii).length();
            double under = random.nextDouble(0.5, 2);
            double cap = Math.PI * under * under * (3 - under) / 3 * radii.x() * radii.y() * radii.z();
            Hull.Load load = atRest(hull, reach * (1 - under), turn);
            assertThat(load.force().distance(0, WEIGHT * load.submerged(), 0)).isLessThan(1e-6);
            worst = Math.max(worst, Math.abs(load.submerged() / cap - 1));
        }
        return worst;
    }

    @Test
    void aHullDisplacesWhatIsUnderWaterAtAnyAttitude() {
        var radii = new Vector3d(1, 0.6, 3);
        Hull mesh = Models.hull(Models.sheet(
                100,
                60,
                (u, v) -> new Vector3d(0, 0, 1)
                        .rotateY(Math.PI * v)
                        .rotateZ(Math.TAU * u)
                        .mul(radii)));
        Hull shape =
                Hull.shaped(2, 2, 6, point -> point.div(radii, new Vector3d()).length() < 1);
        assertThat(Measured.report("displacement of a mesh, worst error", worstDisplacement(mesh, radii)))
                .isLessThan(0.01);
        assertThat(Measured.report("displacement of a shape, worst error", worstDisplacement(shape, radii)))
                .isLessThan(0.02);
    }

    /** Returns the metacentre's height over the hull's origin. */
    private static double metacentre(Hull hull, double y, double heel) {
        Hull.Load load = atRest(hull, y, new Quaterniond().rotateZ(heel));
        return -load.torque().z() / load.force().y() / Math.sin(heel);
    }

    @Test
    void theMetacentreOfABoxOrAWedgeIsWhereItsWaterplaneSays() {
        // Both are 4 m wide at the waterline and 1 m deep, with their origins on it.
        double box = (metacentre(Hull.box(4, 2, 10), 0, 0.02) + 1.0 / 2) / (64.0 / 12 / 4);
        Hull wedge = Hull.shaped(8, 2, 10, point -> Math.abs(point.x()) < 2 * (point.y() + 1));
        double sharp = (metacentre(wedge, 0, 0.02) + 1.0 / 3) / (64.0 / 12 / 2);
        assertThat(Measured.report("box's BM over I / V", box)).isCloseTo(1, within(0.03));
        assertThat(Measured.report("wedge's BM over I / V", sharp)).isCloseTo(1, within(0.03));
    }

    @Test
    void theMetacentreOfACylinderIsItsAxis() {
        double worst = 0;
        for (Hull log : new Hull[] {
            Models.hull(Models.tube(64, 2, 12)), Hull.shaped(4, 9, 12, point -> Math.hypot(point.x(), point.y()) < 2)
        }) {
            for (double y : new double[] {-1, 0, 1.17}) {
                for (double heel : new double[] {0.035, 0.3, 1}) {
                    worst = Math.max(worst, Math.abs(metacentre(log, y, heel)) / 2);
                }
            }
        }
        assertThat(Measured.report("cylinder's metacentre from its axis, in radii", worst))
                .isLessThan(0.01);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 1.25})
    void aSmallBodyGoesRoundWithTheWater(double choppiness) {
        var waves = new Waves(SeaState.wind(0).swell(1, 5, 0).choppiness(choppiness));
        Hull hull = Hull.box(0.5, 0.25, 1);
        var body = new FloatingBody(hull, 0.5 * Hull.WATER_DENSITY * hull.volume());
        body.settle((x, z) -> waves.height(x, z, 0));
        body.velocity().set(waves.velocity(0, 0, 0));
        var own = new Vector3d[450];
        var waters = new Vector3d[own.length];
        for (int i = 0; i < own.length; i++) {
            own[i] = new Vector3d(body.velocity());
            waters[i] = waves.velocity(body.position().x, body.position().z, i * STEP);
            body.step(waves, i * STEP, STEP);
        }
        for (int axis : new int[] {1, 2}) {
            double[] its = Arrays.stream(own).mapToDouble(v -> v.get(axis)).toArray();
            double[] seas = Arrays.stream(waters).mapToDouble(v -> v.get(axis)).toArray();
            String what = (axis == 1 ? "heave" : "surge") + " at choppiness " + choppiness;
            assertThat(Measured.report(what, Measured.deviation(its) / Measured.deviation(seas)))
                    .isCloseTo(1, within(0.1));
            assertThat(Measured.report(what + ", correlation", Measured.correlation(its, seas)))
                    .isGreaterThan(0.9);
        }
    }

    @Test
    void aHullTwoWavesLongHardlyHeaves() {
        var waves = new Waves(SeaState.wind(0).swell(1, 5, 0));
        Hull hull = Hull.box(12, 6, 78);
        var ship = new FloatingBody(hull, 0.5 * Hull.WATER_DENSITY * hull.volume());
        var heights = new double[2][400];
        for (int i = 0; i < heights[0].length; i++) {
            heights[0][i] = ship.position().y;
            heights[1][i] = waves.height(ship.position().x, ship.position().z, i / 10.0);
            ship.step(waves, i / 10.0, 0.1);
        }
        double heave = Measured.deviation(heights[0]) / Measured.deviation(heights[1]);
        assertThat(Measured.report("a long hull's heave over the water's", heave))
                .isLessThan(0.25);
    }

    private static Vector3dc drag(Hull hull, double y, Vector3dc velocity) {
        Hull.Load load = hull.load(STILL, 0, new Vector3d(0, y, 0), new Quaterniond(), velocity, NONE);
        return load.force().sub(0, WEIGHT * load.submerged(), 0, new Vector3d());
    }

    @Test
    void dragIsTheSameInAnyBoundingBox() {
        var velocity = new Vector3d(1, 0.3, 2);
        Vector3dc box = drag(Hull.box(2, 1, 6), 0, velocity);
        for (double width : new double[] {2, 8, 30}) {
            Vector3dc shaped = drag(Hull.shaped(width, 1, 6, point -> Math.abs(point.x()) < 1), 0, velocity);
            assertThat(Measured.report("drag's change in a box " + width, shaped.distance(box) / box.length()))
                    .isLessThan(0.02);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 1})
    void aCubeSinksAsItsDragCoefficientSays(double side) {
        Hull hull = Hull.box(side, side, side);
        var cube = new FloatingBody(hull, 2 * Hull.WATER_DENSITY * hull.volume());
        for (int i = 0; i < 200; i++) {
            cube.step(STILL, 0, STEP);
        }
        double coefficient = 2 * 9.81 * side / cube.velocity().lengthSquared();
        assertThat(Measured.report("a cube's drag coefficient", coefficient)).isCloseTo(1.05, within(0.26));
        assertThat(drag(hull, cube.position().y, cube.velocity()).y() / (WEIGHT * hull.volume()))
                .as("the same by a load that knows no mass")
                .isCloseTo(1, within(0.01));
    }

    private static double lift(Hull fin, double area, double degrees) {
        double angle = Math.toRadians(degrees);
        Vector3d velocity = new Vector3d(0, 0, 3).rotateY(angle);
        double across = drag(fin, -10, velocity).dot(new Vector3d(-1, 0, 0).rotateY(angle));
        return across / (0.5 * Hull.WATER_DENSITY * 9 * area);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 1, 2, 4, 8})
    void aThinFinLiftsAsPrandtlSaysUntilItStalls(double aspect) {
        double slope = Math.TAU * aspect / (aspect + 2);
        for (Hull fin : new Hull[] {Hull.box(0.02, aspect, 1), Models.hull(Models.fin(20, aspect, 1, NONE))}) {
            for (double degrees : new double[] {2, 10}) {
                double ratio = lift(fin, aspect, degrees) / (slope * Math.toRadians(degrees));
                assertThat(Measured.report("lift over law, aspect " + aspect + " at " + degrees, ratio))
                        .isCloseTo(1, within(0.2));
            }
            assertThat(lift(fin, aspect, 60)).isLessThan(0.6 * slope * Math.toRadians(60));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "0.5, 0.005, 0.5, 0.02",
        "2, 0.005, 3, 0.02",
        "0.05, 0.005, 0.1, 0.02",
        "0.005, 0.005, 0.005, 0.02",
        "0.006, 0.005, 0.3, 0.02",
        "0.2, 0.005, 4, 0.5",
        "1, 0.005, 1, 0.9",
        "0.5, 0.01, 0.5, 0.1",
        "1, 1, 1, 0.02",
        "2, 0.5, 3, 0.3",
        "0.005, 1, 1, 0.02"
    })
    void anyBoxComesToRestAtThirtyStepsASecond(double width, double height, double length, double density) {
        Hull hull = Hull.box(width, height, length);
        var body = new FloatingBody(hull, density * Hull.WATER_DENSITY * hull.volume());
        body.position().y = 2;
        body.orientation().rotateZ(0.3).rotateX(0.2);
        int lastMoved = 0;
        double submerged = 0;
        for (int i = 1; i <= 60 * 30; i++) {
            submerged = body.step(STILL, 0, STEP).submerged();
            lastMoved = body.velocity().length() > 0.01 || body.spin().length() > 0.01 ? i : lastMoved;
        }
        Measured.report("seconds to rest, " + width + "x" + height + "x" + length + " at " + density, lastMoved * STEP);
        assertThat(lastMoved * STEP).isLessThan(45);
        assertThat(Math.abs(body.velocity().y)).isLessThan(1e-5);
        assertThat(submerged / hull.volume() / density).isCloseTo(1, within(0.01));
    }
}
