package dev.swell.webgpu.hazards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.swell.webgpu.support.Child;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Every way known to end or hang a process through wgpu-native, tried in child JVMs. See {@link Hazards}. */
class HazardTest {
    @TestFactory
    Stream<DynamicTest> withNoWindow() {
        return survive(
                Map.of(),
                CommandHazards.class,
                BufferHazards.class,
                ShaderHazards.class,
                ValueHazards.class,
                OwnershipHazards.class,
                DeviceHazards.class);
    }

    @TestFactory
    @EnabledOnOs(OS.LINUX)
    Stream<DynamicTest> withAWindow() throws IOException, InterruptedException {
        Process server = new ProcessBuilder("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "128x128x24")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try (BufferedReader number = server.inputReader()) {
            String display = number.readLine();
            assertThat(display).as("the number of Xvfb's display").isNotNull();
            return survive(Map.of("DISPLAY", ":" + display), SurfaceHazards.class);
        } finally {
            server.destroy();
            server.waitFor();
        }
    }

    /** One child runs the cases in turn. If it dies, the case that it had reached fails, and another takes the rest. */
    private static Stream<DynamicTest> survive(Map<String, String> environment, Class<?>... groups) {
        List<String> names = Stream.of(groups).flatMap(Hazards::namesIn).toList();
        List<DynamicTest> tests = new ArrayList<>();
        while (tests.size() < names.size()) {
            String[] rest = names.subList(tests.size(), names.size()).toArray(String[]::new);
            Child child = Child.run(Child.mainOf(Hazards.class, rest), environment);
            String[] reports = child.output().split(Hazards.END, -1);
            for (int i = 0; i < Math.min(reports.length, rest.length); i++) {
                String death = i == reports.length - 1 ? "The process ended with status " + child.status() : "";
                String report = reports[i] + death;
                tests.add(dynamicTest(rest[i], () -> assertThat(report).isBlank()));
            }
        }
        return tests.stream();
    }
}
