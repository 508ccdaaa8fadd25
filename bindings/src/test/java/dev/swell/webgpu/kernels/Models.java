package dev.swell.webgpu.kernels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.webgpu.ComputePassEncoder;
import dev.swell.webgpu.Gpu;
import dev.swell.webgpu.GpuBuffer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.IntBinaryOperator;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;

/** Holds each kernel over numbers to a plain Java model, on seeded input. Buffers are longer than the counts. */
final class Models {
    /** Around a subgroup, a workgroup and a tile, and then several tiles. */
    static final int[] COUNTS = {0, 1, 2, 31, 257, Spans.TILE - 1, Spans.TILE, Spans.TILE + 1, 20_011};

    private final Gpu gpu;
    private final SplittableRandom random = new SplittableRandom(13);

    Models(Gpu gpu) {
        this.gpu = gpu;
    }

    static void run(Gpu gpu, Consumer<ComputePassEncoder> dispatches) {
        gpu.submit(commands -> commands.computePass(dispatches));
    }

    private static Comparator<Integer> order(NumberType type) {
        return switch (type) {
            case F32 -> Comparator.comparing(Float::intBitsToFloat);
            case I32 -> Integer::compare;
            case U32 -> Integer::compareUnsigned;
        };
    }

    private static IntBinaryOperator sum(NumberType type) {
        return type == NumberType.F32
                ? (a, b) -> Float.floatToIntBits(Float.intBitsToFloat(a) + Float.intBitsToFloat(b))
                : Integer::sum;
    }

    /** Floats are small odd numbers, whose sums are exact in any order. */
    private int[] numbers(NumberType type, int count) {
        return IntStream.generate(() ->
                        type == NumberType.F32 ? Float.floatToIntBits(random.nextInt(-99, 99) | 1) : random.nextInt())
                .limit(count + 1L + random.nextInt(9))
                .toArray();
    }

    void checkReduction(NumberType type, Reduction.Operator operator, int... counts) {
        IntBinaryOperator model = switch (operator) {
            case SUM -> sum(type);
            case MIN -> (a, b) -> order(type).compare(a, b) < 0 ? a : b;
            case MAX -> (a, b) -> order(type).compare(a, b) > 0 ? a : b;
        };
        int[] extremes = switch (type) {
            case F32 -> new int[] {0xff800000, 0x7f800000};
            case I32 -> new int[] {Integer.MIN_VALUE, Integer.MAX_VALUE};
            case U32 -> new int[] {0, -1};
        };
        int ofNone = operator == Reduction.Operator.SUM ? 0 : extremes[operator == Reduction.Operator.MIN ? 1 : 0];
        try (var reduction = new Reduction(gpu, type, operator)) {
            for (int count : counts) {
                int[] values = numbers(type, count);
                try (GpuBuffer buffer = gpu.createBuffer(values);
                        GpuBuffer results = gpu.createBuffer(new int[] {7, 7, 7})) {
                    run(gpu, pass -> reduction.reduce(pass, buffer, count, results, 1));
                    assertThat(results.readInts())
                            .as("%s of %d %s", operator, count, type)
                            .containsExactly(7, Arrays.stream(values, 0, count).reduce(ofNone, model), 7);
                }
            }
        }
    }

    void checkPrefixSum(NumberType type, int... counts) {
        try (var prefixSum = new PrefixSum(gpu, type)) {
            for (int count : counts) {
                int[] values = numbers(type, count);
                int[] inclusive = values.clone();
                int[] exclusive = numbers(type, count);
                try (GpuBuffer buffer = gpu.createBuffer(values);
                        GpuBuffer sums = gpu.createBuffer(exclusive)) {
                    run(gpu, pass -> {
                        prefixSum.exclusive(pass, buffer, count, sums);
                        prefixSum.inclusive(pass, buffer, count, buffer);
                    });
                    for (int i = 0; i < count; i++) {
                        exclusive[i] = i == 0 ? 0 : inclusive[i - 1];
                        inclusive[i] = sum(type).applyAsInt(exclusive[i], values[i]);
                    }
                    assertSame(sums, exclusive, "exclusive sums of " + count + " " + type);
                    assertSame(buffer, inclusive, "inclusive sums in place of " + count + " " + type);
                }
            }
        }
    }

    void checkSort(NumberType type, int... counts) {
        // As floats these are both zeros, both infinities, a subnormal and NaNs of both signs.
        int[] special = {0, Integer.MIN_VALUE, 0x7f800000, 0xff800000, 1, 0x7fc00000, Integer.MAX_VALUE, -1, 0xff800001
        };
        IntSupplier[] kinds = {
            random::nextInt, () -> special[random.nextInt(special.length)], () -> random.nextInt(300), () -> -1
        };
        try (var sort = new RadixSort(gpu, type)) {
            for (int count : counts) {
                for (IntSupplier kind : kinds) {
                    int[] keys = IntStream.generate(kind).limit(count + 3L).toArray();
                    checkSort(sort, order(type), keys, count);
                }
            }
        }
    }

    private void checkSort(RadixSort sort, Comparator<Integer> order, int[] keys, int count) {
        int[] origins = IntStream.concat(
                        IntStream.range(0, count)
                                .boxed()
                                .sorted(Comparator.comparing(i -> keys[i], order))
                                .mapToInt(i -> i),
                        IntStream.range(count, keys.length))
                .toArray();
        int[] sorted = Arrays.stream(origins).map(i -> keys[i]).toArray();
        try (GpuBuffer alone = gpu.createBuffer(keys);
                GpuBuffer paired = gpu.createBuffer(keys);
                GpuBuffer values =
                        gpu.createBuffer(IntStream.range(0, keys.length).toArray())) {
            run(gpu, pass -> {
                sort.sort(pass, alone, count);
                sort.sort(pass, paired, values, count);
            });
            assertSame(alone, sorted, count + " keys alone");
            assertSame(paired, sorted, count + " keys");
            assertSame(values, origins, count + " values");
        }
    }

    static void assertSame(GpuBuffer actual, int[] expected, String what) {
        assertThat(Arrays.mismatch(actual.readInts(), expected))
                .as("the first difference in %s", what)
                .isEqualTo(-1);
    }
}
