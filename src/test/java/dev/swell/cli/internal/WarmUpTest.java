package dev.swell.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class WarmUpTest {
    /** Returns the milliseconds spent, with a compiler that is busy for the first {@code busyMillis}. */
    private static long warmUp(long frameMillis, long busyMillis) {
        long[] now = {0};
        WarmUp.COLD.run(() -> now[0] += frameMillis, () -> now[0] * 1_000_000, () -> Math.min(now[0], busyMillis));
        return now[0];
    }

    @Test
    void itEndsASecondAfterTheCompilerAndWithinTen() {
        assertThat(warmUp(1, 0)).isEqualTo(1000);
        assertThat(warmUp(1, 3000)).isEqualTo(4000);
        assertThat(warmUp(1, 60_000)).isEqualTo(5000);
        assertThat(warmUp(30_000, 60_000)).isEqualTo(30_000);
    }

    @Test
    void itGoesOnWhileFramesGetFasterButNotForOneThatIsHeldUp() {
        long[] now = {0};
        WarmUp.COLD.run(
                () -> now[0] += now[0] < 750 ? 10 : now[0] == 1000 ? 250 : 1, () -> now[0] * 1_000_000, () -> 0);
        assertThat(now[0]).isEqualTo(2000);
    }
}
