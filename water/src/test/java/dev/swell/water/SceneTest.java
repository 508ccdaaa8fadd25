package dev.swell.water;

import static dev.swell.water.Probe.GPU;
import static dev.swell.water.Shot.SIDE;
import static dev.swell.webgpu.TextureFormat.DEPTH32_FLOAT;
import static dev.swell.webgpu.TextureFormat.RGBA16_FLOAT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.swell.webgpu.Texture;
import dev.swell.webgpu.TextureDescriptor;
import dev.swell.webgpu.TextureFormat;
import dev.swell.webgpu.TextureUsage;
import dev.swell.webgpu.TextureViewDescriptor;
import dev.swell.webgpu.TextureViewDimension;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Water drawn into a raster scene. */
class SceneTest {
    private static final Waves BREEZE = new Waves(SeaState.wind(5));

    private static Matrix4d wall() {
        return new Matrix4d().translate(0, 1, 0).rotateX(Math.PI / 2).scale(2);
    }

    @Test
    void aWallIsMirroredAboveTheWaterlineAndFadesBelowIt() {
        var shot = new Shot();
        Water water = Probe.water(Probe.STILL);
        float[] empty = shot.draw(water, 0);
        shot.square = wall();
        float[] picture = shot.draw(water, 0);
        assertThat(picture[shot.at(0, 2, 0)]).isCloseTo(0.8f, within(0.001f));
        int mirrored = shot.at(0, -2, 0);
        assertThat(picture[mirrored]).isGreaterThan(empty[mirrored] + 0.02f);
        assertThat(picture[mirrored + 2]).isLessThan(empty[mirrored + 2]);

        shot.view.setLookAt(0, 8, 0, 0, 0, 0, 0, 0, 1);
        var reds = new double[3];
        for (int i = 0; i < reds.length; i++) {
            shot.square = new Matrix4d().translate(0, -1 - 2 * i, 0).scale(3);
            reds[i] = shot.draw(water, 0)[shot.at(0, 0, 0)];
        }
        assertThat(reds[0]).isLessThan(0.5).isGreaterThan(3 * reds[1]);
        assertThat(reds[1]).isGreaterThan(reds[2]);
    }

    @ParameterizedTest
    @CsvSource({"0,2", "0.7,2", "1.57,2", "3.14,2", "0,0.08"})
    void aWallOrAMastIsMirroredHoweverTheCameraIsRolled(double roll, double halfWidth) {
        var shot = new Shot();
        Water water = Probe.water(Probe.STILL);
        shot.view.rotateLocalZ(roll);
        float[] empty = shot.draw(water, 0);
        shot.square = new Matrix4d().translate(0, 2, 0).rotateX(Math.PI / 2).scale(halfWidth, 1, 2);
        float[] picture = shot.draw(water, 0);
        for (double y : new double[] {-0.7, -1.5, -2.5}) {
            assertThat(picture[shot.at(0, y, 0)]).as("at %s", y).isGreaterThan(empty[shot.at(0, y, 0)] + 0.01f);
            assertThat(picture[shot.at(halfWidth + 1, y, 0)]).isEqualTo(empty[shot.at(halfWidth + 1, y, 0)]);
        }
    }

    @Test
    void noPartOfAStormThatIsInThePictureIsLeftOutOfTheMesh() {
        var shot = new Shot();
        var storm = new Waves(SeaState.beaufort(11).choppiness(2));
        Water water = Probe.water(storm);
        shot.projection.setPerspective(0.8, 1, 0.1, 1e5, true);
        var random = new SplittableRandom(1);
        for (int i = 0; i < 20; i++) {
            double x = random.nextDouble(-500, 500);
            double y = storm.height(x, 0, 7) + 2 + Math.pow(4, random.nextDouble(4));
            // All of the picture is well below the horizon.
            shot.view
                    .rotationZ(random.nextDouble(7))
                    .rotateX(random.nextDouble(0.9, 1.5))
                    .rotateY(random.nextDouble(7))
                    .translate(-x, -y, 0);
            shot.draw(water, 7);
            assertThat(shot.depth.readFloats()).as("view %s", i).doesNotContain(1f);
        }
    }

