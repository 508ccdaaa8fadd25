package dev.swell.webgpu.kernels;

import static dev.swell.webgpu.kernels.Models.COUNTS;
import static dev.swell.webgpu.kernels.Models.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.swell.webgpu.Feature;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import dev.swell.webgpu.GpuOptions;
import dev.swell.webgpu.Limit;
import dev.swell.webgpu.kernels.Reduction.Operator;
import dev.swell.webgpu.support.Child;
import dev.swell.webgpu.support.GpuTest;
import java.util.Arrays;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NumberKernelsTest extends GpuTest {
    @Test
    void eachReductionAndPrefixSumAgreesWithItsModel() {
        for (NumberType type : NumberType.values()) {
            for (Operator operator : Operator.values()) {
                new Models(gpu).checkReduction(type, operator, COUNTS);
            }
            new Models(gpu).checkPrefixSum(type, COUNTS);
        }
    }

    @Test
    void eachSortAgreesWithItsModel() {
        new Models(gpu).checkSort(NumberType.U32, COUNTS);
        new Models(gpu).checkSort(NumberType.F32, 4001);
    }

    private static void checkOneOfEach(Gpu device) {
        var models = new Models(device);
        models.checkReduction(NumberType.F32, Operator.MIN, COUNTS);
        models.checkPrefixSum(NumberType.I32, COUNTS);
        models.checkSort(NumberType.I32, 33, 9001);
    }

    @Test
    void theyNeedNoSubgroupsAndNoMoreThanTheDefaultLimits() {
        try (Gpu plain = Gpu.open(new GpuOptions()
                .limit(Limit.MAX_COMPUTE_WORKGROUP_STORAGE_SIZE, 16_384)
                .limit(Limit.MAX_COMPUTE_INVOCATIONS_PER_WORKGROUP, 256)
                .limit(Limit.MAX_STORAGE_BUFFERS_PER_SHADER_STAGE, 8))) {
            assertThat(plain.features()).doesNotContain(Feature.SUBGROUP);
            checkOneOfEach(plain);
        }
    }

    /** Checks the kernels, and prints the size of a subgroup. */
    static final class WithOtherSubgroups {
        public static void main(String[] args) {
            try (Gpu device = Gpu.open(new GpuOptions().requiredFeatures(Feature.SUBGROUP))) {
                checkOneOfEach(device);
                GpuBuffer size = device.createBuffer(4);
                var probe = device.createComputePipeline("""
                        @group(0) @binding(0) var<storage, read_write> out: u32;
                        @compute @workgroup_size(64) fn main(@builtin(subgroup_size) size: u32) { out = size; }""");
                run(device, pass -> pass.setPipeline(probe).bind(0, size).dispatchWorkgroups(1));
                System.out.println("subgroups of " + size.readInts()[0]);
            }
        }
    }

    @Test
    void subgroupsMayHaveAnotherSize() {
        assertThat(Child.run(Child.mainOf(WithOtherSubgroups.class), Map.of("LP_NATIVE_VECTOR_WIDTH", "128"))
                        .succeeded())
                .contains("subgroups of 4");
    }

    @Test
    void reductionsAndSumsGoPastOneBindingAndASortSaysThatItCannot() {
        try (Gpu small = Gpu.open(new GpuOptions().limit(Limit.MAX_STORAGE_BUFFER_BINDING_SIZE, 65_536))) {
            var models = new Models(small);
            models.checkReduction(NumberType.I32, Operator.SUM, 16_384, 50_000);
            models.checkPrefixSum(NumberType.I32, 4 * Spans.TILE, 50_000);

            GpuBuffer ones =
                    small.createBuffer(IntStream.generate(() -> 1).limit(50_000).toArray());
            var sum = new Reduction(small, NumberType.I32, Operator.SUM);
            run(small, pass -> sum.reduce(pass, ones, 50_000, ones, 40_000));
            assertThat(ones.readInts()[40_000]).isEqualTo(50_000);
            var sort = new RadixSort(small, NumberType.U32);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> run(small, pass -> sort.sort(pass, ones, 16_385)))
                    .withMessageContainingAll("16385 keys", "maxStorageBufferBindingSize");
        }
    }

    /** A device shares work out so only past 29 million numbers, which would take a test too long. */
    @Test
    void aWorkgroupMayTakeSeveralTiles() {
        int count = 5 * Spans.TILE + 77;
        Spans spans = new Spans(count, 2 * Spans.TILE);
        int[] keys = new SplittableRandom(2).ints(count, 0, Integer.MAX_VALUE).toArray();
        GpuBuffer buffer = gpu.createBuffer(keys);
        GpuBuffer sums = gpu.createBuffer(buffer.size());
        var sort = new RadixSort(gpu, NumberType.U32);
        var prefixSum = new PrefixSum(gpu, NumberType.U32);
        run(gpu, pass -> {
            sort.record(pass, buffer, null, spans);
            prefixSum.record(pass, buffer, spans, sums, true);
        });
        Arrays.sort(keys);
        Models.assertSame(buffer, keys, "the keys");
        Arrays.parallelPrefix(keys, Integer::sum);
        Models.assertSame(sums, keys, "their sums");
        assertThat(Spans.of(1L << 31).size()).isBetween(Spans.MOST / 2, Spans.MOST);
    }

    @Test
    void floatsAreAddedMoreAccuratelyThanInTurn() {
        var tenths = new float[1 << 20]; // Added in turn, these come to 1% too much.
        Arrays.fill(tenths, 0.1f);
        GpuBuffer values = gpu.createBuffer(tenths);
        GpuBuffer total = gpu.createBuffer(4);
        var sum = new Reduction(gpu, NumberType.F32, Operator.SUM);
        var prefixSum = new PrefixSum(gpu, NumberType.F32);
        run(gpu, pass -> {
            sum.reduce(pass, values, tenths.length, total);
            prefixSum.inclusive(pass, values, tenths.length, values);
        });
        assertThat(total.readFloats()[0]).isCloseTo(104_857.6f, withinPercentage(1e-4));
        assertThat(values.readFloats()[tenths.length - 1]).isCloseTo(104_857.6f, withinPercentage(1e-4));
    }

    @Test
    void oneSubmitMayUseAKernelOftenAndASteadyFrameCreatesNothing() {
        int[] falling = IntStream.range(0, 9000).map(i -> 9000 - i).toArray();
        GpuBuffer keys = gpu.createBuffer(falling);
        GpuBuffer totals = gpu.createBuffer(8);
        var sort = new RadixSort(gpu, NumberType.U32);
        var sum = new Reduction(gpu, NumberType.I32, Operator.SUM);
        IntConsumer frame = count -> {
            keys.write(0, falling);
            run(gpu, pass -> {
                sort.sort(pass, keys, 10);
                sum.reduce(pass, keys, 2, totals, 0);
                sort.sort(pass, keys, count); // This outgrows the working memory that the first sort recorded.
                sum.reduce(pass, keys, 3, totals, 1);
            });
            assertThat(totals.readInts()).containsExactly(8991 + 8992, 3 * (9002 - count));
        };
        for (int i = 0; i < 4; i++) {
            frame.accept(9000);
        }
        long created = gpu.objectsCreated();
        IntStream.of(9000, 8000, 8500).forEach(frame);
        assertThat(gpu.objectsCreated()).isEqualTo(created);
    }

    @Test
    void whatTheCallerBoundByNameOutlastsAKernelWithTheSameNames() {
        var adder = gpu.createComputePipeline("""
                @group(0) @binding(0) var<uniform> job: i32;
                @group(0) @binding(1) var<storage, read_write> values: array<i32>;
                @compute @workgroup_size(1) fn main() { values[0] += job; }""");
        GpuBuffer mine = gpu.createBuffer(new int[] {1});
        GpuBuffer other = gpu.createBuffer(new int[] {5, 6});
        var sum = new Reduction(gpu, NumberType.I32, Operator.SUM);
        run(gpu, pass -> {
            pass.setPipeline(adder).bind("job", 10).bind("values", mine).dispatchWorkgroups(1);
            sum.reduce(pass, other, 2, other);
            pass.setPipeline(adder).dispatchWorkgroups(1);
        });
        assertThat(mine.readInts()).containsExactly(21);
        assertThat(other.readInts()).containsExactly(11, 6);
    }

    @Test
    void mistakesAreRefusedByName() {
        GpuBuffer four = gpu.createBuffer(16);
        GpuBuffer five = gpu.createBuffer(20);
        var sum = new Reduction(gpu, NumberType.I32, Operator.SUM);
        var prefixSum = new PrefixSum(gpu, NumberType.I32);
        var sort = new RadixSort(gpu, NumberType.U32);
        run(gpu, pass -> {
            Map.<String, Runnable>of(
                            "holds 4 numbers, so their count cannot be 5",
                            () -> sum.reduce(pass, four, 5, five),
                            "cannot be -1",
                            () -> sum.reduce(pass, four, -1, five),
                            "has none at index 4",
                            () -> sum.reduce(pass, five, 5, four, 4),
                            four + " holds 4",
                            () -> prefixSum.exclusive(pass, five, 5, four),
                            "holds 4 values",
                            () -> sort.sort(pass, five, four, 5),
                            "holds 4 keys",
                            () -> sort.sort(pass, four, Long.MAX_VALUE),
                            "both the keys and the values",
                            () -> sort.sort(pass, four, four, 4))
                    .forEach((words, mistake) -> assertThatIllegalArgumentException()
                            .isThrownBy(mistake::run)
                            .withMessageContaining(words));
        });
        sort.close();
        assertRefused(() -> run(gpu, pass -> sort.sort(pass, four, 4)), "closed");
    }
}
