package dev.swell.water;

import static dev.swell.water.Models.box;
import static dev.swell.water.Models.hull;
import static dev.swell.water.Models.joined;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;

/** Models as exporters write them give the hull that a clean one does, or a refusal with the cause. */
class HullMeshTest {
    private static final Waves STILL = new Waves(SeaState.wind(0));
    private static final Vector3dc NONE = new Vector3d();
    private static final TriangleMesh CRATE = box(2, 1, 3, NONE);

    private static Hull.Load load(Hull hull, Quaterniond turn, Vector3dc velocity) {
        return hull.load(STILL, 0, NONE, turn, velocity, NONE);
    }

    /** Gives each triangle corners of its own, which are a little off. */
    private static TriangleMesh unwelded(TriangleMesh mesh) {
        var random = new SplittableRandom(2);
        var corners = new double[3 * mesh.triangles.length];
        Arrays.setAll(corners, i -> mesh.corners[3 * mesh.triangles[i / 3] + i % 3] + random.nextDouble(-2e-6, 2e-6));
        return new TriangleMesh(corners, IntStream.range(0, corners.length / 3).toArray());
    }

    private static TriangleMesh some(int from, int to) {
        return CRATE.only(IntStream.range(from, to));
    }

    @Test
    void aFlawedModelIsMendedIntoTheCleanOne() {
        var turn = new Quaterniond().rotateXYZ(0.3, 0.4, 0.5);
        var velocity = new Vector3d(1, 0, 2);
        Hull.Load clean = load(Hull.box(2, 1, 3), turn, velocity);
        Map.of(
                        "doubled corners", unwelded(CRATE),
                        "inside out", CRATE.insideOut(),
                        "some faces turned", joined(some(0, 5).insideOut(), some(5, 12)),
                        "a face missing", Models.without(CRATE, 2),
                        "inside out and open", Models.without(CRATE, 2).insideOut(),
                        "two-sided", joined(CRATE, CRATE.insideOut()),
                        "written twice", joined(CRATE, CRATE),
                        "hollow", joined(CRATE, box(1.9, 0.9, 2.9, NONE).insideOut()),
                        "cracked", joined(some(0, 2).subdivided(1), some(2, 12)),
                        "two halves",
                                joined(
                                        box(2, 1, 1.5, new Vector3d(0, 0, 0.75)),
                                        box(2, 1, 1.5, new Vector3d(0, 0, -0.75))))
                .forEach((flaw, mesh) -> {
                    Hull hull = hull(mesh);
                    assertThat(hull.volume()).as(flaw).isCloseTo(6, within(1e-3));
                    assertThat(load(hull, turn, velocity).force().distance(clean.force()))
                            .as(flaw)
                            .isLessThan(0.01 * clean.force().length());
                });
    }

    @Test
    void theRoomThatPartsShareCountsOnce() {
        Hull hull =
                hull(joined(CRATE, box(1, 1, 1, new Vector3d(0, 0.5, 0)), box(1, 1, 1, new Vector3d(0, 0.75, 0.5))));
        assertThat(hull.volume()).isCloseTo(6 + 0.5 + 0.75 - 0.25, within(0.02));
    }

    private static void assertRefused(Runnable making, String... words) {
        assertThatIllegalArgumentException().isThrownBy(making::run).withMessageContainingAll(words);
    }

    @Test
    void aModelWithNoClearInsideIsRefusedWithTheCause() {
        assertRefused(() -> hull(Models.without(CRATE, 6).only(IntStream.of(0, 1, 2, 3))), "open", "hole of 6 edges");
        assertRefused(() -> hull(some(0, 2)), "no volume");
        assertRefused(
                () -> hull(Models.sheet(
                        12,
                        1,
                        (u, v) -> new Vector3d(v - 0.5, 0, 0)
                                .rotateZ(Math.PI * u)
                                .add(2, 0, 0)
                                .rotateY(Math.TAU * u))),
                "twists");
        assertRefused(() -> hull(box(5000, 3000, 18_000, NONE)), "longest side", "18000");
        assertRefused(() -> Hull.mesh(new float[8], new int[3]), "corners", "8 numbers");
        assertRefused(() -> Hull.mesh(new float[9], new int[4]), "triangles", "4 numbers");
        assertRefused(() -> Hull.mesh(new float[9], new int[0]), "number of triangles");
        assertRefused(() -> Hull.mesh(new float[9], new int[] {1, 2, 3}), "corner 3", "from 0");
        assertRefused(() -> Hull.mesh(new float[] {0, Float.NaN, 0}, new int[3]), "corner 0", "NaN");
    }

