package dev.swell.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.swell.effects.Effects;
import dev.swell.testing.Child;
import dev.swell.testing.TestGpu;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands that print, and the manners that all share. */
class CommandsTest {
    @Test
    void benchPrintsOneObject() {
        Child.Result result = Cli.run(
                "bench", "ripple", "--size", "64x48", "--count", 12, "--frames", 3, "--pipeline", "compute", "--json");
        assertThat(result.err()).isEmpty();
        JsonObject figures = JsonParser.parseString(result.out()).getAsJsonObject();
        assertThat(figures.get("adapter").getAsString())
                .isEqualTo(TestGpu.get().adapter().name());
        assertThat(figures.get("pipeline").getAsString()).isEqualTo("compute");
        assertThat(figures.get("count").getAsInt()).isEqualTo(12);
        assertThat(figures.get("gpu_ms").getAsDouble())
                .isPositive()
                .isLessThanOrEqualTo(figures.get("wall_ms").getAsDouble());
    }

    @Test
    void benchSaysWhenAnEffectDrawsNoRipples() {
        Child.Result result = Cli.run("bench", "ocean", "--size", "8x8", "--count", 5, "--frames", 1);
        assertThat(result.status()).isZero();
        assertThat(result.err()).contains("ocean draws no ripples", "--count");
    }

    @Test
    void listNamesEachEffectAndItsParameters() {
        assertThat(Cli.run("list").out().lines().filter(line -> !line.startsWith(" ")))
                .map(line -> line.substring(0, line.indexOf(' ')))
                .containsExactlyElementsOf(Effects.names());
        assertThat(Cli.run("list", "ripple").out())
                .containsPattern("frequency=70 +1\\.\\.300")
                .containsPattern("method=auto +auto\\|direct\\|grid");
    }

    @Test
    void infoNamesTheAdapterInUse() {
        Child.Result result = Cli.run("info");
        assertThat(result.status()).isZero();
        assertThat(result.out())
                .contains("27.0.4.0", "in use   " + TestGpu.get().adapter().name());
    }

    @Test
    void bashCompletesCommandsEffectsAndOptions(@TempDir Path folder) throws IOException {
        Path script = Files.writeString(
                folder.resolve("swell.bash"), Cli.run("completion").out());
        Child.Result offered = Child.run(new ProcessBuilder("bash", "-c", """
                . "$0"
                for COMP_LINE in 'swell rend' 'swell render oce' 'swell render sea --pipe'; do
                  read -ra COMP_WORDS <<<"$COMP_LINE"
                  COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                  _complete_swell
                  echo ${COMPREPLY[*]}
                done""", script.toString()));
        assertThat(offered.out().lines()).containsExactly("render", "ocean", "--pipeline");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            rendr                                | 2 | Did you mean: swell render
            bench                                | 2 | EFFECT
            sea                                  | 2 | 'swell run sea'
            --render-scale 1                     | 2 | 'swell run sea --render-scale 1'
            bench photo.JPG                      | 2 | --image
            bench ripple --image a.png b.png     | 2 | --image before each file
            run ripple --image a.png b.png       | 2 | needs its option
            bench ocaen                          | 2 | ocean
            bench no/such.wgsl                   | 1 | no/such.wgsl
            bench ripple --colour red            | 2 | --colour
            bench ripple --size 0x10             | 2 | width
            bench ripple --size big              | 2 | 1280x720
            bench ripple --size 40000x1          | 1 | 16384
            bench ripple --time NaN              | 2 | --time
            bench ripple --mouse 3               | 2 | 640,360
            bench ripple --count 1048577         | 2 | 1048576
            bench ripple --rain --count -1       | 2 | 1048576
            bench ripple --rain --set speed=0 --set decay=0 | 2 | do not die
            bench ripple --count -1              | 2 | -1
            bench ripple --frames 0              | 2 | --frames
            bench ripple --set frequncy=3        | 2 | frequency
            bench ripple --set method=fast       | 2 | direct
            bench ripple --set frequency         | 2 | NAME=VALUE
            bench ripple --pipeline quick        | 2 | COMPUTE
            bench ripple --adapter Voodoo        | 1 | llvmpipe
            bench ripple --image no/such.png     | 1 | no/such.png
            bench ripple --ripples no/such.csv   | 1 | no/such.csv
            """)
    void aMistakeGetsAShortMessageThatNamesIt(String command, int status, String named) {
        Child.Result result = Cli.run((Object[]) command.split(" ", -1));
        assertThat(result.status()).as(result.err()).isEqualTo(status);
        assertThat(result.out()).isEmpty();
        assertThat(result.err())
                .startsWith("swell: ")
                .contains(named)
                .doesNotContain("Exception", "internal error")
                .hasSizeLessThan(400);
    }

    @Test
    void onlyVerboseShowsAStackTrace() {
        assertThat(Cli.run("bench", "no/such.wgsl", "--verbose").err()).contains("\tat dev.swell.");
        assertThat(Cli.run("bench", "no/such.wgsl").err()).hasLineCount(1);
    }
}
