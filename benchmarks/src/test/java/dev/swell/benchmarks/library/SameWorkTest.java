package dev.swell.benchmarks.library;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.benchmarks.library.LibraryBenchmark.Api;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A ratio means something only if both sides do the work. */
class SameWorkTest {
    @Test
    void bothApisDrawTheSameTypicalFrame() {
        assertThat(picture(Api.RAW, Frames::typicalFrame, 1)).isEqualTo(picture(Api.SAFE, Frames::typicalFrame, 1));
    }

    @Test
    void bothApisMakeTheSameDraws() {
        assertThat(picture(Api.RAW, Frames::manyDraws, 0)).isEqualTo(picture(Api.SAFE, Frames::manyDraws, 0));
    }

    private static int[] picture(Api api, Consumer<Frames> operation, int dispatches) {
        var benchmark = new EncodingBenchmark();
        benchmark.open();
        try {
            operation.accept(benchmark.frames(api));
            assertThat(benchmark.scene.frameCount.readInts()).containsExactly(dispatches);
            int[] pixels = benchmark.scene.color.readInts();
            assertThat(Arrays.stream(pixels).distinct()).hasSizeGreaterThan(Scene.MESHES / 2);
            return pixels;
        } finally {
            benchmark.close();
        }
    }

    @Test
    void recordsAndNamesDoWhatIsDoneByHand() {
        List<List<int[]>> results = new ArrayList<>();
        for (Api api : Api.values()) {
            var benchmark = new TypedDataBenchmark();
            benchmark.open();
            try {
                benchmark.write(api);
                benchmark.frame(api);
                results.add(List.of(
                        benchmark.buffer.readInts(),
                        benchmark.scene.color.readInts(),
                        benchmark.scene.frameCount.readInts()));
            } finally {
                benchmark.close();
            }
        }
        assertThat(results.getFirst())
                .containsExactlyElementsOf(results.getLast())
                .allMatch(values -> Arrays.stream(values).anyMatch(value -> value != 0));
    }

    @Test
    void eachApiGoesFirstInTurn() {
        var benchmark = new EncodingBenchmark();
        benchmark.open();
        List<Api> calls = new ArrayList<>();
        try {
            benchmark.timeBoth(calls::add);
            benchmark.timeBoth(calls::add);
        } finally {
            benchmark.close();
        }
        assertThat(calls).containsExactly(Api.RAW, Api.SAFE, Api.SAFE, Api.RAW);
    }

    @ParameterizedTest
    @EnumSource
    void whatIsUploadedIsReadBack(Api api) {
        var benchmark = new TransferBenchmark();
        benchmark.open();
        try {
            benchmark.data.fill((byte) 7);
            benchmark.write(api);
            benchmark.data.fill((byte) 0);
            benchmark.read(api);
            assertThat(benchmark.data.get(JAVA_BYTE, benchmark.data.byteSize() - 1))
                    .isEqualTo((byte) 7);
        } finally {
            benchmark.close();
        }
    }
}
