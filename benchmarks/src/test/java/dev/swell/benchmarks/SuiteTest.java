package dev.swell.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SuiteTest {
    private final StringWriter messages = new StringWriter();

    private int bench(Object... arguments) {
        return Main.commandLine()
                .setOut(new PrintWriter(messages, true))
                .setErr(new PrintWriter(messages, true))
                .execute(Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
    }

    @Test
    void aRunWritesItsThreeFilesAndIsNeverOverwritten(@TempDir Path folder) throws IOException {
        Object[] run = {"--only", "ocean", "--size", "16x16", "--pipeline", "render", "-o", folder};
        assertThat(bench(run)).as("%s", messages).isZero();
        String number = "\\d[\\d.E-]*";
        assertThat(Files.readAllLines(folder.resolve("results.csv")))
                .anyMatch(row -> row.matches("ocean,0,16,16,render(," + number + "){5},\"?llvmpipe.*"));
        assertThat(folder.resolve("report.html")).content().contains("Mpixel/s", "GB/s", " processors, ");
        assertThat(messages.toString()).contains("[  1/");

        String json = Files.readString(folder.resolve("results.json"));
        assertThat(bench(run)).isEqualTo(1);
        assertThat(bench("compare", folder, folder, "-o", folder.resolve("results.json")))
                .isEqualTo(2);
        assertThat(folder.resolve("results.json")).hasContent(json);
        assertThat(bench("compare", folder, folder, "-o", folder.resolve("two.html")))
                .isZero();
        assertThat(folder.resolve("two.html")).content().contains("Side by side");
        assertThat(bench("compare", folder)).isEqualTo(2);

        // As if the run had been stopped, and a page of the user's had taken the name.
        Files.delete(folder.resolve("results.csv"));
        Files.writeString(folder.resolve("report.html"), "mine");
        assertThat(bench("report", folder)).isZero();
        assertThat(folder.resolve("report.html")).hasContent("mine");
        assertThat(folder.resolve("report-2.html")).content().contains("Mpixel/s");
        assertThat(folder.resolve("results.csv")).isNotEmptyFile();
    }

    @Test
    void aPartWithoutItsOptionGetsAHint() {
        assertThat(bench("ripple")).isEqualTo(2);
        assertThat(messages.toString()).contains("--only ripple");
    }

    @Test
    void eachCurveHasEveryCountAndEachSceneLoads() {
        List<Case> cases = new Suite(
                        EnumSet.allOf(Suite.Part.class),
                        List.of("8x8"),
                        List.of("render"),
                        List.of("render", "compute"))
                .cases(false);
        for (String scene : List.of("ripple method=direct", "ripple method=auto", "wake", "sea")) {
            assertThat(cases)
                    .filteredOn(each -> each.curve().equals(List.of(scene, "8x8", "render")))
                    .map(Case::count)
                    .containsExactly(0, 1, 12, 64, 256, 1024, 4096, 65_536);
        }
        assertThat(cases.stream().map(Case::scene).distinct())
                .doesNotContain("original")
                .allSatisfy(scene -> Scenes.load(scene)
                        .settings()
                        .changes()
                        .forEach((name, value) -> assertThat(scene).endsWith(name + "=" + value)));
        assertThat(Scenes.load("ocean noise=classic").settings().text("noise")).isEqualTo("classic");
    }

    @Test
    void aCaseThatWouldTakeTooLongIsForeseen() {
        Forecast forecast = new Forecast();
        forecast.learn(new Case("sea", 10, "8x8", "render"), 30);
        forecast.learn(new Case("sea", 20, "8x8", "render"), 50);
        assertThat(forecast.millis(new Case("sea", 1000, "8x8", "render"))).isEqualTo(2010);
        assertThat(forecast.millis(new Case("wake", 1000, "8x8", "render"))).isZero();
        assertThat(Effort.QUICK.hasTimeFor(900, Duration.ofSeconds(200))).isTrue();
        assertThat(Effort.QUICK.hasTimeFor(900, Duration.ofSeconds(265))).isFalse();
    }
}
