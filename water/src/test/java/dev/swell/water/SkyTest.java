package dev.swell.water;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.DoubleFunction;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The sky from noon to midnight, with no GPU. */
class SkyTest {
    private static final double STEP = Math.toRadians(0.01);

    private static List<Vector3fc> lights(Sky.Uniform sky) {
        return List.of(
                sky.sunlight(),
                sky.cloudlight(),
                sky.zenith(),
                sky.horizon(),
                sky.glow(),
                sky.moonlight(),
                sky.moonFace(),
                new Vector3f((float) sky.starlight()));
    }

    private static void assertNoJump(DoubleFunction<Sky> sky) {
        Sky.Uniform before = sky.apply(-Math.PI / 2).uniform(0);
        for (double elevation = -Math.PI / 2; elevation < Math.PI / 2; elevation += STEP) {
            Sky.Uniform now = sky.apply(elevation).uniform(0);
            double change = 0;
            for (int i = 0; i < lights(now).size(); i++) {
                change = Math.max(
                        change, lights(now).get(i).distance(lights(before).get(i)));
            }
            // Shadows may swing fast only while there is no light to cast them.
            double mostTurn = now.cloudlight().length() > 0 ? 0.001 : 0.06;
            boolean smooth = change < 0.012
                    && now.towardSun().distance(before.towardSun()) < mostTurn
                    && now.towardSun().y() > -0.2;
            assertThat(smooth).as("at %s degrees", Math.toDegrees(elevation)).isTrue();
            before = now;
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.75, 1})
    void nothingJumpsAsTheSunOrTheMoonGoesDown(double clouds) {
        assertNoJump(sun -> Sky.daylight(sun, 1, clouds));
        assertNoJump(sun -> Sky.daylight(sun, 1, clouds).moon(0.4, -2, 0.6));
        assertNoJump(moon -> Sky.daylight(-0.6, 1, clouds).moon(moon, -2, 1));
    }

    @Test
    void theMoonTakesOverAsTheLightThatCastsShadows() {
        Sky night = Sky.daylight(-0.5, 0, 0);
        assertThat(night.towardSun().distance(0, (float) Math.sin(0.5), (float) -Math.cos(0.5)))
                .isLessThan(1e-6f);
        assertThat(night.sunlight().z).isGreaterThan(night.sunlight().x).isBetween(0.1f, 0.3f);
        assertThat(night.moon(0.5, 1, 0.5).sunlight().z).isCloseTo(night.sunlight().z / 2, within(1e-6f));
        assertThat(night.moon(0.5, 1, 0).sunlight()).isEqualTo(new Vector3f());
        assertThat(night.moon(-0.1, 1, 1).sunlight()).isEqualTo(new Vector3f());
        assertThat(night.darkness()).isEqualTo(1);

        Sky day = Sky.daylight(0.5, 0, 0);
        assertThat(day.moon(1, 2, 1).sunlight()).isEqualTo(day.sunlight());
        assertThat(day.moon(1, 2, 1).towardSun()).isEqualTo(day.towardSun());
        assertThat(day.darkness()).isZero();
    }

    @Test
    void anAngleOrAFullnessOutOfRangeIsRefusedByName() {
        Sky night = Sky.daylight(-0.5, 0, 0);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Sky.daylight(-20, 0, 0))
                .withMessageContaining("the sun's elevation must be from -1.571 to 1.571 radians");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> night.moon(0, Double.NaN, 1))
                .withMessageContaining("the moon's bearing");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> night.moon(0, 0, 2))
                .withMessageContaining("fullness");
    }
}
