package dev.swell.benchmarks.device;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.webgpu.Gpu;
import java.util.List;
import org.junit.jupiter.api.Test;

class WorkloadTest {
    @Test
    void eachJobPassesItsCheckAndFailsItIfTheWorkIsSkipped() {
        try (Gpu gpu = new DeviceBenchmark().openGpu()) {
            List<DeviceCase> cases = DeviceCase.on(gpu.adapter());
            assertThat(cases).map(DeviceCase::name).contains("arithmetic/f16 multiply-add");
            assertThat(cases).map(DeviceCase::toString).doesNotHaveDuplicates();
            for (DeviceCase each : cases) {
                Workload workload = each.createOn(gpu);
                workload.reset().run();
                workload.job().accept(1, null);
                assertThatCode(workload.check()::run).as("%s", each).doesNotThrowAnyException();
                workload.reset().run();
                assertThatThrownBy(workload.check()::run, "%s", each).hasMessageContaining("a wrong result");
            }
        }
    }
}
