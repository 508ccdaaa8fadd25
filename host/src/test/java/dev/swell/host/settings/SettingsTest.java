package dev.swell.host.settings;

import static dev.swell.host.internal.access.SettingsAccess.PARAMETERS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.swell.SwellException;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
    private static final Settings SETTINGS = Settings.defaults(Stream.of(
                    "speed: f32 = 0.5 in -1e9..1e9",
                    "count: i32 = 1 in 0..9",
                    "tint: color = #000000",
                    "foam: bool = true",
                    "noise: choice = stable in stable | classic")
            .map(declaration -> Parameter.declare(declaration, ""))
            .toList());

    @ParameterizedTest
    @CsvSource({
        "speed,.25,0.25",
        "speed,+1e-3,0.001",
        "speed,' 2. ',2",
        "speed,-0,0",
        "count,3.0,3",
        "tint,9BF0E2,#9bf0e2",
        "foam,Off,false",
        "noise,Classic,classic"
    })
    void readsWhatPeopleType(String name, String typed, String meant) {
        assertThat(SETTINGS.with(name, typed).text(name)).isEqualTo(meant);
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {
                "speed,NaN,NaN",
                "speed,1e999,finite",
                "speed,\"0,5\",such as 0.5",
                "speed,1f,1f",
                "speed,\"\",finite",
                "count,1.5,whole",
                "count,10,from 0 to 9",
                "tint,red,#9bf0e2",
                "noise,clasic,did you mean 'classic'",
                "noise,tsbael,did you mean 'stable'",
                "sped,1,did you mean 'speed'"
            })
    void namesWhatIsWrong(String name, String typed, String message) {
        assertThatThrownBy(() -> SETTINGS.with(name, typed))
                .isInstanceOf(SwellException.class)
                .hasMessageContaining(message);
    }

    private static Settings declare(String... declarations) {
        return Settings.defaults(
                Stream.of(declarations).map(each -> Parameter.declare(each, "")).toList());
    }

    @Test
    void aPresetSetsItsParametersAndALaterValueOverridesIt() {
        Settings calm =
                declare("preset: choice = calm in calm|gale", "wind: f32 = 1|9 in 0..9", "sun: f32 = 3 in 0..9");
        Settings gale = calm.with("wind", 5).with("sun", 4).with("preset", "gale");
        assertThat(gale.number("wind")).isEqualTo(9);
        assertThat(gale.changes()).containsExactly(entry("preset", "gale"), entry("sun", "4"));
        // The first preset's value is a change under another.
        assertThat(PARAMETERS.withSuitable(calm, gale.with("wind", 1).changes()).number("wind"))
                .isEqualTo(1);
    }

    @Test
    void aPresetSetsABoolToo() {
        Settings calm = declare("preset: choice = calm in calm|gale", "spray: bool = false|true");
        assertThat(calm.text("spray")).isEqualTo("false");
        assertThat(calm.with("preset", "gale").text("spray")).isEqualTo("true");
    }

    @ParameterizedTest
    @ValueSource(strings = {"mood: choice = a in a|b", "preset: choice = a in a|b|c", "preset: choice = b in a|b"})
    void severalDefaultsNeedAPresetThatFits(String first) {
        assertThatThrownBy(() -> declare(first, "wind: f32 = 1|9 in 0..9")).hasMessageContaining("wind has 2 defaults");
    }

    @Test
    void aNumberFromJavaMeansWhatItSays() {
        assertThat(SETTINGS.with("tint", 0x0280ff).text("tint")).isEqualTo("#0280ff");
        assertThat(SETTINGS.with("speed", 0.1f).text("speed")).isEqualTo("0.1");
        assertThat(SETTINGS.with("count", 3).text("count")).isEqualTo("3");
        assertThatThrownBy(() -> SETTINGS.with("tint", 0xff0280ff)).hasMessageContaining("must be a colour");
        assertThatThrownBy(() -> SETTINGS.with("tint", 0.5)).hasMessageContaining("must be a colour");
        assertThatThrownBy(() -> SETTINGS.with("noise", 1)).hasMessageContaining("classic");
    }

    @Test
    void everyValueSurvivesBeingWrittenAndRead() {
        Random random = new Random(5);
        for (int i = 0; i < 2000; i++) {
            double value = random.nextGaussian() * Math.pow(10, random.nextInt(-12, 8));
            Settings set = SETTINGS.with("speed", Double.toString(value));
            assertThat(PARAMETERS.withSuitable(SETTINGS, set.changes()).number("speed"))
                    .isEqualTo(value);
        }
    }
}
