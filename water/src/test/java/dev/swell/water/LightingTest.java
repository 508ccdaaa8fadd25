package dev.swell.water;

import static dev.swell.water.Probe.GPU;
import static dev.swell.water.Shot.SIDE;
import static dev.swell.webgpu.TextureFormat.DEPTH32_FLOAT;
import static dev.swell.webgpu.TextureFormat.RGBA16_FLOAT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.swell.webgpu.DepthStencilAttachment;
import dev.swell.webgpu.RenderPassDescriptor;
import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureDescriptor;
import dev.swell.webgpu.TextureViewDescriptor;
import dev.swell.webgpu.TextureViewDimension;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Shadows, lamps, night and dry hulls in a raster scene. Each test uses one of few sets of these, as each set compiles. */
class LightingTest {
    private static final Waves BREEZE = new Waves(SeaState.wind(4).fetch(3000));
    private static final Sky MOONLESS = Sky.daylight(-0.6, 0, 0).moon(0, 0, 0);
    private static final Lamp OFF = Lamp.at(0, 1, 0, new Vector3f());
    private static final Vector3f RED = new Vector3f(30, 0, 0);

    /** Returns the mean of one colour in a square of pixels. */
    private static double around(float[] picture, int at, int half) {
        double sum = 0;
        for (int row = -half; row <= half; row++) {
            for (int column = -half; column <= half; column++) {
                sum += picture[at + 4 * (row * SIDE + column)];
            }
        }
        return sum / ((2 * half + 1) * (2 * half + 1));
    }

    private static double mean(float[] picture) {
        return IntStream.range(0, picture.length)
                .filter(i -> i % 4 != 3)
                .mapToDouble(i -> picture[i])
                .average()
                .orElseThrow();
    }

    /** Returns the mean difference of two pictures, as a share of their light. */
    private static double difference(float[] one, float[] other) {
        var gaps = new float[one.length];
        for (int i = 0; i < gaps.length; i++) {
            gaps[i] = Math.abs(one[i] - other[i]);
        }
        return mean(gaps) / mean(one);
    }

    /** Returns a shot from 12 m over a place, straight down, and gives it the shadow of an awning over its half at +x. */
    private static Shot underAwning(Water water, double x, double near, double far) {
        var light = new Shot(RGBA16_FLOAT, DEPTH32_FLOAT, 1, near > far);
        Vector3d sun = new Vector3d(water.sky().towardSun());
        light.view.setLookAt(new Vector3d(x, 0, 0).fma(30, sun), new Vector3d(x, 0, 0), new Vector3d(0, 0, 1));
        light.projection.setOrtho(-10, 10, -10, 10, near, far, true);
        light.square = new Matrix4d()
                .translation(new Vector3d(x + 20, 0, 0).fma(10, sun))
                .scale(20);
        GPU.submit(light::drawSquare);
        var shot = new Shot();
        shot.view.setLookAt(x, 12, 0, x, 0, 0, 0, 0, 1);
        shot.extras = scene -> scene.shadow(light.depth, new Matrix4d(light.projection).mul(light.view));
        return shot;
    }

    @Test
    void aShadowPutsOutTheGlitterAndDarkensTheWaterWhereverItsPlanesAreAndFarFromTheOrigin() {
        Water water = Probe.water(BREEZE);
        water.setSky(Sky.daylight(1.5, 0, 0));
        // The usual depth, a reversed one, and a far plane that stops short of the water.
        for (double[] each : new double[][] {{0, 1, 60}, {0, 60, 1}, {1e6, 1, 25}}) {
            double x = each[0];
            Shot shot = underAwning(water, x, each[1], each[2]);
            float[] shaded = shot.draw(water, 3);
            shot.extras = scene -> scene;
            float[] lit = shot.draw(water, 3);
            int under = shot.at(x + 2.5, 0, 0);
            int beside = shot.at(x - 3, 0, 0);
            assertThat(around(shaded, under, 12)).as("red").isLessThan(0.1 * around(lit, under, 12));
            assertThat(shaded[shot.at(x + 6, 0, 6) + 1] / lit[shot.at(x + 6, 0, 6) + 1])
                    .as("green")
                    .isBetween(0.2f, 0.6f);
            assertThat(around(shaded, beside, 12)).isCloseTo(around(lit, beside, 12), within(1e-4));
        }
    }