    @Test
    void theDepthThatIsWrittenIsThatOfTheQueriedSurfaceEvenFarFromTheOrigin() {
        var shot = new Shot();
        var waves = new Waves(SeaState.wind(10));
        shot.view.setLookAt(1e5, 9, 1e5, 1e5 + 5, 0, 1e5, 0, 1, 0);
        shot.draw(Probe.water(waves), 1e6);
        float[] depths = shot.depth.readFloats();
        Matrix4d back = new Matrix4d(shot.projection).mul(shot.view).invert();
        var heights = new double[2][depths.length];
        for (int i = 0; i < depths.length; i++) {
            int row = i / SIDE;
            Vector3d point = back.transformProject(
                    new Vector3d((i % SIDE + 0.5) / SIDE * 2 - 1, 1 - (row + 0.5) / SIDE * 2, depths[i]));
            heights[0][i] = point.y;
            heights[1][i] = waves.height(point.x, point.z, 1e6);
        }
        double error = Measured.rmsDifference(heights[0], heights[1]) / waves.significantHeight(0);
        assertThat(Measured.report("mesh against queries, over Hs", error)).isLessThan(0.02);
    }

    @Test
    void surfIsDrawnAtItsQueriedHeightsAndIsWhiteWhereShadersSayItIs() {
        var shot = new Shot();
        var waves = new Waves(Coasts.SWELL, Coasts.BEACH);
        Water water = Probe.water(waves);
        shot.view.setLookAt(0, 35, -45, 0, 0, -45, 0.6, 0, 1);
        float[] picture = shot.draw(water, 40);
        float[] depths = shot.depth.readFloats();
        Matrix4d back = new Matrix4d(shot.projection).mul(shot.view).invert();
        var places = new double[2 * depths.length];
        var heights = new double[depths.length];
        var reds = new double[depths.length];
        for (int i = 0; i < depths.length; i++) {
            int row = i / SIDE;
            Vector3d point = back.transformProject(
                    new Vector3d((i % SIDE + 0.5) / SIDE * 2 - 1, 1 - (row + 0.5) / SIDE * 2, depths[i]));
            places[2 * i] = point.x;
            places[2 * i + 1] = point.z;
            heights[i] = point.y;
            reds[i] = picture[4 * i];
        }
        double error = Measured.rmsDifference(heights, waves.heights(places, 40)) / (4 * Measured.deviation(heights));
        assertThat(Measured.report("mesh against queries in the surf, over Hs", error))
                .isLessThan(0.1);
        Probe.update(water, 40);
        assertThat(Measured.report(
                        "likeness", Measured.correlation(reds, Probe.run(water, DrawnSurfaceTest.SEEN, -0.4, places))))
                .isGreaterThan(0.7);
    }

    @Test
    void multisamplingSrgbAndReversedDepthWithNoFarPlaneGiveTheSamePicture() {
        var plain = new Shot();
        var other = new Shot(TextureFormat.BGRA8_UNORM_SRGB, TextureFormat.DEPTH24_PLUS_STENCIL8, 4, true);
        other.projection.m22(0).m32(0.1);
        Water water = Probe.water(BREEZE);
        float[] light = plain.draw(water, 3);
        float[] shown = other.draw(water, 3);
        double error = 0;
        for (int i = 1; i < light.length; i += 4) {
            double x = light[i];
            error += Math.abs(Math.min(x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14), 1) - shown[i]);
        }
        assertThat(error / (SIDE * SIDE)).isLessThan(0.004);
        // The sea goes on past the far plane of 50 m, and is darker than the sky over it.
        assertThat(light[plain.at(0, 0, -150)]).isPositive().isLessThan(0.95f * light[plain.at(0, 8, -150)]);

