package dev.swell.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.benchmarks.report.Csv;
import dev.swell.benchmarks.report.Page;
import dev.swell.benchmarks.report.Results;
import dev.swell.benchmarks.water.HullBenchmark;
import dev.swell.webgpu.Gpu;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WaterPartTest {
    @Test
    void theWaterIsReportedWithItsPassesAndItsBytes(@TempDir Path folder) throws IOException {
        List<Suite.WaterCase> cases =
                new Suite(EnumSet.of(Suite.Part.WATER), List.of("32x16"), List.of(), List.of()).waterCases();
        var island = new Suite.WaterCase("island", "low", "32x16");
        assertThat(cases).hasSize(12).contains(island, new Suite.WaterCase("empty", "high", "32x16"));

        Path json = folder.resolve("results.json");
        assertThat(new SuiteRun(Gpu.adapters().getFirst(), Effort.QUICK, new PrintWriter(new StringWriter()), json)
                        .run(List.of(), List.of(island), List.of(), List.of(HullBenchmark.class.getName() + ".step")))
                .isEmpty();
        Results run = Results.read(json);
        assertThat(Page.of(List.of(run)))
                .contains("The water in a raster scene", "island, 32x16, low", "a step of 50 hulls, one core");
        CSVRecord row = CSVFormat.DEFAULT
                .builder()
                .setHeader()
                .get()
                .parse(new StringReader(Csv.of(run)))
                .getRecords()
                .getFirst();
        assertThat(row.get("scene")).isEqualTo("water/island");
        for (String column : List.of("cpu_ms", "gpu_ms", "render_ms", "compute_ms")) {
            assertThat(Double.parseDouble(row.get(column))).as(column).isPositive();
        }
        assertThat(Double.parseDouble(row.get("bytes")))
                .as("at least the four samples of colour")
                .isGreaterThan(32 * 16 * 4 * 4);
    }
}
