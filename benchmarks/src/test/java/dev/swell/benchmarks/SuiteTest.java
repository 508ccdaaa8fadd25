package dev.swell.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.benchmarks.device.DeviceCase;
import dev.swell.webgpu.AdapterInfo;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuOptions;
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
    void rainIsForetoldToBeAsSlowAsTheSameCountWithoutIt() {
        FrameTimeEstimator estimator = new FrameTimeEstimator();
        estimator.learn(new Case("wake", 100, "8x8", "render"), 10);
        estimator.learn(new Case("wake", 200, "8x8", "render"), 20);
        estimator.learn(new Case("wake --rain", 100, "8x8", "render"), 12);
        assertThat(estimator.millis(new Case("wake --rain", 10_000, "8x8", "render")))
                .isBetween(999.0, 1001.0);
    }

    @Test
    void aRunWritesItsThreeFilesAndIsNeverOverwritten(@TempDir Path folder) throws IOException {
        Object[] run = {"--only", "ocean", "--size", "16x16", "--pipeline", "render", "-o", folder};
        assertThat(bench(run)).as("%s", messages).isZero();
        String number = "\\d[\\d.E-]*";
        assertThat(Files.readAllLines(folder.resolve("results.csv")))
                .anyMatch(row -> row.matches("ocean,0,16,16,render(," + number + "){5},\"?llvmpipe.*"));
        assertThat(folder.resolve("report.html"))
                .content()
                .contains("Mpixel/s", " processors, ")
                // A busy machine may be too noisy for a headline.
                .containsPattern("This run|The ocean has no headline")
                .doesNotContain("was stopped after");
        assertThat(messages.toString())
                .contains("[  1/")
                .containsPattern("The ocean +([\\d.]+ . pixels/s|has no headline)");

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

    private static AdapterInfo adapter() {
        return Gpu.adapters().getFirst();
    }

    @Test
    void aFailedCaseIsMarkedAndItsFolderCanBeUsedAgain(@TempDir Path folder) throws IOException {
        Path json = folder.resolve("results.json");
        List<DeviceCase> jobs = DeviceCase.on(adapter()).stream()
                .filter(job -> job.name().equals("memory/copy"))
                .toList();
        List<String> failures = new SuiteRun(adapter(), Effort.QUICK, new PrintWriter(messages), json)
                .run(jobs, List.of(), List.of(new Case("ocean noise=none", 0, "8x8", "render")), List.of());
        assertThat(failures).singleElement().asString().contains("ocean noise=none", "classic");
        assertThat(bench("report", folder)).isZero();
        assertThat(folder.resolve("report.html"))
                .content()
                .contains("Failed: ocean", "copy, 32 MiB", "1 of 2 timed", "<td>CPU</td><td>" + CpuModel.name());
        assertThat(Files.readAllLines(folder.resolve("results.csv")).get(1))
                .matches("device/memory/copy,33554432,.*,[\\d.E]+,B/s,,,");

        String failed = Files.readString(json);
        RunFolder.claim(folder, new PrintWriter(messages));
        assertThat(folder.toFile().list()).containsExactly("unfinished");
        assertThat(folder.resolve("unfinished/results.json")).hasContent(failed);

        // As the file stood after its first case, and then as if another process were still at work on it.
        String stopped = failed.replaceFirst("\"done\":2(.*?)\"failures\":\\[.*?\"]", "\"done\":1$1\"failures\":[]");
        Files.writeString(json, stopped);
        assertThat(bench("report", folder)).isZero();
        assertThat(folder.resolve("report.html")).content().contains("stopped after 1 of its 2 cases");
        assertThat(messages.toString()).contains("stopped after 1 of its 2 cases");
        ProcessHandle self = ProcessHandle.current();
        Files.writeString(
                json,
                stopped.replace(
                        RunFolder.name(self), RunFolder.name(self.parent().orElseThrow())));
        assertThatThrownBy(() -> RunFolder.claim(folder, new PrintWriter(messages)))
                .hasMessageContaining("still writing");
    }

    @Test
    void theBenchmarksOpenTheChosenBackendAndNoOtherOfTheSameName() {
        String option = ChosenAdapter.choose(adapter());
        try (Gpu gpu = ChosenAdapter.open(new GpuOptions())) {
            assertThat(option).endsWith("=" + gpu.adapter()).contains("VULKAN");
            System.setProperty("swell.adapter", gpu.adapter().toString().replace("VULKAN", "D3D12"));
            var frames = new FrameBenchmark();
            assertThatThrownBy(frames::prepare).hasMessageContaining("does not match");
        } finally {
            System.clearProperty("swell.adapter");
        }
    }

    @Test
    void theProcessorIsNamedOnEachSystem() {
        assertThat(CpuModel.in("model\t\t: 97\nmodel name\t: AMD Ryzen 9 7950X\nstepping\t: 2\n"))
                .isEqualTo("AMD Ryzen 9 7950X");
        assertThat(CpuModel.in("machdep.cpu.brand_string: Apple M2\n")).isEqualTo("Apple M2");
        assertThat(CpuModel.in("\r\nHKEY\r\n    ProcessorNameString    REG_SZ    Intel(R) Core(TM) i7  \r\n"))
                .isEqualTo("Intel(R) Core(TM) i7");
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
                .filteredOn(scene -> !scene.startsWith("sea"))
                .allSatisfy(scene -> Scenes.load(scene)
                        .settings()
                        .changes()
                        .forEach((name, value) -> assertThat(scene).contains(name + "=" + value)));
        assertThat(cases).contains(new Case("ripple method=auto --rain", 1_000_000, "8x8", "render"));
        assertThat(Scenes.load("sea --rain").settings().text("preset")).isEqualTo("golden");
        assertThat(Scenes.load("ocean noise=classic").settings().text("noise")).isEqualTo("classic");
    }

    @Test
    void aCaseThatWouldTakeTooLongIsForeseen() {
        FrameTimeEstimator estimator = new FrameTimeEstimator();
        estimator.learn(new Case("sea", 10, "8x8", "render"), 30);
        estimator.learn(new Case("sea", 20, "8x8", "render"), 50);
        assertThat(estimator.millis(new Case("sea", 1000, "8x8", "render"))).isEqualTo(2010);
        assertThat(estimator.millis(new Case("wake", 1000, "8x8", "render"))).isZero();
        var slow = new Effort.Share(900, 1);
        assertThat(Effort.QUICK.hasTimeFor(slow, Duration.ofSeconds(200), false))
                .isTrue();
        assertThat(Effort.QUICK.hasTimeFor(slow, Duration.ofSeconds(235), false))
                .isFalse();
        assertThat(Effort.QUICK.hasTimeFor(slow, Duration.ofSeconds(235), true)).isTrue();
        assertThat(Effort.QUICK.hasTimeFor(slow, Duration.ofSeconds(265), true)).isFalse();
    }
}
