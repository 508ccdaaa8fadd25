package dev.swell.benchmarks.library;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A ratio means something only if both sides do the work. */
class SameWorkTest {
    @Test
    void bothApisDrawTheSameTypicalFrame() {
        assertThat(picture("raw", EncodingBenchmark::typicalFrame, 1))
                .isEqualTo(picture("safe", EncodingBenchmark::typicalFrame, 1));
    }

    @Test
    void bothApisMakeTheSameDraws() {
        assertThat(picture("raw", EncodingBenchmark::tenThousandDraws, 0))
                .isEqualTo(picture("safe", EncodingBenchmark::tenThousandDraws, 0));
    }

    private static int[] picture(String api, Consumer<EncodingBenchmark> operation, int dispatches) {
        var benchmark = new EncodingBenchmark();
        benchmark.api = api;
        benchmark.open();
        try {
            operation.accept(benchmark);
            assertThat(benchmark.scene.frameCount.readInts()).containsExactly(dispatches);
            int[] pixels = benchmark.scene.color.readInts();
            assertThat(Arrays.stream(pixels).distinct()).hasSizeGreaterThan(Scene.MESHES / 2);
            return pixels;
        } finally {
            benchmark.close();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"safe", "raw"})
    void whatIsUploadedIsReadBack(String api) {
        var benchmark = new TransferBenchmark();
        benchmark.api = api;
        benchmark.open();
        try {
            benchmark.data.fill((byte) 7);
            benchmark.upload();
            benchmark.data.fill((byte) 0);
            benchmark.readback();
            assertThat(benchmark.data.get(JAVA_BYTE, benchmark.data.byteSize() - 1))
                    .isEqualTo((byte) 7);
        } finally {
            benchmark.close();
        }
    }
}
