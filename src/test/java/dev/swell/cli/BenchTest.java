package dev.swell.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.swell.host.Effect;
import dev.swell.host.Frame;
import dev.swell.testing.Child;
import dev.swell.testing.TestGpu;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuOptions;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BenchTest {
    /** A simulation whose picture shows how many steps it has taken. */
    private static final String COUNTER = """
            #buffer steps: u32
            #compute count over 1
            @compute @workgroup_size(1) fn count() { steps++; }
            fn pixel(p: vec2f) -> vec4f { return vec4f(f32(steps) / 255); }""";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"0, false", "30, false", "30, true"})
    void aSimulationIsWarmedAndTimedOnTheStepsThatWereAskedFor(long step, boolean rain) {
        var load = new BenchSubject.Load(Frame.of(2, 2).at((double) step / 60), List.of(), 0, rain, 3);
        try (var subject = new BenchSubject(TestGpu.get(), TestGpu.effect(folder, COUNTER), load)) {
            subject.rewind();
            for (int i = 0; i < 10; i++) {
                subject.warmUp();
                assertThat(subject.costs.getLast().frame().step()).isBetween(step, step + 2);
            }
            subject.rewind();
            IntStream.range(0, 3).forEach(_ -> subject.timeFrame());
            assertThat(subject.costs).extracting(cost -> cost.frame().step()).containsExactly(step, step + 1, step + 2);
            assertThat(subject.renderer.pixels(subject.costs.getLast().frame())[0])
                    .isEqualTo((byte) (step + 3));
        }
    }

    @Test
    void twoEffectsGiveTheirPassesAndARatioThatCanFailABuild() throws IOException {
        Path shader = Files.writeString(folder.resolve("counter.wgsl"), COUNTER);
        Child.Result result = Cli.run(
                "bench",
                shader,
                "ripple",
                "--set-b",
                "method=grid",
                "--count",
                12,
                "--size",
                "8x8",
                "--time",
                0.1,
                "--frames",
                6,
                "--passes",
                "--json",
                "--fail-above",
                0.001);
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("B takes at least", "above 0.001");
        JsonObject both = JsonParser.parseString(result.out()).getAsJsonObject();
        assertThat(both.getAsJsonObject("a").getAsJsonArray("passes"))
                .map(pass -> pass.getAsJsonObject().get("name").getAsString() + " "
                        + pass.getAsJsonObject().get("kind").getAsString())
                .containsExactly("count compute", "pixel render");
        assertThat(both.getAsJsonObject("b").getAsJsonArray("passes")).hasSizeGreaterThan(2);
        JsonObject ratio = both.getAsJsonObject("b_over_a");
        assertThat(ratio.get("clock").getAsString()).isEqualTo("gpu");
        assertThat(ratio.get("ratio").getAsDouble())
                .isBetween(ratio.get("low").getAsDouble(), ratio.get("high").getAsDouble());
    }

    @Test
    void withNoTimestampsTwoEffectsAreComparedByWallTime() {
        var load = new BenchSubject.Load(Frame.of(2, 2), List.of(), 0, false, 6);
        Effect effect = TestGpu.effect(folder, COUNTER);
        try (Gpu gpu = Gpu.open(new GpuOptions());
                var a = new BenchSubject(gpu, effect, load);
                var b = new BenchSubject(gpu, effect, load)) {
            for (BenchSubject subject : List.of(a, b)) {
                subject.rewind();
                IntStream.range(0, 6).forEach(_ -> subject.timeFrame());
            }
            var report = new BenchReport(List.of(a, b), load, "plain", true);
            var printed = new StringWriter();
            report.printText(new PrintWriter(printed, true));
            report.printJson(new PrintWriter(printed, true));
            assertThat(report.hasTimestamps()).isFalse();
            assertThat(printed.toString())
                    .contains("gpu_ms     not measurable", "times A's wall time", "\"gpu_ms\":null", "\"passes\":[]")
                    .contains("\"b_over_a\":{\"clock\":\"wall\"")
                    .doesNotContain("GPU time");
        }
    }

    @ParameterizedTest
    @CsvSource({"6", "30", "200"})
    void theIntervalHoldsTheTrueRatioNineteenTimesInTwentyDespiteStalls(int pairs) {
        Random random = new Random(pairs);
        long held = IntStream.range(0, 1000)
                .mapToObj(_ -> TimeRatio.of(times(random, 1, pairs), times(random, 1.5, pairs)))
                .filter(ratio -> ratio.low() <= 1.5 && 1.5 <= ratio.high())
                .count();
        assertThat(held).isBetween(935L, 990L);
    }

    private static double[] times(Random random, double millis, int count) {
        return DoubleStream.generate(
                        () -> millis * Math.exp(0.1 * random.nextGaussian()) * (random.nextInt(10) == 0 ? 20 : 1))
                .limit(count)
                .toArray();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ripple --fail-above 1.1           | second effect
            ripple --set-b method=grid        | second effect
            ripple ripple --frames 5          | --frames
            ripple ripple --fail-above 5%     | --fail-above
            ripple ripple --set-b methd=grid  | method
            """)
    void wrongUsageIsNamed(String words, String message) {
        Child.Result result = Cli.run((Object[]) ("bench " + words).split(" "));
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(message);
    }
}