    @Test
    void aPartThatIsInsideOutIsTurnedThoughItTouchesAnother() {
        assertThat(hull(joined(CRATE, box(1, 1, 1, new Vector3d(1.5, 1, 2)).insideOut()))
                        .volume())
                .isCloseTo(7, within(1e-9));
    }

    @Test
    void aKeelWithNoThicknessLiftsAndOutlastsReduction() {
        TriangleMesh bare = Models.ship(60, 30);
        TriangleMesh keel = Models.sheet(6, 6, (u, v) -> new Vector3d(0, -1.5 - 2 * v, 2 * u - 1));
        var leeway = new Vector3d(0, 0, 3).rotateY(0.1);
        double lift = load(hull(bare), new Quaterniond(), leeway).force().x()
                - load(hull(joined(bare, keel)), new Quaterniond(), leeway)
                        .force()
                        .x();
        assertThat(lift / (0.5 * Hull.WATER_DENSITY * 9 * 4 * Math.TAU / 3 * 0.1))
                .isCloseTo(1, within(0.2));
    }

    @Test
    void aHullTellsItsVolumeCentreAndInertia() {
        Hull hull = hull(box(2, 1, 3, new Vector3d(5, 6, 7)));
        assertThat(hull.centre().distance(5, 6, 7)).isLessThan(1e-9);
        assertThat(hull.about(new Vector3d(5, 5, 5)).centre().distance(0, 1, 2)).isLessThan(1e-9);
        assertThat(hull.inertia(12).equals(new Matrix3d().scaling(10, 13, 5), 1e-9))
                .isTrue();
        Hull pair = hull(joined(box(1, 1, 1, new Vector3d(2, 3, 0)), box(1, 1, 1, new Vector3d(-2, -3, 0))));
        assertThat(pair.inertia(1).m01).isCloseTo(-6, within(1e-9));
    }

    @Test
    void aShipOfAHundredThousandTrianglesIsReducedAndKeepsItsKeel() {
        TriangleMesh bare = Models.ship(300, 150);
        var model = new TriangleMesh.Builder().add(bare).add(Models.fin(120, 3, 2, new Vector3d(0, -1.4, 0)));
        for (int i = 0; i < 300; i++) {
            model.add(box(0.02, 0.8, 0.02, new Vector3d(i % 2 - 0.5, 1.8, i / 25.0 - 6)));
        }
        TriangleMesh detailed = model.build();
        assertThat(detailed.count()).isGreaterThan(100_000);
        Hull ship = hull(detailed);

        TriangleMesh deck = Models.sheet(
                150,
                300,
                (u, v) -> new Vector3d(
                        2.5 * (1 - Math.pow(Math.abs(2 * v - 1), 2.5)) * (2 * u - 1), 1.5, 18 * (v - 0.5)));
        TriangleMesh whole = joined(bare, deck).insideOut();
        Hull fin = hull(Models.fin(24, 2.9, 2, new Vector3d(0, -1.5, 0)));
        Hull keelless = hull(Models.ship(30, 16));
        var random = new SplittableRandom(3);
        double worst = 0;
        for (int i = 0; i < 8; i++) {
            var turn = new Quaterniond().rotateZ(random.nextDouble(7)).rotateX(random.nextDouble(-0.3, 0.3));
            double keel = load(fin, turn, NONE).submerged();
            double exact = Models.volumeUnder(whole, turn) + keel;
            worst = Math.max(worst, Math.abs(load(ship, turn, NONE).submerged() / exact - 1));
        }
        assertThat(Measured.report("a reduced ship's displacement, worst error", worst))
                .isLessThan(0.01);

        var leeway = new Vector3d(0, 0, 3).rotateY(0.1);
        double lift = load(keelless, new Quaterniond(), leeway).force().x()
                - load(ship, new Quaterniond(), leeway).force().x();
        double law = 0.5 * Hull.WATER_DENSITY * 9 * 6 * Math.TAU * 1.5 / 3.5 * 0.1;
        assertThat(Measured.report("its keel's lift over law", lift / law)).isCloseTo(1, within(0.2));
    }
}