    @Test
    void foamInAShadowIsLitByTheSkyAlone() {
        Water water = Probe.water(new Waves(SeaState.beaufort(10).fetch(3000)));
        water.setSky(Sky.daylight(0.7, 0, 0));
        Shot shot = underAwning(water, 0, 1, 60);
        double[] reds = new double[2];
        for (int seconds = 0; seconds < 3; seconds++) {
            var shadow = shot.extras;
            float[] shaded = shot.draw(water, seconds);
            shot.extras = scene -> scene;
            float[] lit = shot.draw(water, seconds);
            shot.extras = shadow;
            for (int at = 0; at < lit.length; at += 4) {
                // Only foam is still pale in the shade.
                if (at / 4 % SIDE < SIDE / 3 && shaded[at] > 0.08) {
                    reds[0] += shaded[at];
                    reds[1] += lit[at];
                }
            }
        }
        assertThat(reds[1]).isGreaterThan(5);
        assertThat(reds[0] / reds[1]).isBetween(0.1, 0.45);
    }

    @Test
    void eachPlaceIsShadedByTheFirstCascadeThatHoldsIt() {
        Water water = Probe.water(Probe.STILL);
        water.setSky(Sky.daylight(1, 0, 0));
        Texture map = GPU.createTexture(new TextureDescriptor(32, 32, DEPTH32_FLOAT).depthOrArrayLayers(2));
        // The first is empty, and all of the second is in shadow.
        for (int layer = 0; layer < 2; layer++) {
            var view = map.createView(new TextureViewDescriptor()
                    .dimension(TextureViewDimension.D2)
                    .arrayLayers(layer, 1));
            var cleared =
                    new RenderPassDescriptor().depthStencil(new DepthStencilAttachment(view).clearDepth(1 - layer));
            GPU.submit(commands -> commands.renderPass(cleared, _ -> {}));
        }
        var shot = new Shot();
        shot.view.setLookAt(0, 20, 0, 0, 0, 0, 0, 0, 1);
        float[] lit = shot.draw(water, 0);
        var light = new Matrix4d().lookAlong(new Vector3d(water.sky().towardSun()).negate(), new Vector3d(0, 1, 0));
        shot.extras = scene -> scene.shadow(
                map,
                new Matrix4d().orthoSymmetric(4, 4, -20, 20, true).mul(light),
                new Matrix4d().orthoSymmetric(14, 14, -20, 20, true).mul(light));
        float[] shaded = shot.draw(water, 0);
        double[] shares = IntStream.of(0, 4, 9)
                .map(x -> shot.at(x, 0, 0) + 1)
                .mapToDouble(green -> shaded[green] / lit[green])
                .toArray();
        assertThat(shares).containsExactly(new double[] {1, 0.45, 1}, within(0.1));
    }

    @Test
    void aLampsReflectionRunsFromItsFootToTheEyeAndABeamLightsOnlyWhereItPoints() {
        Water water = Probe.water(BREEZE);
        water.setSky(MOONLESS);
        var shot = new Shot();
        Lamp lamp = Lamp.at(0, 3, -30, RED).halo(0);
        water.setLamps(List.of(lamp));
        float[] picture = shot.draw(water, 3);
        for (double z : new double[] {-10, 0, 3}) {
            int on = shot.at(0, 0, z);
            assertThat(around(picture, on, 3)).as("at %s", z).isGreaterThan(5 * around(picture, on + 4 * 25, 3));
        }
        int streak = shot.at(0, 0, 0);
        water.setLamps(List.of(lamp.spot(new Vector3d(0, 0, 2), 0.6)));
        assertThat(around(shot.draw(water, 3), streak, 3)).isCloseTo(around(picture, streak, 3), within(1e-3));
        water.setLamps(List.of(lamp.spot(new Vector3d(1, 0, 0), 0.6)));
        assertThat(around(shot.draw(water, 3), streak, 3)).isLessThan(0.1 * around(picture, streak, 3));
    }

