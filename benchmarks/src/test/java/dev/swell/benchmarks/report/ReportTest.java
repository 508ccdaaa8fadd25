package dev.swell.benchmarks.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.swell.SwellException;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
    private static final String ADAPTER = "llvmpipe (LLVM 23.1.1, 256 bits)";

    @TempDir
    Path folder;

    /** Nine cases of a run of release 1.0.0. The file never changes: every later release must read it. */
    private static String stored() throws IOException {
        return IOUtils.toString(ReportTest.class.getResource("results-v1.json"), StandardCharsets.UTF_8);
    }

    private Results read(String json) throws IOException {
        return Results.read(Files.writeString(folder.resolve("results.json"), json));
    }

    private static List<CSVRecord> rows(Results run) throws IOException {
        return CSVFormat.DEFAULT
                .builder()
                .setHeader()
                .get()
                .parse(new StringReader(Csv.of(run)))
                .getRecords();
    }

    @Test
    void aStoredRunGivesItsFigures() throws IOException {
        Results run = read(stored());
        assertThat(Tables.machine(run).rows()).contains(List.of("Adapter", ADAPTER));
        // 5.2510 ms for the original, and 0.33081 for ours, whose error is 62%.
        assertThat(Tables.oceans(run).rows().getLast())
                .startsWith("ocean, 32x32, compute")
                .anyMatch(cell -> cell.startsWith("0.331 ±"))
                .contains("15.9× (noisy)");
        // 7.7160 and 7.8684 ms.
        assertThat(String.join("|", Tables.speedUps(run).rows().getLast()))
                .containsSubsequence("32x32", "|1,024|7.72 ±", "|7.87 ±", "|0.981×");
        // 64 MiB in 39.556 ms, against 36.674.
        assertThat(Tables.library(run).rows().getFirst()).endsWith("1.08×", "1.70 GB/s");
        // 256 MiB in 106.81 ms.
        assertThat(Headline.text(run)).containsPattern("Memory +2.51 GB/s .*\\(H100 [\\d,]+ GB/s");
        assertThat(rows(run)).hasSize(9);
        assertThat(rows(run).get(3).toMap())
                .containsEntry("scene", "ripple method=direct")
                .containsEntry("count", "1")
                .containsEntry("wall_ms", "0.2913559")
                .containsEntry("gpu_ms", "0.1482947")
                .containsEntry("adapter", ADAPTER);
    }

    private static Curve curve(IntToDoubleFunction millis, int... counts) {
        return curve(millis, _ -> 0, counts);
    }

    private static Curve curve(IntToDoubleFunction millis, IntToDoubleFunction error, int... counts) {
        return new Curve(IntStream.of(counts)
                .mapToObj(count -> new Measurement(
                        "sea",
                        count,
                        1,
                        1,
                        "render",
                        new Measurement.Time(millis.applyAsDouble(count), error.applyAsDouble(count)),
                        Optional.empty(),
                        Optional.empty(),
                        Optional.empty(),
                        Optional.empty()))
                .toList());
    }

    @Test
    void noCostIsNegative() {
        assertThat(curve(count -> count == 1 ? 2.1 : 2, 1, 12).line()).isEmpty();
        assertThat(curve(count -> 1e-4 * count * count, 256, 4096).line()).isEmpty();
    }

    @Test
    void aStraightCurveGivesBackItsLineAndItsCounts() {
        Curve curve = curve(count -> count == 0 ? 1 : 2 + 0.01 * count, 0, 1, 12, 256, 4096);
        assertThat(curve.line().orElseThrow().fixedMillis()).isCloseTo(2, within(1e-9));
        assertThat(curve.line().orElseThrow().millisPerRipple()).isCloseTo(0.01, within(1e-9));
        assertThat(curve.mostAt(60)).isEqualTo("1,466");
        assertThat(curve.mostAt(144)).isEqualTo("494");
        assertThat(curve.mostAt(10)).isEqualTo("≥ 4,096");
        assertThat(curve.mostAt(2000)).isEqualTo("none");
    }

    @Test
    void aColdFirstPointDoesNotHideTheCurveBehindIt() {
        IntToDoubleFunction millis = count -> count == 0 ? 8.2 : 2 + 0.01 * count;
        assertThat(curve(millis, count -> count == 0 ? 49 : 0, 0, 1, 256, 4096).mostAt(144))
                .isEqualTo("494");
        assertThat(curve(millis, 0, 1, 256, 4096).mostAt(144)).isEqualTo("494");
        assertThat(curve(millis, count -> count == 0 ? 49 : 0, 0, 4096).mostAt(144))
                .isEqualTo("< 4,096");
        Curve noise = curve(millis, millis, 1, 256);
        assertThat(noise.mostAt(144)).isEqualTo(Table.ABSENT);
        assertThat(noise.line()).isEmpty();
    }

    @Test
    void aFigureWhoseErrorIsHalfItsSizeMakesNoHeadline() throws IOException {
        Results run = read(Page.resource("dev/swell/benchmarks/stored/H100.json")
                .replaceFirst("(transfers/upload.*?\"score\":)[^,]+(,\"scoreError\":)[^,]+", "$18$24"));
        assertThat(Headline.of(List.of(run)))
                .extracting(Headline::title)
                .hasSize(5)
                .doesNotContain("Upload");
        assertThat(Headline.text(run)).containsPattern("The ocean +[\\d.]+ G pixels/s");
        assertThat(Headline.text(run)).contains("Upload has no headline", "± 50%");
        assertThat(Page.of(List.of(run))).contains("Upload has no headline");
    }

    @Test
    void twoRunsAreSetSideBySide() throws IOException {
        Results faster = read(stored().replace("\"ms/op\"", "\"us/op\"").replace(ADAPTER, "Another"));
        Results usual = read(stored());
        assertThat(Tables.sideBySide(usual, faster).rows().getFirst()).endsWith("1,000×", "1,000×");
        assertThat(Page.of(List.of(usual, faster))).contains("Side by side", ADAPTER + " and Another");
    }

    @Test
    void anOldRunComparesWithANewOne() throws IOException {
        Results h100 = Results.stored().getFirst();
        List<Results> runs = List.of(read(stored()), h100);
        assertThat(Headline.of(runs))
                .filteredOn(headline -> headline.title().equals("Memory"))
                .singleElement()
                .satisfies(memory -> assertThat(memory.bars())
                        .extracting(Headline.Bar::name, Headline.Bar::number, bar -> Math.round(bar.percent()))
                        .startsWith(tuple("A", "2.51", 0L), tuple("B", "2,960", 71L)));
        assertThat(Page.of(runs)).contains("2.51 GB/s", "TFLOP/s", "sort of keys with values, 16,777,216");
    }

    @Test
    void ourStoredRunsAreWholeAndHaveTheHeadlines() {
        assertThat(Results.stored())
                .allSatisfy(
                        run -> assertThat(run.facts().orElseThrow().isWhole()).isTrue());
        assertThat(Headline.of(List.of(Results.stored().getFirst()))).hasSize(6);
    }

    @Test
    void aRateTakesThePrefixThatSuitsIt() {
        assertThat(new Rate(61.2e9, "FLOP", 1)).hasToString("61.2 TFLOP/s");
        assertThat(new Rate(3e9, "B", 1)).hasToString("3,000 GB/s");
        assertThat(new Rate(1 << 24, "keys", 0.96)).hasToString("17.5 G keys/s");
        assertThat(new Rate(5, "keys", 1000)).hasToString("5.00 keys/s");
    }

    @Test
    void thePageNeedsNoOtherFile() throws IOException {
        assertThat(Page.of(List.of(read(stored()))))
                .contains("Chart.js v4", "Wall time at 32x32")
                .doesNotContainPattern("<(script|link|img)[^>]* (src|href)=")
                .doesNotContain("sourceMappingURL", "@import");
    }

    @Test
    void namesStayText() throws IOException {
        String markup = "</script><b id=mine>";
        Results run = read(stored().replace(ADAPTER, "=1+1," + markup).replace("method=auto", markup));
        assertThat(Page.of(List.of(run))).doesNotContain("<b id").contains("&lt;b id");
        assertThat(rows(run).getFirst().get("adapter")).isEqualTo("'=1+1," + markup);
    }

    @Test
    void aFileSavedOnWindowsReadsTheSame() throws IOException {
        assertThat(Csv.of(read("\uFEFF" + stored().replace("\n", "\r\n")))).isEqualTo(Csv.of(read(stored())));
    }

    @Test
    void anotherFileIsRefusedByName() {
        for (String text : List.of("", "[]", "{}", "[1]", "scene,count\n", "[{\"benchmark\": \"other.Thing\"}]")) {
            assertThatThrownBy(() -> read(text), "%s", text)
                    .isInstanceOf(SwellException.class)
                    .hasMessageContaining("results.json");
        }
    }

    @Test
    void aDamagedFileGivesAPageOrAMessage() throws IOException {
        damage(stored());
        List<String> lines =
                Page.resource("dev/swell/benchmarks/stored/H200.json").lines().toList();
        damage("[" + lines.get(1).replaceAll(",$", "").replace("\":", "\": ") + "]");
    }

    private void damage(String json) throws IOException {
        Random random = new Random(4);
        List<String> junk = List.of("", "0", "-1", "null", "\"\"", "\"NaN\"", "1e999", "[]", "{}", "\"9x\"");
        String[] parts = json.split("(?<=: )(?=[^\\[{])|(?=,)", -1);
        int refused = 0;
        for (int trial = 0; trial < 150; trial++) {
            String[] changed = parts.clone();
            changed[random.nextInt(parts.length)] = junk.get(random.nextInt(junk.size()));
            try {
                assertThat(Page.of(List.of(read(String.join("", changed))))).endsWith("</html>\n");
            } catch (SwellException e) {
                assertThat(e).hasMessageContaining("results.json");
                refused++;
            }
        }
        assertThat(refused).isBetween(15, 135);
    }
}
