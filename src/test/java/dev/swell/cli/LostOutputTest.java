package dev.swell.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.testing.Child;
import java.io.File;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class LostOutputTest {
    @ParameterizedTest
    @ValueSource(strings = {"list pulse", "bench ripple --size 8x8 --frames 1 --json", "--help"})
    void aFullDeviceIsAFailureWithItsCause(String command) throws Exception {
        Process swell = Child.swell(command.split(" "))
                .redirectOutput(new File("/dev/full"))
                .start();
        assertThat(swell.errorReader().lines())
                .containsExactly("swell: cannot write to standard output: No space left on device");
        assertThat(swell.waitFor()).isEqualTo(1);
    }

    @Test
    void aReaderThatHasHadEnoughIsNoFailure() throws Exception {
        Process swell = Child.swell("list", "pulse").start();
        swell.getInputStream().close();
        assertThat(swell.errorReader().lines()).isEmpty();
        assertThat(swell.waitFor()).isZero();
    }
}