    @Test
    void eachOf32LampsIsMirroredWhereTheLawOfReflectionPutsItFarFromTheOrigin() {
        Water water = Probe.water(Probe.STILL);
        water.setSky(MOONLESS);
        var shot = new Shot();
        double far = 1e6;
        shot.view.setLookAt(far, 20, 0, far, 0, 0, 0, 0, 1);
        List<Vector3d> places = IntStream.range(0, 32)
                .mapToObj(i -> new Vector3d(far + 3 * (i % 8) - 10.5, 8, 6 * Math.floorDiv(i, 8) - 9))
                .toList();
        water.setLamps(places.stream()
                .map(at -> Lamp.at(at.x, at.y, at.z, RED).halo(0))
                .toList());
        float[] picture = shot.draw(water, 0);
        for (Vector3d at : places) {
            assertThat(picture[shot.at(at.x, -at.y, at.z)])
                    .isGreaterThan(3 * picture[shot.at(at.x + 1.5, -at.y, at.z + 3)]);
        }
    }

    @Test
    void aWallHidesALampsHaloAndItsReflectionAndASunkenLampGlows() {
        Water water = Probe.water(BREEZE);
        water.setSky(MOONLESS);
        var shot = new Shot();
        Lamp green = Lamp.at(0, 3, -30, new Vector3f(0, 200, 0));
        water.setLamps(List.of(green));
        float[] open = shot.draw(water, 3);
        int halo = shot.at(1, 4, -30) + 1;
        int streak = shot.at(0, 0, 3) + 1;
        assertThat(open[halo]).isGreaterThan(open[shot.at(15, 4, -30) + 1] + 0.05f);
        shot.square = new Matrix4d().translate(0, 2, 0).rotateX(Math.PI / 2).scale(4);
        float[] walled = shot.draw(water, 3);
        assertThat(walled[halo]).isZero();
        assertThat(around(walled, streak, 3)).isLessThan(0.2 * around(open, streak, 3));

        shot.square = null;
        for (double y : new double[] {5, -3}) {
            shot.view.setLookAt(0, y, 5, 0, -2, 0, 0, 1, 0);
            water.setLamps(List.of(OFF));
            double dark = around(shot.draw(water, 3), shot.at(0, -2, 0) + 1, 5);
            water.setLamps(List.of(Lamp.at(0, -2, 0, new Vector3f(10))));
            assertThat(around(shot.draw(water, 3), shot.at(0, -2, 0) + 1, 5)).isGreaterThan(10 * dark);
        }
    }

    @Test
    void aBeamShowsInTheHazeOnlyWhereItGoes() {
        Water water = Probe.water(Probe.STILL);
        water.setSky(Sky.daylight(-0.6, 0, 1));
        var shot = new Shot();
        water.setLamps(List.of(OFF));
        float[] dark = shot.draw(water, 0);
        water.setLamps(List.of(Lamp.at(0, 12, -60, new Vector3f(1e4f, 0, 0)).spot(new Vector3d(1, 0, 0), 0.2)));
        float[] lit = shot.draw(water, 0);
        float near = lit[shot.at(10, 12, -60)] - dark[shot.at(10, 12, -60)];
        float far = lit[shot.at(30, 12, -60)] - dark[shot.at(30, 12, -60)];
        assertThat(near / far).isCloseTo(3, within(0.6f));
        for (int at : new int[] {shot.at(-10, 12, -60), shot.at(10, 17, -60), shot.at(0, 25, -60)}) {
            assertThat(lit[at]).isEqualTo(dark[at]);
        }
        // From inside it, a narrow beam is drawn on other triangles than a wide one, and is as bright near its lamp.
        var glows = new double[2];
        for (int i = 0; i < 2; i++) {
            water.setLamps(List.of(
                    Lamp.at(0, 12, -60, new Vector3f(1e4f, 0, 0)).spot(new Vector3d(0, 0, 1), 0.79 + 0.01 * i)));
            glows[i] = around(shot.draw(water, 0), shot.at(0, 12, -60), 8);
        }
        assertThat(glows[0]).isGreaterThan(0.1).isCloseTo(glows[1], within(0.04 * glows[1]));
    }

