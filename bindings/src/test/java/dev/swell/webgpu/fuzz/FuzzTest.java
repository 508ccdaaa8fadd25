package dev.swell.webgpu.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.webgpu.support.Child;
import java.util.List;
import org.junit.jupiter.api.Test;

class FuzzTest {
    @Test
    void oneThreadSurvivesRandomCallsAndMakesEveryKindOfThem() {
        List<String> tally = Child.run(Child.mainOf(Fuzzer.class, "1", "20000", "1"))
                .succeeded()
                .lines()
                .toList();
        assertThat(tally).hasSizeGreaterThan(50).allMatch(line -> line.matches(".+: [1-9]\\d* accepted, \\d+ refused"));
        assertThat(tally).filteredOn(line -> !line.endsWith(" 0 refused")).hasSizeGreaterThan(40);
    }

    @Test
    void threadsThatShareTheirObjectsSurviveRandomCalls() {
        assertThat(Child.run(Child.mainOf(Fuzzer.class, "2", "15000", "3")).succeeded())
                .contains("submit: ");
    }
}
