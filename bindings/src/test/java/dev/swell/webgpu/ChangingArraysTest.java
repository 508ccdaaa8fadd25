package dev.swell.webgpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.swell.webgpu.support.GpuTest;
import java.util.Arrays;
import java.util.Random;
import java.util.function.IntSupplier;
import org.junit.jupiter.api.Test;

/** Java arrays, bound by name, whose lengths change from frame to frame. */
class ChangingArraysTest extends GpuTest {
    private static final int DRAWS = 20;

    private record Job(int index, int count) {}

    private final Random random = new Random(7);

    /** Each dispatch gives the sum of the first {@code count} elements of {@code v}. */
    private ComputePipeline summing(String count) {
        return gpu.createComputePipeline("""
                struct Job { index: u32, count: u32 }
                @group(0) @binding(0) var<storage> v: array<u32>;
                @group(1) @binding(0) var<uniform> job: Job;
                @group(1) @binding(1) var<storage, read_write> sums: array<u32>;
                @compute @workgroup_size(1) fn main() {
                    let same = &v;
                    var sum = 0u;
                    for (var i = 0u; i < COUNT; i++) { sum += v[i]; }
                    sums[job.index % arrayLength(&sums)] = sum;
                }""".replace("COUNT", count));
    }

    /** Checks each frame's sums, and returns how many objects the frames have made. */
    private long run(ComputePipeline pipeline, GpuBuffer sums, int frames, IntSupplier length) {
        long before = gpu.objectsCreated();
        var expected = new int[DRAWS];
        for (int frame = 0; frame < frames; frame++) {
            gpu.submit(commands -> commands.computePass(pass -> {
                pass.setPipeline(pipeline).bind("sums", sums);
                for (int i = 0; i < DRAWS; i++) {
                    int[] values = random.ints(length.getAsInt(), 1, 1000).toArray();
                    expected[i] = Arrays.stream(values).sum();
                    pass.bind("job", new Job(i, values.length))
                            .bind("v", values)
                            .dispatchThreads(1);
                }
            }));
            assertThat(sums.readInts()).containsExactly(expected);
        }
        return gpu.objectsCreated() - before;
    }

    @Test
    void aSteadyFrameMakesNothing() {
        ComputePipeline pipeline = summing("job.count");
        GpuBuffer sums = gpu.createBuffer(4 * DRAWS);
        run(pipeline, sums, 30, () -> 1 + random.nextInt(4000));
        assertThat(run(pipeline, sums, 30, () -> 1 + random.nextInt(4000))).isZero();
    }

    @Test
    void aShaderThatAsksGetsTheExactLengthAndAllDrawsShareItsGroup() {
        ComputePipeline pipeline = summing("arrayLength(&v)");
        GpuBuffer sums = gpu.createBuffer(4 * DRAWS);
        int lengths = 100;
        assertThat(run(pipeline, sums, 100, () -> 1 + random.nextInt(lengths))).isLessThan(3L * lengths);
        run(summing("arrayLength(same)"), sums, 10, () -> 1 + random.nextInt(random.nextBoolean() ? 3 : 20_000));
    }

    @Test
    void noEarlierArrayShowsPastTheEndOfAShorterOne() {
        ComputePipeline pipeline = summing("64");
        GpuBuffer sums = gpu.createBuffer(4 * DRAWS);
        run(pipeline, sums, 1, () -> 64);
        assertThatIllegalStateException()
                .isThrownBy(() -> gpu.submit(commands -> commands.computePass(pass -> {
                    pass.setPipeline(pipeline).bind("v", new int[1]);
                    throw new IllegalStateException();
                })));
        run(pipeline, sums, 5, () -> 1 + random.nextInt(63));
    }

    @Test
    void aLaterPipelineMayAskForTheLength() {
        ComputePipeline first = summing("1");
        ComputePipeline later = summing("arrayLength(&v) - 1");
        GpuBuffer sums = gpu.createBuffer(4);
        gpu.submit(commands -> commands.computePass(pass -> pass.setPipeline(first)
                .bind("sums", sums)
                .bind("job", new Job(0, 0))
                .bind("v", new int[] {1, 20, 300})
                .setPipeline(later)
                .dispatchThreads(1)));
        assertThat(sums.readInts()).containsExactly(21);
    }
}