    @Test
    void aDayIsTheSameWithTheNightsCodeInItAndTheSunSetsWithNoJump() {
        Water water = Probe.water(BREEZE);
        var shot = new Shot();
        water.setSky(Sky.daylight(0.2, 3, 0.4));
        float[] plain = shot.draw(water, 3);
        water.setLamps(List.of(OFF));
        assertThat(difference(plain, shot.draw(water, 3))).isLessThan(1e-4);

        water.setLamps(List.of());
        // Each is where a part of the light begins or ends.
        for (double degrees : new double[] {0, -1, -2.87, -5, -6, -7, -13}) {
            water.setSky(Sky.daylight(Math.toRadians(degrees + 0.005), 3, 0.4));
            float[] before = shot.draw(water, 3);
            water.setSky(Sky.daylight(Math.toRadians(degrees - 0.005), 3, 0.4));
            assertThat(difference(before, shot.draw(water, 3)))
                    .as("at %s", degrees)
                    .isLessThan(0.006);
        }
    }

    @Test
    void theMoonShowsItsPhaseAndLaysAPathAndCloudHidesTheStars() {
        Water water = Probe.water(BREEZE);
        var shot = new Shot();
        Sky night = Sky.daylight(-0.6, Math.PI / 2, 0);
        water.setSky(night.moon(0.25, Math.PI, 1));
        float[] picture = shot.draw(water, 3);
        int path = shot.at(0, 0, -2) + 1;
        assertThat(around(picture, path, 4)).isGreaterThan(5 * around(picture, path + 4 * 30, 4));

        shot.view.identity().lookAlong(new Vector3d(water.sky().towardSun()), new Vector3d(0, 1, 0));
        shot.view.translate(0, -3, 0);
        shot.projection.setPerspective(0.04, 1, 0.1, 50, true);
        long full = brighterThan(shot.draw(water, 3), 0.35);
        for (double fullness : new double[] {0.25, 0.5}) {
            water.setSky(night.moon(0.25, Math.PI, fullness));
            picture = shot.draw(water, 3);
            assertThat((double) brighterThan(picture, 0.35) / full).isCloseTo(fullness, within(0.05));
            int middle = 4 * (SIDE * SIDE / 2 + SIDE / 2);
            assertThat(picture[middle + 4 * 30]).as("toward the sun").isGreaterThan(5 * picture[middle - 4 * 30]);
        }

        shot.view.setLookAt(0, 3, 0, 0, 9, 0, 0, 0, 1);
        shot.projection.setPerspective(0.3, 1, 0.1, 50, true);
        water.setSky(MOONLESS);
        assertThat(brighterThan(shot.draw(water, 3), 0.04)).isBetween(3L, 100L);
        water.setSky(Sky.daylight(-0.6, 0, 1).moon(0, 0, 0));
        assertThat(brighterThan(shot.draw(water, 3), 0.04)).isZero();
    }

    private static long brighterThan(float[] picture, double green) {
        return IntStream.range(0, SIDE * SIDE)
                .filter(pixel -> picture[4 * pixel + 1] > green)
                .count();
    }

    @Test
    void aHullIsDryFromAboveAndFromInsideAndItsWindowsShowTheSea() {
        Water water = Probe.water(Probe.STILL);
        var shot = new Shot();
        // Its origin is at its keel. It is 4 m wide and long, from 2 m under the water to 1 m over it.
        Hull hull = Hull.box(4, 3, 4).about(new Vector3d(0, -1.5, 0));
        Matrix4d afloat = new Matrix4d().translation(1e5, -2, 0);
        Matrix4d floor = new Matrix4d(afloat).scale(2);
        Matrix4d wall =
                new Matrix4d(afloat).translate(0, 1.5, -2).rotateX(Math.PI / 2).scale(1, 1, 1.5);
        shot.extras = scene -> scene.keepDry(hull, afloat).keepDry(hull, new Matrix4d(afloat).translate(30, 0, 0));

        shot.square = new Matrix4d(floor).scale(3);
        shot.view.setLookAt(1e5, 8, 0, 1e5, 0, 0, 0, 0, 1);
        float[] picture = shot.draw(water, 0);
        assertThat(picture[shot.at(1e5 + 1.8, 0, 0)]).isCloseTo(0.8f, within(0.001f));
        assertThat(picture[shot.at(1e5 + 2.2, 0, 0)]).isLessThan(0.3f);

        // A kayak's paddler has the lens so near the water that each pixel must find its own side.
        var boats = shot.extras;
        shot.extras = scene -> scene.keepDry(hull, new Matrix4d(afloat).translate(0, -0.95, 0));
        shot.view.setLookAt(1e5, 0.2, 0, 1e5, 0, 0, 0, 0, 1);
        assertThat(shot.draw(water, 0)[shot.at(1e5, 0, 0)]).isCloseTo(0.8f, within(0.001f));
        shot.extras = boats;

        // The wall covers the middle of one side, and the rest is window.
        shot.square = wall;
        for (double y : new double[] {0.5, 0.01, -1}) {
            shot.view.setLookAt(1e5, y, 1.95, 1e5, -0.5, -2, 0, 1, 0);
            picture = shot.draw(water, 0);
            for (double up : new double[] {-1.8, -0.3, 0.3, 0.9}) {
                assertThat(picture[shot.at(1e5, up, -2)]).as("from %s", y).isCloseTo(0.8f, within(0.001f));
            }
            int sea = shot.at(1e5 + 1.5, -1.2, -2);
            int air = shot.at(1e5 + 1.5, 0.8, -2);
            assertThat(picture[sea + 2])
                    .as("from %s", y)
                    .isGreaterThan(10 * picture[sea])
                    .isGreaterThan(0.01f);
            assertThat(picture[air]).as("from %s", y).isGreaterThan(0.03f);
        }
        shot.extras = scene -> scene;
        assertThat(shot.draw(water, 0)[shot.at(1e5, -0.3, -2)]).isLessThan(0.4f);
    }

