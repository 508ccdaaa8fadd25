package dev.swell.window.internal.panel;

import static dev.swell.host.internal.access.SettingsAccess.PARAMETERS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.swell.effects.Effects;
import dev.swell.host.settings.Parameter;
import dev.swell.host.settings.Settings;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SliderTest {
    @Test
    void everyPositionGivesAValueInRangeAndNoneGoesBack() {
        Stream<Settings> odd = Stream.of(
                        "a: f32 = 0 in 0..0",
                        "a: f32 = -2 in -3..-1",
                        "a: f32 = 1e-30 in 0..1e30",
                        "a: f32 = 1 in 1e-30..1e30",
                        "a: f32 = 0.1 in 0..0.99999",
                        "a: i32 = 1 in 0.5..3.5")
                .map(declaration -> PARAMETERS.defaults(List.of(PARAMETERS.declare(declaration, ""))));
        Stream<Settings> builtIn =
                Effects.names().stream().map(name -> Effects.load(name).settings());
        Stream.concat(odd, builtIn)
                .forEach(settings -> settings.parameters().stream()
                        .filter(parameter ->
                                parameter.kind() == Parameter.Kind.F32 || parameter.kind() == Parameter.Kind.I32)
                        .forEach(parameter -> assertRisesWithinRange(settings, parameter)));
    }

    private static void assertRisesWithinRange(Settings settings, Parameter parameter) {
        double last = parameter.min();
        for (int pixel = -5; pixel <= 205; pixel++) {
            double value = settings.with(parameter.name(), Slider.value(parameter, pixel / 200.0))
                    .number(parameter.name());
            assertThat(value).as(parameter.name()).isBetween(last, parameter.max());
            assertThat(Slider.position(parameter, value)).isBetween(0.0, 1.0);
            last = value;
        }
    }

    @Test
    void aSmallDefaultInAWideRangeIsWithinReach() {
        Parameter intensity = PARAMETERS.declare("intensity: f32 = 8 in 0..1000", "");
        assertThat(Slider.position(intensity, 8)).isCloseTo(0.25, within(1e-9));
        assertThat(Stream.of(0.0, 0.25, 0.255, 1.0).map(at -> Slider.value(intensity, at)))
                .containsExactly("0", "8", "8.57", "1000");
    }
}