        other.square = wall();
        assertThat(other.draw(water, 3)[other.at(0, 2, 0)]).isCloseTo(0.8f, within(0.01f));
    }

    @Test
    void aLidKeepsTheWaterOffAFloorBelowTheWaterline() {
        var shot = new Shot();
        var lid = new Shot();
        Water water = Probe.water(Probe.STILL);
        shot.view.setLookAt(0, 8, 0, 0, 0, 0, 0, 0, 1);
        shot.square = new Matrix4d().translate(0, -2, 0).scale(4);
        lid.view.set(shot.view);
        lid.square = new Matrix4d().translate(0, 0.5, 0);
        GPU.submit(lid::drawSquare);
        shot.extras = scene -> scene.mask(lid.depth);
        float[] picture = shot.draw(water, 0);
        assertThat(picture[shot.at(0, -2, 0)]).isCloseTo(0.8f, within(0.001f));
        assertThat(picture[shot.at(3, -2, 0)]).isLessThan(0.3f);
    }

    private static Sky cubeOf(float red, float green, float blue) {
        Texture cube = GPU.createTexture(new TextureDescriptor(1, 1, RGBA16_FLOAT).depthOrArrayLayers(6));
        var texels = new float[24];
        for (int i = 0; i < texels.length; i++) {
            texels[i] = new float[] {red, green, blue, 1}[i % 4];
        }
        cube.write(texels);
        var view = cube.createView(new TextureViewDescriptor().dimension(TextureViewDimension.CUBE));
        return Sky.cubeMap(view, new Vector3f(0, 1, 0), new Vector3f());
    }

    @Test
    void aCubeMapIsMirroredByFresnelsLawAndTheBackgroundIsLeftAlone() {
        var shot = new Shot();
        Water water = Probe.water(Probe.STILL);
        water.setSky(cubeOf(10, 0, 0));
        float[] picture = shot.draw(water, 0);
        assertThat(picture[shot.at(0, 5, 0)]).isZero();
        // Water mirrors 6% at 60 degrees from the vertical, and 35% at 80. It also sends 0.3% back from within.
        assertThat(picture[shot.at(0, 0, 10 - 3 * Math.tan(Math.PI / 3))]).isCloseTo(0.63f, within(0.06f));
        assertThat(picture[shot.at(0, 0, 10 - 3 * Math.tan(Math.toRadians(80)))])
                .isCloseTo(3.4f, within(0.5f));
    }

    @Test
    void fromBelowTheSkyIsSnellsWindow() {
        var shot = new Shot();
        Water water = Probe.water(Probe.STILL);
        water.setSky(cubeOf(1, 0, 0));
        shot.view.setLookAt(0, -1, 0, 0, 1, 0, 0, 0, 1);
        double halfView = Math.toRadians(55);
        shot.projection.setPerspective(2 * halfView, 1, 0.1, 50, true);
        float[] picture = shot.draw(water, 0);
        int inside = 0;
        for (int i = 0; i < picture.length; i += 4) {
            inside += picture[i] > 0.2 * picture[shot.at(0, 0, 0)] ? 1 : 0;
        }
        double radius = Math.sqrt(inside / Math.PI) / (SIDE / 2.0);
        assertThat(Measured.report("Snell's window", 2 * Math.toDegrees(Math.atan(radius * Math.tan(halfView)))))
                .isCloseTo(97, within(2.0));
    }

    @Test
    void aLensAtTheSurfaceHasAirAboveALineAndWaterBelowItWhicheverWayItsAxesGo() {
        var shot = new Shot();
        Water water = Probe.water(BREEZE);
        water.setSky(cubeOf(1, 0, 0));
        double y = BREEZE.height(0, -0.1, 2) + 0.01;
        shot.view.translation(0, -y, 0);
        for (int handedness = 0; handedness < 2; handedness++) {
            float[] picture = shot.draw(water, 2);
            // Only surface that is seen from above mirrors much red.
            double[] column = new double[SIDE];
            Arrays.setAll(column, row -> picture[4 * (row * SIDE + SIDE / 2)]);
            assertThat(Arrays.stream(column, SIDE / 2 - 8, SIDE / 2 + 12).max().orElseThrow())
                    .isGreaterThan(0.15);
            assertThat(Arrays.stream(column, 3 * SIDE / 4, SIDE).max().orElseThrow())
                    .isBetween(1e-4, 0.02);
            shot.projection.scale(-1, 1, 1);
        }
    }

    @Test
    void aLensNearTheSurfaceOfAGaleHasNoSpecks() {
        var shot = new Shot();
        var gale = new Waves(SeaState.beaufort(9).choppiness(2));
        Water water = Probe.water(gale);
        water.setSky(cubeOf(1, 1, 1));
        shot.projection.setPerspective(0.2, 1, 0.1, 50, true);
        for (int i = 0; i < 24; i++) {
            double seconds = 3.3 * i;
            double side = i % 2 == 0 ? 1 : -1;
            double y = gale.height(0, 8, seconds) + 0.15 * side;
            shot.view.setLookAt(0, y, 8, i - 12, y, 0, 0, 1, 0);
            float[] picture = shot.draw(water, seconds);
            // Red comes only from the air.
            for (int at = 4 * SIDE; at < picture.length - 4 * SIDE; at += 4) {
                float around = Math.min(
                        Math.min(picture[at - 4], picture[at + 4]),
                        Math.min(picture[at - 4 * SIDE], picture[at + 4 * SIDE]));
                assertThat(picture[at] == 0 || picture[at] >= 0.03 * around)
                        .as("view %s, pixel %s", i, at / 4)
                        .isTrue();
            }
        }
    }

    @Test
    void multisamplingKeepsARopeThatIsThinnerThanAPixelUnderWater() {
        var shot = new Shot(RGBA16_FLOAT, DEPTH32_FLOAT, 4, false);
        Water water = Probe.water(Probe.STILL);
        shot.view.setLookAt(0, -3, 2, 0, -3, 0, 0, 1, 0);
        float[] empty = shot.draw(water, 0);
        shot.square = new Matrix4d()
                .translate(0, -3, 0)
                .rotateZ(0.2)
                .rotateX(Math.PI / 2)
                .scale(0.006, 1, 2);
        float[] picture = shot.draw(water, 0);
        for (int row = 0; row < SIDE; row++) {
            double red = 0;
            for (int at = 4 * SIDE * row; at < 4 * SIDE * (row + 1); at += 4) {
                red += picture[at] - empty[at];
            }
            assertThat(red).as("row %s", row).isBetween(0.01, 0.15);
        }
    }

    @Test
    void twoViewsInOneSubmitEachHaveTheirOwnWakes() {
        Water water = Probe.water(Probe.STILL);
        var near = new Shot();
        var far = new Shot();
        far.view.translate(-300, 0, 0);
        float[] calm = near.draw(water, 1);
        water.wakes().drop(0, 0, 1, 0.5, 0.4);
        water.wakes().drop(302, 1, 1, 0.5, 0.4);
        water.wakes().drop(299, 2, 1, 0.5, 0.8);
        float[] farAlone = far.draw(water, 1);
        float[] nearAlone = near.draw(water, 1);
        assertThat(nearAlone).isNotEqualTo(calm);
        GPU.submit(commands -> {
            far.record(commands, water, 1);
            near.record(commands, water, 1);
        });
        assertThat(near.resolved.readFloats()).isEqualTo(nearAlone);
        assertThat(far.resolved.readFloats()).isEqualTo(farAlone);
    }

    @Test
    void theGlitterFarAwayDoesNotShimmer() {
        var shot = new Shot();
        Water water = Probe.water(new Waves(SeaState.wind(7)));
        water.setSky(Sky.daylight(0.15, Math.PI, 0));
        shot.view.setLookAt(0, 30, 0, 0, 0, -600, 0, 1, 0);
        shot.projection.setPerspective(0.09, 1, 1, 50, true);
        float[] first = shot.draw(water, 5);
        float[] second = shot.draw(water, 5 + 1.0 / 60);
        double change = 0;
        double light = 0;
        for (int i = 0; i < first.length; i += 4) {
            change += Math.abs(first[i] - second[i]);
            light += first[i];
        }
        assertThat(light / (SIDE * SIDE)).isGreaterThan(0.5);
        assertThat(change / light).isBetween(1e-4, 0.04);
    }

    @Test
    void aSteadyFrameCreatesNothing() {
        var shot = new Shot();
        Water water = Probe.water(BREEZE);
        Wakes.Trail hull = water.wakes().trail(1, 0.3, 3);
        long created = 0;
        for (int frame = 0; frame < 60; frame++) {
            created = frame == 40 ? GPU.objectsCreated() : created;
            water.wakes().drop(0, 0, 0.5, 0.1, frame / 20.0);
            water.wakes().drop(70, 0, 3, 0.1, frame / 20.0);
            hull.moveTo(frame / 10.0, 0, 1.5, frame / 20.0);
            shot.draw(water, frame / 20.0);
        }
        assertThat(GPU.objectsCreated()).isEqualTo(created);
    }

    @Test
    void aSceneThatCannotBeDrawnIsRefusedWithTheReason() {
        var shot = new Shot();
        Texture unreadable = GPU.createTexture(SIDE, SIDE, RGBA16_FLOAT, TextureUsage.RENDER_ATTACHMENT);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Scene(shot.view, shot.projection, unreadable, shot.depth))
                .withMessageContaining("TEXTURE_BINDING");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Scene(shot.view, shot.projection, shot.depth, shot.color))
                .withMessageContaining("colour texture cannot have the format DEPTH32_FLOAT");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Scene(shot.view, shot.projection, shot.color, shot.depth).mask(shot.depth))
                .withMessageContaining("a texture of its own");
        shot.projection.mul(shot.view);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> shot.draw(Probe.water(BREEZE), 0))
                .withMessageContaining("give the view apart");
        shot.projection.setOrtho(-1, 1, -1, 1, 0, 1, true);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> shot.draw(Probe.water(BREEZE), 0))
                .withMessageContaining("perspective");
    }
}