    @Test
    void anUpdateAheadOfTheSceneIsNotRepeatedUnlessItIsOutOfDate() {
        Water water = Probe.water(BREEZE);
        var shot = new Shot();
        float[] alone = shot.draw(water, 3);
        GPU.submit(commands -> water.update(commands, shot.scene(), 3.1));
        assertThat(shot.draw(water, 3)).as("of another time").isEqualTo(alone);
        GPU.submit(commands -> {
            water.update(commands, shot.scene(), 3);
            water.update(commands, 3, 50, 0);
        });
        assertThat(shot.draw(water, 3)).as("overwritten").isEqualTo(alone);
        Probe.update(water, 9);
        assertRefused(
                () -> GPU.submit(commands -> {
                    water.update(commands, shot.scene(), 3);
                    throw new IllegalArgumentException("mine");
                }),
                "mine");
        assertThat(shot.draw(water, 3)).as("never submitted").isEqualTo(alone);

        GPU.submit(commands -> water.update(commands, shot.scene(), 3));
        water.wakes().drop(0, 0, 2, 0.5, 2.5);
        assertThat(shot.draw(water, 3)).as("from before a drop").isEqualTo(alone);
        assertThat(shot.draw(water, 3)).isNotEqualTo(alone);
    }

    @Test
    void whatCannotLightTheWaterIsRefusedWithTheReason() {
        Water water = Probe.water(BREEZE);
        var shot = new Shot();
        Texture map = new Shot().depth;
        var sun = new Matrix4d();
        assertRefused(() -> water.setLamps(Collections.nCopies(33, OFF)), "count of lamps must be from 0 to 32");
        assertRefused(() -> Lamp.at(Double.NaN, 0, 0, RED), "a lamp's x");
        assertRefused(() -> Lamp.at(0, 0, 0, new Vector3f(-1)), "a lamp's light");
        assertRefused(() -> OFF.spot(new Vector3d(), 1), "beam's direction");
        assertRefused(() -> OFF.spot(new Vector3d(1), 30), "half-angle");
        assertRefused(() -> shot.scene().shadow(shot.color, sun), "shadow texture cannot have the format");
        assertRefused(() -> shot.scene().shadow(shot.depth, sun), "a texture of its own");
        assertRefused(() -> shot.scene().shadow(map), "count of a shadow's matrices");
        assertRefused(() -> shot.scene().shadow(map, sun, sun), "a matrix for each");
        assertRefused(() -> shot.scene().shadow(map, shot.projection), "orthographic");
        assertRefused(() -> shot.scene().keepDry(Hull.box(1, 1, 1), new Matrix4d().scale(0)), "a hull's transform");
    }

    private static void assertRefused(Runnable call, String reason) {
        assertThatIllegalArgumentException().isThrownBy(call::run).withMessageContaining(reason);
    }
}
